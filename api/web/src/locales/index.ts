import type { Catalog } from "@/core/i18n";

/** Every language but English, which the source is written in. */
export const catalogs: Record<string, () => Promise<{ default: Catalog }>> = {
  ko: () => import("./ko.json"),
};
