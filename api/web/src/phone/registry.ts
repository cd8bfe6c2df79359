import { poll } from "@/features/poll/phone";
import { question } from "@/features/question/phone";
import type { PhoneFeature } from "./feature";

export const features: PhoneFeature[] = [
  // One line a feature.
  poll,
  question,
];
