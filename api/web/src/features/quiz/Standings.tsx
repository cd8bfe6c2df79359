import { Flame, Heart } from "lucide";
import type { ComponentChildren } from "preact";
import { formatNumber, plural, t } from "@/core/i18n";
import { Icon } from "@/ui/Icon";
import { Badge } from "@/ui/Notice";
import type { Place } from "./game";
import { nameOf } from "./words";
import "./tile.css";

const NOTABLE_STREAK = 3;

interface Props {
  places: Place[];
  /** The viewer, whose line stands out. */
  me?: string;
  /** Draws a score, if a plain number will not do. */
  score?(place: Place): ComponentChildren;
}

export function Standings({ places, me, score }: Props) {
  const before = [...places].sort((a, b) => b.score - b.gained - (a.score - a.gained));
  return (
    <ol class="standings" aria-label={t("Leaderboard")}>
      {places.map((place, index) => (
        <li
          key={place.participant}
          data-rank={place.rank}
          aria-current={place.participant === me}
          style={{ "--climbed": before.indexOf(place) - index }}
        >
          <b class="numeric muted">{formatNumber(place.rank)}</b>
          <span class="grow truncate">
            <bdi>{nameOf(place)}</bdi>
          </span>
          {place.streak >= NOTABLE_STREAK && <Streak length={place.streak} />}
          <Lives {...place} />
          <b class="numeric">{score?.(place) ?? formatNumber(place.score)}</b>
        </li>
      ))}
    </ol>
  );
}

function Streak({ length }: { length: number }) {
  return (
    <Badge tone="warn" icon={Flame}>
      <span aria-hidden="true">{formatNumber(length)}</span>
      <span class="sr-only">{t("{n} in a row", { n: length })}</span>
    </Badge>
  );
}

/** Draws nothing outside survival. */
export function Lives({ lives, out }: { lives?: number; out?: boolean }) {
  if (out) return <Badge>{t("Out")}</Badge>;
  if (!lives) return null;
  return (
    <b class="row lives numeric" role="img" aria-label={plural(lives, "{n} life", "{n} lives")}>
      <Icon of={Heart} />
      {formatNumber(lives)}
    </b>
  );
}
