import { Keyboard, Pause } from "lucide";
import { formatClock, formatNumber, plural, t } from "@/core/i18n";
import { Fit } from "@/screen/Fit";
import { JoinRail } from "@/screen/Stage";
import { useSecondsLeft } from "@/ui/Countdown";
import { classes } from "@/ui/classes";
import { Icon } from "@/ui/Icon";
import { Badge } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import { Distribution } from "../Distribution";
import type { Game, Prompt, Result } from "../game";
import { Picture } from "../Picture";
import { isWordy } from "../Tile";
import { instructionOf, progressOf, stakeOf } from "../words";
import { Floor } from "./Floor";
import { Gathering } from "./Gathering";
import { Leaders, Podium } from "./Leaders";
import "./show.css";

const HURRY_SECONDS = 5;
const MOST_RESULTS = 6;

export function Show({ game }: { game: Game }) {
  const { phase, prompt, result } = game;
  return (
    <div class="show stage">
      {phase === "lobby" && <Gathering game={game} />}
      {phase === "finished" && <Podium game={game} />}
      {prompt && (
        <main key={`${game.question} ${phase === "lead"}`}>
          <Heading game={game} prompt={prompt} />
          {phase === "lead" ? <Lead prompt={prompt} /> : <Round prompt={prompt} result={result} />}
        </main>
      )}
      {prompt && !result && (
        <JoinRail>
          <Ring key={game.step} game={game} />
          <p class={classes("stage-count", phase === "lead" && "waiting")}>
            <strong class="numeric">{formatNumber(game.answered)}</strong>
            <span class="muted">{plural(game.answered, "answer", "answers")}</span>
          </p>
        </JoinRail>
      )}
      {result && <Leaders game={game} result={result} />}
    </div>
  );
}

function Heading({ game, prompt }: { game: Game; prompt: Prompt }) {
  const stake = stakeOf(prompt);
  const { stats } = game.result ?? {};
  return (
    <div class="row show-heading">
      <Badge tone="accent">{progressOf(game)}</Badge>
      {stake && <Badge tone="warn">{stake}</Badge>}
      {game.settings.mode === "survival" && !stats && <Badge tone="bad">{t("{n} still in", { n: game.alive })}</Badge>}
      {game.paused && (
        <Badge tone="warn" icon={Pause}>
          {t("Paused")}
        </Badge>
      )}
      <b class="muted">
        {stats ? t("{n} of {players} right", { n: stats.right, players: stats.players }) : instructionOf(prompt)}
      </b>
    </div>
  );
}

function Title({ prompt: { title }, class: name }: { prompt: Prompt; class: string }) {
  return (
    <Fit content={`${name} ${title}`} class={name}>
      <h1 class="prose" dir="auto">
        <Rich text={title} />
      </h1>
    </Fit>
  );
}

function Lead({ prompt }: { prompt: Prompt }) {
  return (
    <>
      <Title prompt={prompt} class="lead-title" />
      <Picture prompt={prompt} />
    </>
  );
}

function Round({ prompt, result }: { prompt: Prompt; result: Result | undefined }) {
  const { title, options, zones } = prompt;
  const size = result
    ? "result-title"
    : title.length > 200 && !isWordy(options ?? [])
      ? "stage-title lengthy"
      : "stage-title";
  return (
    <>
      <Title prompt={prompt} class={size} />
      <div class="round">
        {!result && <Picture prompt={prompt} />}
        {zones && <Floor prompt={prompt} result={result} />}
        {!zones && (options || result) && (
          <Fit content={`${Boolean(result)}`}>
            <Distribution prompt={prompt} result={result} most={MOST_RESULTS} />
          </Fit>
        )}
        {!options && !result && (
          <p class="type-now">
            <Icon of={Keyboard} />
            {t("Answer on your phone")}
          </p>
        )}
      </div>
      {result?.explanation && (
        <div class="explanation">
          <Fit content={result.explanation}>
            <p class="prose" dir="auto">
              <Rich text={result.explanation} />
            </p>
          </Fit>
        </div>
      )}
    </>
  );
}

function Ring({ game: { deadline = 0, duration = 1, remaining = 0, paused, phase } }: { game: Game }) {
  const running = useSecondsLeft(deadline);
  const seconds = paused ? Math.ceil(remaining / 1000) : Math.min(running, Math.ceil(duration / 1000));
  const share = Math.min(1, (seconds * 1000) / duration);
  return (
    <div
      class={classes("ring numeric", phase === "question" && !paused && seconds <= HURRY_SECONDS && "hurry")}
      role="timer"
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" opacity="0.2" />
        <circle cx="50" cy="50" r="45" pathLength="1" stroke-dasharray={`${share} 1`} />
      </svg>
      <span class="sr-only">{t("Time left")}</span>
      <b class={seconds > 99 ? "minutes" : undefined}>{seconds > 99 ? formatClock(seconds) : formatNumber(seconds)}</b>
    </div>
  );
}
