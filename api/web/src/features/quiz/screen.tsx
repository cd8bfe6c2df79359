import type { ScreenFeature } from "@/screen/feature";

export const quiz: ScreenFeature = {};
