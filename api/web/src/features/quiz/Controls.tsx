import { ArrowRight, Eye, Flag, Pause, Play, SkipForward, Trophy } from "lucide";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { useJustChanged } from "@/ui/hooks";
import { useShortcuts } from "@/ui/shortcuts";
import { ExtendButton } from "../activity/ExtendButton";
import type { Game } from "./game";

const EXTEND_SECONDS = 15;
/** A press this soon after the game moved on was meant for the step before. */
const REACTION_MS = 600;

/** The buttons that run a game, for its host and its runner. */
export function Controls({ game }: { game: Game }) {
  const live = useLive();
  const { id, step, phase, paused, deadline, result } = game;
  const resting = useJustChanged(step, REACTION_MS);
  const advance = () => live.call("quiz.advance", { id, step });
  // One button through the whole game, so that the keyboard's focus stays on it.
  const next = {
    lobby: { label: t("Start the game"), icon: Play, run: () => live.call("quiz.start", { id }) },
    lead: { label: t("Open answers"), icon: ArrowRight, run: advance },
    question: { label: t("Show the result"), icon: Eye, run: advance },
    result: result?.last
      ? { label: t("Show the podium"), icon: Trophy, run: advance }
      : { label: t("Next question"), icon: ArrowRight, run: advance },
    finished: undefined,
  }[phase];
  useShortcuts(next ? [{ shortcut: "Alt+Enter", run: () => resting || next.run() }] : []);
  if (!next) return null;

  const timed = paused || deadline !== undefined;
  const finish = () =>
    confirmThen({
      title: t("End the game now?"),
      text: t("An open question is scored, the rest are left out, and the podium is shown."),
      action: t("End game"),
      run: () => live.call("quiz.finish", { id }),
    });
  return (
    <>
      <Button variant="primary" icon={next.icon} shortcut="Alt+Enter" resting={resting} onClick={next.run}>
        {next.label}
      </Button>
      {timed && (
        <Button icon={paused ? Play : Pause} onClick={() => live.call(paused ? "quiz.resume" : "quiz.pause", { id })}>
          {paused ? t("Resume") : t("Pause")}
        </Button>
      )}
      {timed && <ExtendButton command="quiz.extend" id={id} seconds={EXTEND_SECONDS} />}
      {(phase === "lead" || phase === "question") && (
        <Button icon={SkipForward} resting={resting} onClick={() => live.call("quiz.skip", { id, step })}>
          {t("Skip")}
        </Button>
      )}
      {phase !== "lobby" && (
        <Button variant="quiet" icon={Flag} onClick={finish}>
          {t("End game")}
        </Button>
      )}
    </>
  );
}
