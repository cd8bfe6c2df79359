import { Trophy } from "lucide";
import { t } from "@/core/i18n";
import type { HostFeature } from "@/host/feature";
import { lazy } from "@/ui/lazy";
import { reducers } from "./game";
import { Listing } from "./host/Listing";

const View = lazy(async () => (await import("./host/QuizTab")).QuizTab);

export const quiz: HostFeature = {
  reducers,
  roomTabs: ({ quiz }) => [{ path: "quiz", label: quiz ? t("Quiz (open)") : t("Quiz"), icon: Trophy, View }],
  RoomSettings: () => (
    <section class="card stack">
      <h2>{t("Public listing")}</h2>
      <Listing />
    </section>
  ),
};
