import type { ScreenFeature } from "@/screen/feature";

export const chat: ScreenFeature = {};
