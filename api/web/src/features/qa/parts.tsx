import { ArrowUp, Check, Clock, CornerDownRight, GitMerge, type IconNode, RefreshCw, X } from "lucide";
import type { ComponentChildren } from "preact";
import { formatTime, plural, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Badge, Loading, Notice, type Tone } from "@/ui/Notice";
import type { QuestionList } from "./list";
import type { Question } from "./qa";
import "./qa.css";

export function askerOf({ named, name }: Question): string {
  return named ? name || t("Guest") : t("Anonymous");
}

export function StatusBadge({ status }: Pick<Question, "status">) {
  const looks: Record<Question["status"], [string, IconNode, Tone?]> = {
    pending: [t("In review"), Clock, "warn"],
    approved: [t("Published"), Check, "accent"],
    answered: [t("Answered"), Check, "good"],
    rejected: [t("Not published"), X, "bad"],
    merged: [t("Merged"), GitMerge],
    withdrawn: [t("Withdrawn"), X],
  };
  const [text, icon, tone] = looks[status];
  return (
    <Badge icon={icon} tone={tone}>
      {text}
    </Badge>
  );
}

/** Who asked and when, then any badges. It keeps to one line, so that a new badge moves nothing. */
export function Byline({ question, children }: { question: Question; children?: ComponentChildren }) {
  return (
    <p class="row byline muted small">
      <bdi class="truncate">{askerOf(question)}</bdi>
      <span class="numeric">
        {question.edited ? t("{time}, edited", { time: formatTime(question.askedAt) }) : formatTime(question.askedAt)}
      </span>
      {children}
    </p>
  );
}

export function Replies({ question, action }: { question: Question; action?(reply: string): ComponentChildren }) {
  return (
    <>
      {question.replies?.map(({ id, text }) => (
        <div key={id} class="qa-reply">
          <Icon of={CornerDownRight} />
          <span class="sr-only">{t("Reply from a moderator:")}</span>
          <p class="grow prose" dir="auto">
            {text}
          </p>
          {action?.(id)}
        </div>
      ))}
    </>
  );
}

/** Offers what has changed, in place of moving the list. */
export function News({ list, shortcut }: { list: QuestionList; shortcut?: string }) {
  const { arrived, outdated } = list.news();
  if (!outdated) return null;
  const show = () => list.refresh().then(() => scrollTo(0, 0));
  return (
    <Button
      variant={arrived ? "primary" : undefined}
      icon={arrived ? ArrowUp : RefreshCw}
      shortcut={shortcut}
      onClick={show}
    >
      {arrived ? plural(arrived, "{n} new question", "{n} new questions") : t("Update the list")}
    </Button>
  );
}

export function ListEnd({ list }: { list: QuestionList }) {
  if (list.problem) {
    return (
      <>
        <Notice tone="bad">{list.problem}</Notice>
        <Button onClick={list.refresh}>{t("Try again")}</Button>
      </>
    );
  }
  if (!list.order) return <Loading />;
  return list.next ? <Button onClick={list.more}>{t("Show more")}</Button> : null;
}
