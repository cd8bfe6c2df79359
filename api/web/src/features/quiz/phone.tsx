import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import type { PhoneFeature } from "@/phone/feature";
import { Button } from "@/ui/Button";
import { lazy } from "@/ui/lazy";
import { CrowdKeeper } from "./arena/crowd";
import { isUnderWay, reducers } from "./game";

const Play = lazy(async () => (await import("./phone/Play")).Play);
const PublicRooms = lazy(async () => (await import("./phone/PublicRooms")).PublicRooms);

/** The game whose podium this person has closed. */
const left = signal("");

export const quiz: PhoneFeature = {
  reducers,
  Overlay: CrowdKeeper,
  takeover({ quiz: game, polls, questions }) {
    if (!game || game.id === left.value) return undefined;
    const displaced = [...polls, ...questions].some(
      ({ openedAt = 0, status }) => openedAt > game.since && (status === "open" || game.phase === "finished"),
    );
    return (
      (isUnderWay(game) || !displaced) && <Play key={game.id} game={game} onLeave={() => (left.value = game.id)} />
    );
  },
  summons({ quiz: game, you }) {
    if (!game || game.phase === "result") return undefined;
    // Those who are out are left to chat until the podium.
    return you.quiz?.out && isUnderWay(game) ? undefined : `${game.id} ${game.question} ${game.phase}`;
  },
  BelowJoin() {
    const [open, setOpen] = useState(false);
    return open ? (
      <PublicRooms />
    ) : (
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t("Browse public rooms")}
      </Button>
    );
  },
};
