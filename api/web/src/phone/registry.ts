import { chat } from "@/features/chat/phone";
import { points } from "@/features/points/phone";
import { poll } from "@/features/poll/phone";
import { qa } from "@/features/qa/phone";
import { question } from "@/features/question/phone";
import { quiz } from "@/features/quiz/phone";
import { reactions } from "@/features/reactions/phone";
import { report } from "@/features/report/phone";
import type { PhoneFeature } from "./feature";

export const features: PhoneFeature[] = [
  // One line a feature.
  poll,
  question,
  quiz,
  qa,
  chat,
  reactions,
  points,
  report,
];
