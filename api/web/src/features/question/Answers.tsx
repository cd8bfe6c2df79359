import { Eye, EyeOff, MessageSquareText } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { Button } from "@/ui/Button";
import { Badge, Empty } from "@/ui/Notice";
import { toastError } from "@/ui/toast";
import { type Answer, newestFirst, type Question } from "./question";

const ROWS_AT_A_TIME = 50;
const HOLD_MS = 2000;

/** Every answer so far. The list only grows, so it is read from the start again only when one is hidden or shown. */
function useAnswers({ id, voters, hidden }: Question): Answer[] {
  const live = useLive();
  const [read, setRead] = useState({ answers: [] as Answer[], upTo: 0, hidden });
  const from = read.hidden === hidden ? read.upTo : 0;
  const behind = from < voters && live.status.value === "online";

  useEffect(() => {
    if (!behind) return;
    let wanted = true;
    live.call("question.answers", { id, after: String(from) }).then(({ items }) => {
      if (!wanted) return;
      const upTo = from + items.length;
      setRead(({ answers }) => ({
        answers: [...answers.slice(0, from), ...items, ...answers.slice(upTo)],
        upTo,
        hidden,
      }));
    }, toastError);
    return () => {
      wanted = false;
    };
  }, [live, id, from, behind, hidden]);

  return read.answers;
}

export function Answers({ question }: { question: Question }) {
  const live = useLive();
  const answers = useAnswers(question);
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  // While the presenter aims at a row, new answers wait instead of moving it. A resting pointer holds nothing.
  const [hold, setHold] = useState<{ count: number }>();
  useEffect(() => {
    const timer = setTimeout(() => setHold(undefined), HOLD_MS);
    return () => clearTimeout(timer);
  }, [hold]);

  if (question.voters === 0) {
    const title = question.status === "closed" ? t("Nobody answered") : t("No answers yet");
    return <Empty icon={MessageSquareText} title={title} text={t("Answers appear here, newest first.")} />;
  }
  return (
    <>
      <ul
        class="list"
        aria-label={t("Answers, newest first")}
        onPointerMove={() => setHold({ count: hold?.count ?? answers.length })}
        onPointerLeave={() => setHold(undefined)}
      >
        {newestFirst(answers.slice(0, hold?.count).slice(-rows)).map(({ index, text, name, hidden }) => (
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
              onClick={() => live.call(hidden ? "question.unhide" : "question.hide", { id: question.id, index })}
            />
          </li>
        ))}
      </ul>
      {answers.length > rows && <Button onClick={() => setRows(rows * 2)}>{t("Show more")}</Button>}
    </>
  );
}
