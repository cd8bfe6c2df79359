import { chat } from "@/features/chat/host";
import { library } from "@/features/library/host";
import { moderation } from "@/features/moderation/host";
import { points } from "@/features/points/host";
import { pasting, poll } from "@/features/poll/host";
import { qa } from "@/features/qa/host";
import { question } from "@/features/question/host";
import { quiz } from "@/features/quiz/host";
import { reactions } from "@/features/reactions/host";
import { reference } from "@/features/reference/host";
import { rehearsal } from "@/features/rehearsal/host";
import { report } from "@/features/report/host";
import { tokens } from "@/features/tokens/host";
import type { HostFeature } from "./feature";

export const features: HostFeature[] = [
  // One line a feature.
  poll,
  question,
  pasting,
  library,
  quiz,
  qa,
  chat,
  reactions,
  points,
  moderation,
  report,
  rehearsal,
  tokens,
  reference,
];
