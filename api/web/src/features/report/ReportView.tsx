import { EyeOff, Inbox, Printer, Radio } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { formatDateTime, formatNumber, formatPercent, plural, t } from "@/core/i18n";
import { Chart } from "@/features/poll/Chart";
import { firstRoundOf } from "@/features/poll/poll";
import { Button } from "@/ui/Button";
import { Badge, Empty, Notice } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import { describeKind } from "../poll/kinds";
import { AudienceQuestions, People } from "./Audience";
import { LongList } from "./LongList";
import { QuizResults } from "./QuizResults";
import { type Item, type Report, type Round, type Source, SourceContext, shareOf } from "./report";
import "./report.css";

interface Props {
  report: Report;
  rows: Source["rows"];
  /** The owner's buttons. A shared report has none. */
  tools?: ComponentChildren;
  itemTools?(item: Item): ComponentChildren;
  onCorrect?(item: Item, round: Round): void;
}

export function ReportView({ report, rows, tools, itemTools, onCorrect }: Props) {
  const source = useMemo<Source>(() => ({ rows, beforePrint: new Set() }), [report.id]);
  async function printAll() {
    for (const fetchRest of [...source.beforePrint]) await fetchRest();
    await new Promise(requestAnimationFrame);
    print();
  }
  return (
    <SourceContext.Provider value={source}>
      <article class="report stack">
        <header class="row wrap">
          <h2 class="grow">{formatDateTime(report.startedAt)}</h2>
          {!report.endedAt && (
            <Badge tone="good" icon={Radio}>
              {t("Still going")}
            </Badge>
          )}
          <div class="row wrap screen-only">
            {tools}
            <Button icon={Printer} onClick={printAll}>
              {t("Print")}
            </Button>
          </div>
        </header>
        <Figures report={report} />
        {report.items.length + report.questions === 0 && <Empty icon={Inbox} title={t("Nothing was asked")} />}
        {report.items.map((item, place) => (
          <section key={item.id} class="card stack">
            <div class="row report-item">
              <div class="stack tight grow">
                <p class="muted small">{describeItem(item, place)}</p>
                <h3 class="prose" dir="auto">
                  <Rich text={item.title} />
                </h3>
              </div>
              <div class="screen-only">{itemTools?.(item)}</div>
            </div>
            <Results item={item} report={report} onCorrect={onCorrect} />
          </section>
        ))}
        {report.questions > 0 && <AudienceQuestions report={report} />}
        {report.people.length > 0 && <People report={report} />}
      </article>
    </SourceContext.Provider>
  );
}

function Figures({ report }: { report: Report }) {
  const figures = [
    [t("Joined"), report.joined, ""],
    [t("Took part"), report.active, report.joined ? formatPercent(shareOf(report.active, report.joined)) : ""],
    [t("Activities"), report.asked, ""],
    [t("Audience questions"), report.questions, report.unanswered ? t("{n} unanswered", { n: report.unanswered }) : ""],
  ] as const;
  return (
    <dl class="report-figures">
      {figures.map(([label, value, note]) => (
        <div key={label} class="card">
          <dt class="muted">{label}</dt>
          <dd>
            <strong class="numeric">{formatNumber(value)}</strong> <span class="muted">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function describeItem(item: Item, place: number): string {
  const kind = item.poll
    ? describeKind(item.poll)
    : { poll: t("Poll"), question: t("Open question"), quiz: t("Quiz") }[item.kind];
  const people = plural(item.answered, "{n} person", "{n} people");
  return [`${place + 1}. ${kind}`, people, !item.named && t("Anonymous"), item.open && t("Still open")]
    .filter(Boolean)
    .join(" · ");
}

function Results({ item, report, onCorrect }: { item: Item } & Pick<Props, "report" | "onCorrect">) {
  if (item.withheld) return <Notice icon={EyeOff}>{t("These results are not shared.")}</Notice>;
  if (item.poll) {
    const polls = report.items.flatMap(({ poll }) => poll ?? []);
    return <Chart poll={item.poll} before={firstRoundOf(item.poll, polls)} />;
  }
  if (item.quiz) {
    const correct = onCorrect && !item.open ? (round: Round) => onCorrect(item, round) : undefined;
    return <QuizResults id={item.id} quiz={item.quiz} onCorrect={correct} />;
  }
  if (!item.answers) return <p class="muted">{t("No answers")}</p>;
  return (
    <LongList list={item.id} first={item.answers} pick={(rows) => rows.answers} search={t("Search the answers")}>
      {(answers) => (
        <ul class="report-answers">
          {answers.map(({ text, name, hidden }, i) => (
            <li key={i}>
              <p class="prose" dir="auto">
                {text}
              </p>
              {name && <bdi class="muted small">{name}</bdi>} {hidden && <Badge icon={EyeOff}>{t("Hidden")}</Badge>}
            </li>
          ))}
        </ul>
      )}
    </LongList>
  );
}
