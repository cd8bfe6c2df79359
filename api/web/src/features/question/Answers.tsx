import { Eye, EyeOff, MessageSquareText } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { Button } from "@/ui/Button";
import { Badge, Empty } from "@/ui/Notice";
import { toastError } from "@/ui/toast";
import { type Answer, newestFirst, type Question } from "./question";

const ROWS_AT_A_TIME = 50;

/** Every answer so far. The list only grows, so each request asks for what follows the last. */
function useAnswers({ id, voters }: Question) {
  const live = useLive();
  const [answers, setAnswers] = useState<Answer[]>([]);
  const last = answers[answers.length - 1]?.index;
  const behind = answers.length < voters;

  useEffect(() => {
    if (!behind) return;
    let wanted = true;
    live.submit("question.answers", { question: id, after: last }).then(({ items }) => {
      if (wanted) setAnswers((known) => [...known, ...items]);
    }, toastError);
    return () => {
      wanted = false;
    };
  }, [live, id, last, behind]);

  async function setHidden(index: number, hidden: boolean) {
    await live.call(hidden ? "question.hide" : "question.unhide", { question: id, index });
    setAnswers((known) => known.map((answer) => (answer.index === index ? { ...answer, hidden } : answer)));
  }

  return { answers, setHidden };
}

export function Answers({ question }: { question: Question }) {
  const { answers, setHidden } = useAnswers(question);
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  // While the presenter aims at a row, new answers wait instead of moving it.
  const [heldAt, setHeldAt] = useState<number>();

  if (question.voters === 0) {
    const title = question.status === "closed" ? t("Nobody answered") : t("No answers yet");
    return <Empty icon={MessageSquareText} title={title} text={t("Answers appear here, newest first.")} />;
  }
  return (
    <>
      <ul
        class="list"
        aria-label={t("Answers, newest first")}
        onPointerEnter={() => setHeldAt(answers.length)}
        onPointerLeave={() => setHeldAt(undefined)}
      >
        {newestFirst(answers.slice(0, heldAt).slice(-rows)).map(({ index, text, name, hidden }) => (
          <li key={index}>
            <div class="grow">
              <p class={hidden ? "prose muted" : "prose"} dir="auto">
                {text}
              </p>
              {question.named && <bdi class="muted small">{name || t("Guest")}</bdi>}
            </div>
            {hidden && <Badge tone="warn">{t("Hidden")}</Badge>}
            <Button
              variant="quiet"
              icon={hidden ? Eye : EyeOff}
              label={hidden ? t("Show this answer") : t("Hide this answer")}
              onClick={() => setHidden(index, !hidden)}
            />
          </li>
        ))}
      </ul>
      {answers.length > rows && <Button onClick={() => setRows(rows * 2)}>{t("Show more")}</Button>}
    </>
  );
}
