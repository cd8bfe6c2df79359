import type { Reducers } from "@/core/live";
import type { Snapshot } from "@/core/types";

export type Game = NonNullable<Snapshot["quiz"]>;
export type Own = NonNullable<Snapshot["you"]["quiz"]>;
export type Prompt = NonNullable<Game["prompt"]>;
export type Result = NonNullable<Game["result"]>;
export type Place = Game["leaderboard"][number];
export type Answer = NonNullable<Own["answer"]>;
export type PowerUp = NonNullable<Own["powerUps"]>[number];

export const reducers: Reducers = {
  "quiz.updated": ({ you }, quiz, own) => ({ quiz, you: { ...you, quiz: own as Own | undefined } }),
  "quiz.dismissed": ({ quiz }, { id }) => (quiz?.id === id ? { quiz: undefined } : {}),
  "quiz.tally": ({ quiz }, { quiz: id, question, answered }) =>
    quiz?.id === id && quiz.question === question && quiz.phase === "question" ? { quiz: { ...quiz, answered } } : {},
};

/** While it is, the game keeps every screen. A lobby or a podium gives way to other things. */
export function isUnderWay({ phase }: Game): boolean {
  return phase !== "lobby" && phase !== "finished";
}
