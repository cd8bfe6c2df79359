import { MessageCircleQuestionMark } from "lucide";
import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { Badge, Empty } from "@/ui/Notice";
import { Segments } from "@/ui/Segments";
import { SteadyRow } from "@/ui/SteadyRow";
import { Ask } from "./Ask";
import { type Filter, useQuestionList } from "./list";
import { Byline, ListEnd, News, Replies, StatusBadge } from "./parts";
import type { Question } from "./qa";
import { Upvote } from "./Upvote";
import "./phone.css";

const FILTERS = {
  top: { sort: "top", status: "approved" },
  newest: { sort: "newest", status: "approved" },
  answered: { sort: "top", status: "answered" },
} satisfies Record<string, Filter>;

/** The phone's Q&A tab. */
export function Questions() {
  const { you } = useSnapshot();
  const [view, setView] = useState<keyof typeof FILTERS | "own">("top");
  const own = (you.qa?.asked ?? []).filter(({ status }) => status !== "withdrawn");
  return (
    <>
      <Ask onAsked={() => setView("own")} />
      <Segments
        label={t("Which questions")}
        value={view}
        onChange={setView}
        options={[
          ["top", t("Top")],
          ["newest", t("Newest")],
          ["answered", t("Answered")],
          ["own", t("Mine"), own.length],
        ]}
      />
      {view === "own" ? <Own questions={own} /> : <Everyones key={view} filter={FILTERS[view]} />}
    </>
  );
}

function Everyones({ filter }: { filter: Filter }) {
  const list = useQuestionList(filter);
  const { qa } = useSnapshot();
  return (
    <>
      {list.order?.length === 0 &&
        (filter.status === "answered" ? (
          <Empty icon={MessageCircleQuestionMark} title={t("Nothing answered yet")} />
        ) : (
          <Empty
            icon={MessageCircleQuestionMark}
            title={t("No open questions")}
            text={t("Someone else is wondering the same as you. Ask it.")}
          />
        ))}
      <ul class="stack tight" aria-label={t("Questions")}>
        {list.order?.map((id) => {
          const question = list.get(id);
          return (
            <SteadyRow key={id} class="qa-row" gone={question ? undefined : t("This question has left the list.")}>
              {question && (
                <>
                  <div class="grow">
                    <p class="prose" dir="auto" id={`text-${id}`}>
                      {question.text}
                    </p>
                    <Byline question={question}>
                      {qa?.spotlight?.id === id ? (
                        <Badge tone="accent">{t("On screen")}</Badge>
                      ) : question.status !== filter.status ? (
                        <StatusBadge status={question.status} />
                      ) : (
                        filter.sort === "top" && qa?.fresh.some((fresh) => fresh.id === id) && <Badge>{t("New")}</Badge>
                      )}
                    </Byline>
                    <Replies question={question} />
                  </div>
                  <Upvote question={question} describedBy={`text-${id}`} />
                </>
              )}
            </SteadyRow>
          );
        })}
      </ul>
      <ListEnd list={list} />
      <div class="qa-news" role="status">
        <News list={list} />
      </div>
    </>
  );
}

function Own({ questions }: { questions: Question[] }) {
  const live = useLive();
  const withdraw = (id: string) =>
    confirmThen({
      title: t("Withdraw this question?"),
      text: t("It disappears for everyone, with its upvotes."),
      action: t("Withdraw"),
      run: () => live.call("qa.withdraw", { id }),
    });
  if (questions.length === 0) {
    return (
      <Empty
        icon={MessageCircleQuestionMark}
        title={t("You have not asked yet")}
        text={t("Your questions, and what became of them, appear here.")}
      />
    );
  }
  return (
    <ul class="stack tight" aria-label={t("Your questions")} aria-live="polite">
      {[...questions]
        .sort((a, b) => b.askedAt - a.askedAt)
        .map((question) => (
          <li key={question.id} class="qa-row">
            <div class="grow">
              <p class="prose" dir="auto">
                {question.text}
              </p>
              <Byline question={question} />
              <Replies question={question} />
              <div class="row qa-own">
                <StatusBadge status={question.status} />
                <span class="grow muted small">
                  {question.status === "merged"
                    ? t("into a similar one")
                    : question.upvotes > 0 && plural(question.upvotes, "{n} upvote", "{n} upvotes")}
                </span>
                <Button variant="quiet" onClick={() => withdraw(question.id)}>
                  {t("Withdraw")}
                </Button>
              </div>
            </div>
          </li>
        ))}
    </ul>
  );
}
