import { t } from "@/core/i18n";
import { type Option, optionsOf, writtenOptions } from "../poll/OptionFields";
import { DEFAULT_SECONDS, type Kind, type Question, type QuizSet } from "./set";

/** A question as it is typed. It keeps every kind's key, so that trying another kind loses nothing. */
export interface QuestionDraft {
  key: number;
  kind: Kind;
  title: string;
  choices: Option[];
  verdicts: Option[];
  /** One spelling a line. */
  accepted: string;
  number: string;
  tolerance: string;
  timeLimit: string;
  weight: string;
  explanation: string;
  image: string;
  imageAlt: string;
}

export interface SetDraft {
  title: string;
  description: string;
  categories: string[];
  questions: QuestionDraft[];
  /** The stored version that the edits began from. */
  version?: number;
}

let lastKey = 0;

export function questionDraft(question: Question = { title: "" }): QuestionDraft {
  const { kind = "single" } = question;
  const given = optionsOf(question);
  const unmarked = (...texts: string[]) => texts.map((text) => ({ text, right: false }));
  return {
    key: ++lastKey,
    kind,
    title: question.title,
    choices: kind !== "true_false" && given.length > 0 ? given : unmarked("", "", "", ""),
    verdicts: kind === "true_false" ? given : unmarked(t("True"), t("False")),
    accepted: question.accepted?.join("\n") ?? "",
    number: String(question.number ?? ""),
    tolerance: String(question.tolerance ?? 0),
    timeLimit: String(question.timeLimit || DEFAULT_SECONDS),
    weight: String(question.weight ?? 1),
    explanation: question.explanation ?? "",
    image: question.image ?? "",
    imageAlt: question.imageAlt ?? "",
  };
}

export function copyOf(draft: QuestionDraft): QuestionDraft {
  return { ...draft, key: ++lastKey };
}

export function setDraft(set: QuizSet | undefined): SetDraft {
  if (!set) return { title: "", description: "", categories: [], questions: [questionDraft()] };
  const { title, description, categories, version } = set;
  return { title, description, categories, version, questions: set.questions.map((q) => questionDraft(q)) };
}

/** What is sent: only the key of the chosen kind, since the server refuses any other. */
export function questionOf(draft: QuestionDraft): Question {
  const { kind, title, explanation, image, imageAlt } = draft;
  return {
    kind,
    title,
    ...keyOf(draft),
    timeLimit: numberOf(draft.timeLimit),
    weight: numberOf(draft.weight),
    explanation,
    ...(image && { image, imageAlt }),
  };
}

function keyOf(draft: QuestionDraft): Partial<Question> {
  if (draft.kind === "typed") return { accepted: draft.accepted.split("\n").filter((line) => line.trim()) };
  if (draft.kind === "number") return { number: numberOf(draft.number), tolerance: numberOf(draft.tolerance) };
  return writtenOptions(draft.kind === "true_false" ? draft.verdicts : draft.choices);
}

function numberOf(typed: string): number | undefined {
  return typed === "" ? undefined : Number(typed);
}

/** What is still missing from a question. The server checks the limits. */
export function missingFrom(draft: QuestionDraft): string | undefined {
  if (!draft.title.trim()) return t("Write the question.");
  const { options, correct, accepted, number } = keyOf(draft);
  if (options && options.length < 2) return t("Write at least two options.");
  if (correct?.length === 0) return t("Mark the right answer.");
  if (accepted?.length === 0) return t("Write at least one accepted answer.");
  if (draft.kind === "number" && number === undefined) return t("Write the right number.");
  return undefined;
}
