import { ChevronUp, MessageCircleQuestionMark } from "lucide";
import { formatNumber, plural, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { Fit } from "@/screen/Fit";
import type { ScreenFeature } from "@/screen/feature";
import { Board } from "@/screen/Stage";
import { Icon } from "@/ui/Icon";
import { Badge, Empty } from "@/ui/Notice";
import { askerOf, Replies, StatusBadge } from "./parts";
import { type Question, reducers, stageOf } from "./qa";
import "./screen.css";

const ROWS = 4;

export const qa: ScreenFeature = {
  reducers,
  takeover({ qa, room }) {
    if (!room.features.qa) return undefined;
    if (qa?.spotlight) return <Spotlight question={qa.spotlight} />;
    return room.stage === stageOf(room.id) && <TopQuestions />;
  },
};

function TopQuestions() {
  const { qa } = useSnapshot();
  const open = qa?.approved ?? 0;
  const top = qa?.top.slice(0, ROWS) ?? [];
  // The last row is for the latest question, which has had no time to rise.
  const latest = [...(qa?.top ?? []), ...(qa?.fresh ?? [])].sort((a, b) => b.askedAt - a.askedAt)[0];
  const promoted = latest && !top.includes(latest) ? latest : undefined;
  const rows = promoted ? [...top.slice(0, -1), promoted] : top;
  return (
    <Board title={t("Your questions")} count={open} unit={plural(open, "open question", "open questions")}>
      {rows.length === 0 && (
        <Empty
          icon={MessageCircleQuestionMark}
          title={t("Ask away")}
          text={t("Join on your phone and open the Q&A tab.")}
        />
      )}
      <ol class="qa-wall">
        {rows.map((question) => (
          <li key={question.id}>
            <span class="qa-votes numeric">
              <Icon of={ChevronUp} />
              <span class="sr-only">{t("Upvotes")}</span>
              {formatNumber(question.upvotes)}
            </span>
            <div class="grow">
              <p dir="auto">{question.text}</p>
              <small class="row muted">
                <bdi class="truncate">{askerOf(question)}</bdi>
                {question === promoted && <Badge tone="accent">{t("New")}</Badge>}
              </small>
            </div>
          </li>
        ))}
      </ol>
    </Board>
  );
}

function Spotlight({ question }: { question: Question }) {
  return (
    <Board id={question.id} count={question.upvotes} unit={plural(question.upvotes, "upvote", "upvotes")}>
      <Fit content={`${question.text}${question.replies?.map(({ id }) => id)}`} class="qa-spotlight">
        <p class="row qa-asker">
          <Icon of={MessageCircleQuestionMark} />
          <bdi>{askerOf(question)}</bdi>
          {question.status === "answered" && <StatusBadge status="answered" />}
        </p>
        <h1 dir="auto">{question.text}</h1>
        <Replies question={question} />
      </Fit>
    </Board>
  );
}
