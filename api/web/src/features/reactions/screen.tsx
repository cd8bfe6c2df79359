import type { ScreenFeature } from "@/screen/feature";

export const reactions: ScreenFeature = {};
