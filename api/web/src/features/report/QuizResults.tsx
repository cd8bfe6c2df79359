import { Pencil } from "lucide";
import { formatNumber, formatPercent, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Badge } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import { keyText } from "../quiz/words";
import { LongList, Table } from "./LongList";
import { formatSeconds, type Quiz, type Round, shareOf } from "./report";

interface Props {
  id: string;
  quiz: Quiz;
  onCorrect?(round: Round): void;
}

export function QuizResults({ id, quiz, onCorrect }: Props) {
  const hardest = quiz.hardest.flatMap((place) => quiz.rounds[place] ?? []);
  const named = quiz.standings.some(({ participant }) => participant);
  const survival = quiz.settings.mode === "survival";
  const headings = [
    t("Rank"),
    ...(named ? [t("Name")] : []),
    t("Score"),
    t("Right answers"),
    t("Mean time when right"),
    ...(survival ? [t("Out at question")] : []),
  ];
  return (
    <>
      {hardest.length > 0 && quiz.rounds.length > quiz.hardest.length && (
        <Rounds label={t("Hardest questions")} rounds={hardest} />
      )}
      <Rounds label={t("All questions")} rounds={quiz.rounds} onCorrect={onCorrect} />
      <h4>{t("Standings")}</h4>
      <LongList
        list={id}
        first={quiz.standings}
        pick={(rows) => rows.standings}
        search={named ? t("Find a player") : undefined}
      >
        {(standings) => (
          <Table label={t("Standings")} headings={headings}>
            {standings.map((player, i) => (
              <tr key={i}>
                <td>{formatNumber(player.rank)}</td>
                {named && (
                  <td>
                    <bdi>{player.name || t("No name")}</bdi>
                  </td>
                )}
                <td>{formatNumber(player.score)}</td>
                <td>{t("{n} of {all}", { n: player.right, all: player.answered })}</td>
                <td>{player.right ? formatSeconds(player.meanMillis) : "–"}</td>
                {survival && <td>{player.outAt ?? "–"}</td>}
              </tr>
            ))}
          </Table>
        )}
      </LongList>
    </>
  );
}

function Rounds({ label, rounds, onCorrect }: { label: string; rounds: Round[] } & Pick<Props, "onCorrect">) {
  return (
    <>
      <h4>{label}</h4>
      <ul class="list">
        {rounds.map((round) => {
          const right = shareOf(round.right, round.players);
          return (
            <li key={round.index} class="report-round">
              <span class="muted numeric">{round.index + 1}</span>
              <div class="grow">
                <div class="prose" dir="auto">
                  <Rich text={round.question.title} />
                </div>
                <p class="muted small">
                  {t("Key:")}{" "}
                  <bdi>
                    <Rich text={keyText(round.question, round.question)} />
                  </bdi>{" "}
                  · {t("Mean time {time}", { time: formatSeconds(round.meanMillis) })}
                </p>
              </div>
              {round.void && <Badge tone="warn">{t("Void")}</Badge>}
              {round.corrected && <Badge tone="accent">{t("Key fixed")}</Badge>}
              <div class="report-share numeric small">
                {t("{percent} right", { percent: formatPercent(right) })}
                <Meter share={right} />
              </div>
              {onCorrect && (
                <div class="screen-only">
                  <Button
                    variant="quiet"
                    icon={Pencil}
                    label={t("Correct question {n}", { n: round.index + 1 })}
                    onClick={() => onCorrect(round)}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** Decoration: put the figure beside it. */
function Meter({ share }: { share: number }) {
  return (
    <div class="report-meter" aria-hidden="true">
      <div style={{ inlineSize: `${share * 100}%` }} />
    </div>
  );
}
