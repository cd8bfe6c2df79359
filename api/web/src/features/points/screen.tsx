import type { ScreenFeature } from "@/screen/feature";

export const points: ScreenFeature = {};
