import { Gamepad2, Trophy, X } from "lucide";
import { plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { isOwner } from "@/host/access";
import { StageButton } from "@/host/room/StageButton";
import { Button } from "@/ui/Button";
import { Checkbox, Select } from "@/ui/Form";
import { Badge, Empty, Notice } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { Rich } from "@/ui/rich/Rich";
import { toastError } from "@/ui/toast";
import { Clock } from "../Clock";
import { Controls } from "../Controls";
import { Distribution } from "../Distribution";
import { type Game, isUnderWay } from "../game";
import { Picture } from "../Picture";
import { Standings } from "../Standings";
import { instructionOf, nameOf, progressOf, rulesOf, tollOf } from "../words";

export function Console({ game }: { game: Game }) {
  const live = useLive();
  const { id, phase, prompt, leaderboard } = game;
  const dismiss = () => live.call("quiz.dismiss", { id });
  const phases = {
    lobby: t("Lobby"),
    lead: t("Lead-in"),
    question: t("Answering"),
    result: t("Result"),
    finished: t("Finished"),
  };
  return (
    <div class="quiz-console">
      <section class="card stack panel">
        <div class="row wrap">
          <Badge tone={phase === "question" ? "good" : "accent"}>{phases[phase]}</Badge>
          <p class="muted small grow truncate">
            {prompt && `${progressOf(game)} · `}
            <bdi>{game.title}</bdi>
          </p>
          <Clock game={game} />
        </div>
        <div class="row wrap panel-controls">
          <Controls game={game} />
          {!isUnderWay(game) && <StageButton item={id} />}
          {phase === "lobby" && (
            <Button variant="quiet" icon={X} onClick={dismiss}>
              {t("Cancel the game")}
            </Button>
          )}
          {phase === "finished" && (
            <Button variant="primary" icon={X} onClick={dismiss}>
              {t("Close the podium")}
            </Button>
          )}
        </div>
        <Present game={game} />
      </section>
      <div class="stack">
        {leaderboard.length > 0 && (
          <section class="card stack tight">
            <h2>{t("Leaderboard")}</h2>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <div class="console-standings" tabIndex={0}>
              <Standings places={leaderboard} />
            </div>
          </section>
        )}
        {phase !== "finished" && isOwner(live) && <HandOver game={game} />}
      </div>
    </div>
  );
}

function Present({ game }: { game: Game }) {
  const { online } = useSnapshot().room;
  const { prompt, result, leaderboard, answered, alive } = game;
  if (game.phase === "lobby") {
    const title = plural(online, "{n} player is waiting", "{n} players are waiting");
    return <Empty icon={Gamepad2} title={title} text={rulesOf(game).join(" · ")} />;
  }
  if (!prompt) {
    const winners = leaderboard.filter(({ rank }) => rank === 1);
    const title =
      winners.length > 1
        ? t("A tie for first place")
        : winners[0]
          ? t("{name} wins", { name: nameOf(winners[0]) })
          : t("The game is over");
    return <Empty icon={Trophy} title={title} text={t("Close the podium to go back to the room, or to play again.")} />;
  }
  const toll = result && tollOf(result);
  return (
    <>
      <h2 class="prose" dir="auto">
        <Rich text={prompt.title} />
      </h2>
      <Picture prompt={prompt} />
      <p class="muted">
        {result
          ? t("{n} of {players} right", { n: result.stats.right, players: result.stats.players })
          : `${instructionOf(prompt)} · ${t("{n} of {players} answered", { n: answered, players: Math.max(alive, answered) })}`}
      </p>
      <Distribution prompt={prompt} result={result} />
      {toll && <Notice tone="warn">{toll}</Notice>}
      {result?.explanation && (
        <p class="prose" dir="auto">
          <Rich text={result.explanation} />
        </p>
      )}
    </>
  );
}

function HandOver({ game: { id, runner = "", runnerName = "", autoPass, phase } }: { game: Game }) {
  const live = useLive();
  const people = usePages(
    (after) => live.call("room.participants", { room: live.room, after }),
    [phase === "lobby"],
    true,
  );
  const candidates = people.items.filter((person) => person.id !== runner && !person.banned);
  if (runner) candidates.unshift({ id: runner, name: runnerName, online: true });
  const save = (participant: string, autoPass: boolean) =>
    live.call("quiz.runner", { id, participant: participant || undefined, autoPass }).catch(toastError);
  return (
    <section class="card stack">
      <h2>{t("Hand over")}</h2>
      <Select
        label={t("Who else runs the game")}
        hint={t("They get these controls on their phone, and never the answers.")}
        value={runner}
        options={[
          ["", t("Nobody")],
          ...candidates.map(({ id, name }): [string, string] => [id, nameOf({ name, participant: id })]),
        ]}
        onChange={(participant) => save(participant, autoPass)}
      />
      <More pages={people} />
      <Checkbox
        label={t("Pass it on if I leave")}
        hint={t("A connected player takes over when no host is here.")}
        value={autoPass}
        onChange={(on) => save(runner, on)}
      />
    </section>
  );
}
