import { useState } from "preact/hooks";
import { hasCode } from "@/core/errors";
import { plural, t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { Input } from "@/core/types";
import { toast } from "@/ui/toast";
import type { QuestionList } from "./list";
import type { Question } from "./qa";

export type Action = Input<"qa.moderate">["action"];
export type Actions = ReturnType<typeof useActions>;

function report(action: Action, n: number): string {
  return {
    approve: plural(n, "{n} question published", "{n} questions published"),
    reject: plural(n, "{n} question rejected", "{n} questions rejected"),
    answer: plural(n, "{n} question answered", "{n} questions answered"),
    merge: t("Questions merged"),
    unmerge: t("Merge taken apart"),
    block: t("Asker blocked"),
    unblock: t("Asker unblocked"),
    undo: t("Undone"),
  }[action];
}

/** Whether an action makes sense for a question as it stands. */
export function suits(action: "approve" | "reject" | "answer" | "merge", { status }: Question): boolean {
  const from = {
    approve: ["pending", "rejected", "answered"],
    reject: ["pending", "approved", "answered"],
    answer: ["approved"],
    merge: ["pending", "approved", "answered"],
  };
  return from[action].includes(status);
}

/** A moderator's commands. Each names the versions that were on screen, so that none overwrites a colleague's. */
export function useActions(list: QuestionList) {
  const live = useLive();
  const [last, setLast] = useState<{ text: string; changed: Question[] }>();

  function done(text: string, changed: Question[]): void {
    list.put(changed);
    setLast({ text, changed });
  }

  async function moderate(action: Action, questions: Question[], into?: string): Promise<void> {
    const items = questions.map(({ id, version }) => ({ id, version }));
    try {
      const reply = await live.call("qa.moderate", { room: live.room, action, items, into });
      list.put(reply.items);
      const changed = action === "undo" ? [] : reply.items.filter(({ id }) => id !== into);
      setLast({ text: report(action, questions.length), changed });
    } catch (error) {
      if (!hasCode(error, "qa_changed")) throw error;
      setLast(undefined);
      toast(t("Someone else was first, so your change was not made. The list now shows theirs."), "warn");
      await list.reread();
    }
  }

  return {
    moderate,
    done,
    report: last?.text,
    undo: last?.changed.length ? () => moderate("undo", last.changed) : undefined,
    spotlight: (question: string) => live.call("qa.spotlight", { room: live.room, question }),
  };
}
