import { t } from "@/core/i18n";
import type { HostFeature } from "@/host/feature";
import { lazy } from "@/ui/lazy";

const View = lazy(async () => (await import("./Library")).Library);

export const library: HostFeature = {
  pages: () => [{ path: "library", label: t("Quiz library"), View }],
};
