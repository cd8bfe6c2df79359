import { formatNumber, plural } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Fit } from "@/screen/Fit";
import { Lobby } from "@/screen/Lobby";
import { JoinRail } from "@/screen/Stage";
import { Badge } from "@/ui/Notice";
import { usePages } from "@/ui/pages";
import type { Game } from "../game";
import { nameOf, rulesOf } from "../words";
import { Floor } from "./Floor";

const MOST_NAMES = 30;

/** The lobby: how to join, the rules, and who has come. */
export function Gathering({ game }: { game: Game }) {
  const { online } = useSnapshot().room;
  const bill = (
    <header class="bill">
      <Fit content={game.title} class="bill-title">
        <h1 dir="auto">{game.title}</h1>
      </Fit>
      <p class="row wrap">
        {rulesOf(game).map((rule) => (
          <Badge key={rule} tone="accent">
            {rule}
          </Badge>
        ))}
      </p>
    </header>
  );
  if (!game.settings.arena) {
    return (
      <div class="gathering">
        {bill}
        <Lobby />
        <Arrivals game={game} />
      </div>
    );
  }
  return (
    <>
      <main>
        {bill}
        <div class="round">
          <Floor />
        </div>
      </main>
      <JoinRail>
        <p class="stage-count">
          <strong class="numeric">{formatNumber(online)}</strong>
          <span class="muted">{plural(online, "player", "players")}</span>
        </p>
      </JoinRail>
    </>
  );
}

function Arrivals({ game: { id } }: { game: Game }) {
  const live = useLive();
  const few = Math.min(MOST_NAMES, useSnapshot().room.seats);
  const players = usePages((after) => live.call("quiz.standings", { id, after }), [few], true);
  return (
    <ul class="arrivals">
      {players.items.slice(0, MOST_NAMES).map((place) => (
        <li key={place.participant} class="truncate" dir="auto">
          {nameOf(place)}
        </li>
      ))}
    </ul>
  );
}
