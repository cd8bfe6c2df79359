import { Check, X } from "lucide";
import { useState } from "preact/hooks";
import { formatNumber, formatRanges, plural, t } from "@/core/i18n";
import type { Schemas } from "@/core/types";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Badge } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import { LongList, Table } from "./LongList";
import { formatSeconds, type Report } from "./report";

type Person = Schemas["ReportPerson"];

export function AudienceQuestions({ report }: { report: Report }) {
  const statuses: Record<string, string> = {
    pending: t("Not approved"),
    answered: t("Answered"),
    rejected: t("Rejected"),
    merged: t("Merged"),
  };
  return (
    <section class="card stack">
      <h3>{t("Audience questions")}</h3>
      <LongList list="qa" first={report.qa} pick={(rows) => rows.qa} search={t("Search the questions")}>
        {(questions) => (
          <ul class="list">
            {questions.map(({ id, text, name, upvotes, replies, status, unanswered }) => (
              <li key={id}>
                <div class="grow">
                  <p class="prose" dir="auto">
                    {text}
                  </p>
                  <p class="muted small">
                    {plural(upvotes, "{n} upvote", "{n} upvotes")}
                    {name && " · "}
                    <bdi>{name}</bdi>
                  </p>
                  {replies?.map((reply, i) => (
                    <p key={i} class="prose report-reply" dir="auto">
                      {reply}
                    </p>
                  ))}
                </div>
                {unanswered && status !== "pending" ? (
                  <Badge tone="warn">{t("Unanswered")}</Badge>
                ) : (
                  <Badge>{statuses[status] ?? t("Answered")}</Badge>
                )}
              </li>
            ))}
          </ul>
        )}
      </LongList>
    </section>
  );
}

const nameOf = (person: Person) => person.name || t("No name");

export function People({ report }: { report: Report }) {
  const [opened, setOpened] = useState<Person>();
  const points = report.people.some((person) => person.points);
  const headings = [t("Name"), t("Took part in"), t("Which"), t("Named questions"), ...(points ? [t("Points")] : [])];
  return (
    <section class="card stack">
      <h3>{t("Who took part")}</h3>
      <p class="muted">
        {t("An anonymous activity counts once it has closed. What someone answered in it is not kept.")}
      </p>
      <LongList list="people" first={report.people} pick={(rows) => rows.people} search={t("Find a person")}>
        {(people) => (
          <Table label={t("Who took part")} headings={headings}>
            {people.map((person) => (
              <tr key={person.id}>
                <td>
                  <Button variant="quiet" onClick={() => setOpened(person)}>
                    <bdi>{nameOf(person)}</bdi>
                  </Button>
                </td>
                <td>{t("{n} of {all}", { n: person.answered, all: report.asked })}</td>
                <td>{formatRanges(person.responses.map(({ item }) => item + 1))}</td>
                <td>{formatNumber(person.asked)}</td>
                {points && <td>{formatNumber(person.points ?? 0)}</td>}
              </tr>
            ))}
          </Table>
        )}
      </LongList>
      {opened && <PersonDialog person={opened} report={report} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function PersonDialog({ person, report, onClose }: { person: Person; report: Report; onClose(): void }) {
  return (
    <Dialog wide title={nameOf(person)} onClose={onClose}>
      {person.responses.length === 0 && <p class="muted">{t("No answers")}</p>}
      <ul class="list">
        {person.responses.map(({ item: place, round = 0, text, right, millis = 0 }) => {
          const item = report.items[place];
          const played = item?.quiz?.rounds[round];
          return (
            <li key={`${place} ${round}`}>
              <div class="grow">
                <p class="muted small truncate">
                  {place + 1}.{" "}
                  <bdi>
                    <Rich text={played?.question.title ?? item?.title ?? ""} />
                  </bdi>
                </p>
                <p class="prose" dir="auto">
                  {text ?? t("Answered anonymously")}
                </p>
              </div>
              {played && !played.void && (
                <Badge tone={right ? "good" : "bad"} icon={right ? Check : X}>
                  {right ? t("Right") : t("Wrong")} · {formatSeconds(millis)}
                </Badge>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
