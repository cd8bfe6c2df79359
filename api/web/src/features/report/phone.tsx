import type { PhoneFeature } from "@/phone/feature";
import { lazy } from "@/ui/lazy";

export const report: PhoneFeature = {
  BelowEnded: lazy(async () => (await import("./OwnSummary")).OwnSummary),
};
