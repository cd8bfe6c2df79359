import { poll } from "@/features/poll/screen";
import { question } from "@/features/question/screen";
import type { ScreenFeature } from "./feature";

export const features: ScreenFeature[] = [
  // One line a feature.
  poll,
  question,
];
