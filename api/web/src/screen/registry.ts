import { chat } from "@/features/chat/screen";
import { points } from "@/features/points/screen";
import { poll } from "@/features/poll/screen";
import { qa } from "@/features/qa/screen";
import { question } from "@/features/question/screen";
import { quiz } from "@/features/quiz/screen";
import { reactions } from "@/features/reactions/screen";
import type { ScreenFeature } from "./feature";

export const features: ScreenFeature[] = [
  // One line a feature.
  poll,
  question,
  // Before the quiz, so that a question in the spotlight shows over it.
  qa,
  quiz,
  chat,
  reactions,
  points,
];
