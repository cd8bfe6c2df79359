import { Check, Eye, Flag, TimerOff, Trophy, X } from "lucide";
import { plural, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Rich } from "@/ui/rich/Rich";
import type { Game, Own, Prompt, Result } from "../game";
import { Standings } from "../Standings";
import { answerText, keyText, tollOf } from "../words";
import { HeldPowerUps } from "./PowerUps";

export function verdictOf({ wasRight, out, answer }: Own): string {
  if (wasRight) return t("Right!");
  if (out) return t("You are out");
  return answer ? t("Not this time") : t("No answer");
}

export function Outcome({ game, prompt, result, own }: { game: Game; prompt: Prompt; result: Result; own: Own }) {
  const { wasRight, out, answer, gained, streak } = own;
  const notes = [
    gained && plural(gained, "+{n} point", "+{n} points"),
    wasRight && streak > 1 && t("{n} in a row", { n: streak }),
    !wasRight && own.active?.includes("shield") && t("Your shield protected you."),
    tollOf(result),
  ];
  return (
    <>
      <div class="hero" style={{ background: wasRight ? "#0d7a45" : answer ? "#b81d43" : undefined }}>
        <Icon of={wasRight ? Check : answer ? X : out ? Eye : TimerOff} />
        <h2>{verdictOf(own)}</h2>
        <b>{notes.filter(Boolean).join(" · ")}</b>
      </div>
      <div class="card stack tight">
        <p>
          <span class="muted">{t("Right answer:")}</span>{" "}
          <b dir="auto">
            <Rich text={keyText(prompt, result)} />
          </b>
        </p>
        {answer && !wasRight && (
          <p class="muted">
            {t("You said:")}{" "}
            <bdi>{prompt.options ? <Rich text={answerText(prompt, answer)} /> : answerText(prompt, answer)}</bdi>
          </p>
        )}
        {result.explanation && (
          <p class="prose small" dir="auto">
            <Rich text={result.explanation} />
          </p>
        )}
        <HeldPowerUps own={own} />
      </div>
      <TopTen game={game} own={own} />
    </>
  );
}

export function Finale({ game, own, onLeave }: { game: Game; own: Own; onLeave(): void }) {
  const { rank, score, right } = own;
  return (
    <>
      <div class="hero">
        <Icon of={rank && rank <= 3 ? Trophy : Flag} />
        <h2>
          {rank === 1 ? t("You won!") : rank ? t("You finished in place {n}", { n: rank }) : t("The game is over")}
        </h2>
        {rank && (
          <b>
            {plural(score, "{n} point", "{n} points")} · {plural(right, "{n} right answer", "{n} right answers")}
          </b>
        )}
      </div>
      <TopTen game={game} own={own} />
      <Button onClick={onLeave}>{t("Back to the room")}</Button>
    </>
  );
}

function TopTen({ game, own }: { game: Game; own: Own }) {
  const { id = "", name = "" } = useSnapshot().you.room ?? {};
  const { leaderboard, players, alive, settings } = game;
  const { rank, gained = 0 } = own;
  if (leaderboard.length === 0) return null;
  const beyond = rank && !leaderboard.some(({ participant }) => participant === id);
  return (
    <section class="card stack tight">
      <div class="row wrap">
        <h3 class="grow">{rank ? t("Place {n} of {players}", { n: rank, players }) : t("Leaderboard")}</h3>
        {settings.mode === "survival" && <span class="muted small">{t("{n} still in", { n: alive })}</span>}
      </div>
      <Standings
        me={id}
        places={beyond ? [...leaderboard, { ...own, rank, gained, name, participant: id }] : leaderboard}
      />
    </section>
  );
}
