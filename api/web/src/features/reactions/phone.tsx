import { Hand } from "lucide";
import { useState } from "preact/hooks";
import { hasCode } from "@/core/errors";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { PhoneFeature } from "@/phone/feature";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/toast";
import { type Kind, kinds, reducers } from "./reactions";
import "./phone.css";

export const reactions: PhoneFeature = { reducers, BelowFeed: Bar };

function Bar() {
  const live = useLive();
  const { room, you } = useSnapshot();
  const [sent, setSent] = useState<{ kind?: Kind; count: number }>({ count: 0 });
  if (!room.features.reactions) return null;
  const raised = you.hands?.raised ?? false;

  function react(kind: Kind) {
    setSent({ kind, count: sent.count + 1 });
    // A tap too many needs no scolding.
    live
      .call("reaction.send", { room: room.id, kind })
      .catch((error) => hasCode(error, "rate_limited") || toastError(error));
  }

  async function moveHand() {
    await live.submit(raised ? "hand.lower" : "hand.raise", { room: room.id });
    live.update(({ you }) => ({ you: { ...you, hands: { raised: !raised } } }));
  }

  return (
    <section class="reactions" aria-label={t("Reactions")}>
      <div>
        {kinds().map(([kind, emoji, name]) => (
          <button key={kind} type="button" aria-label={name} onClick={() => react(kind)}>
            {emoji}
            {sent.kind === kind && <span key={sent.count}>{emoji}</span>}
          </button>
        ))}
      </div>
      <Button icon={Hand} pressed={raised} onClick={moveHand}>
        {raised ? t("Your hand is up") : t("Raise hand")}
      </Button>
    </section>
  );
}
