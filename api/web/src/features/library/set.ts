import { t } from "@/core/i18n";
import type { Output } from "@/core/types";

export type QuizSet = Output<"quizSet.get">;
export type SetSummary = Output<"quizSet.list">["items"][number];
export type Question = QuizSet["questions"][number];
export type Kind = NonNullable<Question["kind"]>;

export const DEFAULT_SECONDS = 20;

/** Large files on a slow line need longer than a command's usual wait. */
export const TRANSFER = { timeoutMs: 300_000 };

export function kindNames(): Record<Kind, string> {
  return {
    single: t("Single choice"),
    multiple: t("Multiple choice"),
    true_false: t("True or false"),
    typed: t("Typed answer"),
    number: t("Number"),
  };
}

export function imageUrl(id: string): string {
  return `api/v1/images/${encodeURIComponent(id)}`;
}

/** A number with all its digits, and no separator that could be read as a decimal point. */
export function formatExact(n: number): string {
  return n.toLocaleString(document.documentElement.lang, { maximumSignificantDigits: 15, useGrouping: false });
}

/** The key of a typed or number question, in words. */
export function writtenKey({
  accepted,
  number,
  tolerance,
}: Pick<Question, "accepted" | "number" | "tolerance">): string {
  if (number === undefined) return accepted?.join(" / ") ?? "";
  return tolerance ? `${formatExact(number)} ± ${formatExact(tolerance)}` : formatExact(number);
}
