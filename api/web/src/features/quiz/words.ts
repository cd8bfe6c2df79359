import { plural, t } from "@/core/i18n";
import { formatExact, writtenKey } from "../library/set";
import type { Answer, Game, Prompt, Result } from "./game";

export function modeName(mode: Game["settings"]["mode"]): string {
  return mode === "survival" ? t("Survival") : t("Ranking");
}

/** Someone who gave no name still needs one that they can find on the wall. */
export function nameOf({ name, participant }: { name: string; participant: string }): string {
  return name || t("Player {tag}", { tag: participant.replace(/[\W_]/g, "").slice(-3).toUpperCase() });
}

export function progressOf({ question, questions }: Game): string {
  return t("Question {n} of {total}", { n: question + 1, total: questions });
}

export function rulesOf({ settings, questions }: Game): string[] {
  const { mode, lives = 1, scoring = "speed", streaks, arena, powerUps } = settings;
  const scorings = {
    speed: t("Faster scores more"),
    accuracy: t("Speed does not count"),
    pot: t("Those who are right share the points"),
  };
  return [
    plural(questions, "{n} question", "{n} questions"),
    mode === "survival" ? plural(lives, "Survival with {n} life", "Survival with {n} lives") : scorings[scoring],
    ...(arena ? [t("Stand on your answer")] : []),
    ...(streaks ? [t("Streak bonuses")] : []),
    ...(powerUps ? [t("Power-ups")] : []),
  ];
}

export function instructionOf({ kind }: Prompt): string {
  return {
    single: t("Choose one"),
    true_false: t("True or false?"),
    multiple: t("Choose all that apply"),
    typed: t("Type your answer"),
    number: t("Type a number"),
  }[kind];
}

export function stakeOf({ weight }: Prompt): string | undefined {
  if (weight === 1) return undefined;
  return weight === 0 ? t("Warm-up") : t("Points × {n}", { n: weight });
}

export function answerText({ options = [] }: Pick<Prompt, "options">, { choices, text = "", number }: Answer): string {
  if (choices?.length) return choices.map((index) => options[index]).join(", ");
  return number === undefined ? text : formatExact(number);
}

export function keyText(
  prompt: Pick<Prompt, "options">,
  key: Pick<Result, "correct" | "accepted" | "number" | "tolerance">,
): string {
  return key.correct?.length ? answerText(prompt, { choices: key.correct }) : writtenKey(key);
}

/** What a question did to the survivors. */
export function tollOf({ stats }: Result): string | undefined {
  if (stats.spared) return t("Everyone missed, so everyone stays in.");
  return stats.eliminated ? plural(stats.eliminated, "{n} player is out.", "{n} players are out.") : undefined;
}
