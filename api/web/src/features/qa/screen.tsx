import type { ScreenFeature } from "@/screen/feature";

export const qa: ScreenFeature = {};
