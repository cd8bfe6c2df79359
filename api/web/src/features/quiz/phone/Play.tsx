import { Eye, Gamepad2 } from "lucide";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { formatNumber, plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { editName } from "@/phone/Header";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Badge, Notice } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import { Walker } from "../arena/walker";
import { Clock } from "../Clock";
import { Controls } from "../Controls";
import type { Game, Own, Prompt } from "../game";
import { Picture } from "../Picture";
import { Lives } from "../Standings";
import { instructionOf, keyText, nameOf, progressOf, rulesOf, stakeOf } from "../words";
import { Answering } from "./Answering";
import { Arena } from "./Arena";
import { Finale, Outcome, verdictOf } from "./Outcome";
import { PowerUps } from "./PowerUps";
import "./play.css";

const NEWCOMER: Own = { score: 0, right: 0, streak: 0 };

export function Play({ game, onLeave }: { game: Game; onLeave(): void }) {
  const live = useLive();
  const { you } = useSnapshot();
  const own = you.quiz ?? NEWCOMER;
  const walker = useMemo(() => new Walker(live, game.id), [live, game.id]);
  const stage = useRef<HTMLDivElement>(null);
  const { phase, prompt, result } = game;
  const announcements = {
    lobby: game.title,
    lead: `${progressOf(game)}. ${prompt?.title}`,
    question: prompt && `${prompt.title} ${instructionOf(prompt)}`,
    result: prompt && result && `${verdictOf(own)} ${t("Right answer:")} ${keyText(prompt, result)}`,
    finished: t("The game is over"),
  };

  useLayoutEffect(() => {
    // Not while the game is hidden behind another tab.
    if (stage.current?.offsetParent) scrollTo(0, 0);
  }, [phase, game.question]);

  return (
    <>
      {prompt && (
        <div class="row play-bar">
          <b class="grow numeric" role="img" aria-label={progressOf(game)}>
            {formatNumber(game.question + 1)} / {formatNumber(game.questions)}
          </b>
          <Lives {...own} />
          <Badge>{plural(own.score, "{n} point", "{n} points")}</Badge>
          <Clock game={game} />
        </div>
      )}
      <div key={`${phase} ${game.question}`} ref={stage} class="stack grow play">
        {phase === "lobby" && <Lobby game={game} walker={walker} />}
        {phase === "lead" && prompt && <Lead prompt={prompt} />}
        {phase === "question" && prompt && <Asking game={game} prompt={prompt} own={own} walker={walker} />}
        {phase === "result" && prompt && result && <Outcome game={game} prompt={prompt} result={result} own={own} />}
        {phase === "finished" && <Finale game={game} own={own} onLeave={onLeave} />}
      </div>
      {game.runner && game.runner === you.room?.id && phase !== "finished" && (
        <section class="card stack tight">
          <h3>{t("You run this game")}</h3>
          <div class="row wrap">
            <Controls game={game} />
          </div>
        </section>
      )}
      <p class="sr-only" role="status">
        {game.paused ? t("Paused") : announcements[phase]}
      </p>
    </>
  );
}

function Lobby({ game, walker }: { game: Game; walker: Walker }) {
  const { you, room } = useSnapshot();
  const { id = "", name = "" } = you.room ?? {};
  const { arena } = game.settings;
  return (
    <>
      <div class={arena ? "hero" : "hero grow"}>
        {!arena && <Icon of={Gamepad2} />}
        <h2 dir="auto">{game.title}</h2>
        <p>{rulesOf(game).join(" · ")}</p>
        <b>{t("You play as {name}", { name: nameOf({ name, participant: id }) })}</b>
        {!name && <Button onClick={editName}>{t("Choose a name")}</Button>}
      </div>
      {arena && <Arena game={game} walker={walker} />}
      <Notice busy>
        {plural(room.online, "Waiting for the start, with {n} player", "Waiting for the start, with {n} players")}
      </Notice>
    </>
  );
}

function Lead({ prompt }: { prompt: Prompt }) {
  return (
    <div class="hero grow">
      <b>{[t("Get ready"), stakeOf(prompt)].filter(Boolean).join(" · ")}</b>
      <Title prompt={prompt} />
      <Picture prompt={prompt} />
      <p>{instructionOf(prompt)}</p>
    </div>
  );
}

function Title({ prompt: { title } }: { prompt: Prompt }) {
  return (
    <h2 class="prose" dir="auto" style={title.length > 120 ? { fontSize: "1.0625rem" } : undefined}>
      <Rich text={title} />
    </h2>
  );
}

function Asking({ game, prompt, own, walker }: { game: Game; prompt: Prompt; own: Own; walker: Walker }) {
  const box = useRef<HTMLElement>(null);

  // The keyboard starts at the question, where an option's letter chooses it.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, nav *, [tabindex='-1']")) box.current?.focus({ preventScroll: true });
  }, []);

  function chooseByKey({ key, altKey, ctrlKey, metaKey, repeat }: KeyboardEvent) {
    if (altKey || ctrlKey || metaKey || repeat || !/^[a-t1-9]$/i.test(key)) return;
    const index = Number(key) ? Number(key) - 1 : Number.parseInt(key, 36) - 10;
    box.current?.querySelectorAll<HTMLElement>("button.answer")[index]?.click();
  }

  return (
    <section ref={box} class="stack grow" tabIndex={-1} aria-label={progressOf(game)} onKeyDown={chooseByKey}>
      <Title prompt={prompt} />
      <Picture prompt={prompt} />
      {own.out && <Notice icon={Eye}>{t("You are out, and watching.")}</Notice>}
      {!own.out && <PowerUps game={game} prompt={prompt} own={own} />}
      {prompt.zones ? (
        <Arena game={game} own={own} walker={walker} />
      ) : (
        <Answering game={game} prompt={prompt} own={own} />
      )}
    </section>
  );
}
