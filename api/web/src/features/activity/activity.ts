import { t } from "@/core/i18n";
import type { Schemas } from "@/core/types";

/** The life cycle that every kind of poll and question shares. */
export type Activity = Pick<
  Schemas["PollView"],
  | "id"
  | "status"
  | "title"
  | "named"
  | "timeLimit"
  | "results"
  | "revealed"
  | "openedAt"
  | "deadline"
  | "closedAt"
  | "voters"
  | "repeated"
>;

export function upsert<T extends { id: string }>(list: T[], item: T): T[] {
  return list.some(({ id }) => id === item.id) ? list.map((old) => (old.id === item.id ? item : old)) : [...list, item];
}

export function patch<T extends { id: string }>(list: T[], id: string, change: Partial<T>): T[] {
  return list.map((item) => (item.id === id ? { ...item, ...change } : item));
}

export function without<T extends { id: string }>(list: T[], id: string): T[] {
  return list.filter((item) => item.id !== id);
}

/** Why the audience sees no results, or nothing if it does. This only explains; the server does the hiding. */
export function whyWithheld({ results, revealed, repeated, status }: Activity): string | undefined {
  if (revealed) return undefined;
  if (repeated) return t("The first round is hidden until the presenter shows it.");
  if (results === "host") return t("Only the presenter sees the results.");
  if (results === "after_close" && status !== "closed") return t("Results appear once it closes.");
  return undefined;
}
