import { ChevronUp } from "lucide";
import { useState } from "preact/hooks";
import { formatNumber, plural } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { useAction } from "@/ui/hooks";
import { Icon } from "@/ui/Icon";
import { toastError } from "@/ui/toast";
import type { Question } from "./qa";

/** `describedBy` is the id of the question's text, which tells one such button from the next. */
export function Upvote({ question, describedBy }: { question: Question; describedBy: string }) {
  const live = useLive();
  const upvoted = useSnapshot().you.qa?.upvoted?.includes(question.id) ?? false;
  // Counts arrive up to a second late, so until a later one does, the tap is added here.
  const [guess, setGuess] = useState<{ rev: number; count: number }>();
  const count = guess?.rev === question.rev ? guess.count : question.upvotes;

  const { run, busy } = useAction(
    async () => {
      const { id, rev } = question;
      setGuess({ rev, count: count + (upvoted ? -1 : 1) });
      await live.submit(upvoted ? "qa.unvote" : "qa.upvote", { id });
      live.update(({ you }) => {
        const others = (you.qa?.upvoted ?? []).filter((other) => other !== id);
        return { you: { ...you, qa: { ...you.qa, upvoted: upvoted ? others : [...others, id] } } };
      });
    },
    (error) => {
      setGuess(undefined);
      toastError(error);
    },
  );

  return (
    <button
      type="button"
      class="button upvote numeric"
      aria-label={plural(count, "Upvote, {n} so far", "Upvote, {n} so far")}
      aria-describedby={describedBy}
      aria-pressed={upvoted}
      aria-busy={busy}
      disabled={question.status !== "approved"}
      onClick={run}
    >
      <Icon of={ChevronUp} />
      {formatNumber(count)}
    </button>
  );
}
