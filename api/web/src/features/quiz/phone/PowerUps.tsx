import { ChevronsUp, Scissors, Shield } from "lucide";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { Button } from "@/ui/Button";
import { Badge } from "@/ui/Notice";
import type { Game, Own, PowerUp, Prompt } from "../game";

const ICONS = { fifty_fifty: Scissors, double: ChevronsUp, shield: Shield };

function nameOf(powerUp: PowerUp): string {
  return { fifty_fifty: t("Fifty-fifty"), double: t("Double points"), shield: t("Shield") }[powerUp];
}

export function PowerUps({ game, prompt, own }: { game: Game; prompt: Prompt; own: Own }) {
  const live = useLive();
  const { powerUps = [], active = [] } = own;
  const held = [...new Set(powerUps)].filter((powerUp) => !active.includes(powerUp));
  if (held.length + active.length === 0) return null;

  async function spend(powerUp: PowerUp) {
    const mine = await live.submit("quiz.powerUp", { quiz: game.id, question: game.question, powerUp });
    live.update(({ quiz, you }) => (quiz?.step === game.step ? { you: { ...you, quiz: mine } } : {}));
  }

  return (
    <fieldset class="row wrap" aria-label={t("Power-ups")}>
      {held.map((powerUp) => (
        <Button
          key={powerUp}
          icon={ICONS[powerUp]}
          disabled={game.paused || (powerUp === "fifty_fifty" && (prompt.options?.length ?? 0) < 3)}
          onClick={() => spend(powerUp)}
        >
          {nameOf(powerUp)}
        </Button>
      ))}
      <span class="row wrap" role="status">
        {active.map((powerUp) => (
          <Badge key={powerUp} tone="good" icon={ICONS[powerUp]}>
            {t("{powerUp} is on", { powerUp: nameOf(powerUp) })}
          </Badge>
        ))}
      </span>
    </fieldset>
  );
}

/** Between questions: what there is to spend. */
export function HeldPowerUps({ own: { powerUps = [] } }: { own: Own }) {
  if (powerUps.length === 0) return null;
  return (
    <p class="row wrap">
      <span class="muted small">{t("Your power-ups")}</span>
      {powerUps.map((powerUp, index) => (
        <Badge key={index} tone="accent" icon={ICONS[powerUp]}>
          {nameOf(powerUp)}
        </Badge>
      ))}
    </p>
  );
}
