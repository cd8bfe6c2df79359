import { poll } from "@/features/poll/host";
import { question } from "@/features/question/host";
import type { HostFeature } from "./feature";

export const features: HostFeature[] = [
  // One line a feature.
  poll,
  question,
];
