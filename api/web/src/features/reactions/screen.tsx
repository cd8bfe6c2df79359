import { Hand } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, plural } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import type { ScreenFeature } from "@/screen/feature";
import { Icon } from "@/ui/Icon";
import { kinds, reducers } from "./reactions";
import "./screen.css";

const FLOAT_MS = 3500;
/** A storm is told by its count, and must not bury the slide. */
const MOST_AFLOAT = 24;

export const reactions: ScreenFeature = { reducers, Overlay };

interface Burst {
  id: number;
  emoji: string;
  count: number;
  floats: boolean;
  lane: number;
}

/** What the totals have grown by in the last few seconds. */
function useBursts(counts: Record<string, number> | undefined): Burst[] {
  const before = useRef(counts);
  const lastId = useRef(0);
  const [bursts, setBursts] = useState<Burst[]>([]);
  useEffect(() => {
    const added = kinds()
      .map(([kind, emoji]) => ({
        id: ++lastId.current,
        emoji,
        count: (counts?.[kind] ?? 0) - (before.current?.[kind] ?? 0),
        floats: bursts.filter(({ floats }) => floats).length < MOST_AFLOAT,
        lane: Math.random(),
      }))
      .filter(({ count }) => count > 0);
    before.current = counts;
    if (added.length === 0) return;
    setBursts((current) => [...current, ...added]);
    setTimeout(() => setBursts((current) => current.filter((burst) => !added.includes(burst))), FLOAT_MS);
  }, [counts]);
  return bursts;
}

function Overlay() {
  const { room, reactions, hands } = useSnapshot();
  const bursts = useBursts(reactions?.counts);
  if (!room.features.reactions) return null;
  return (
    <div class="cheers">
      {bursts.map(
        ({ id, emoji, floats, lane }) =>
          floats && (
            <span
              key={id}
              class="cheer"
              aria-hidden="true"
              style={{ "--lane": lane, animationDuration: `${FLOAT_MS}ms` }}
            >
              {emoji}
            </span>
          ),
      )}
      {kinds().map(([kind, emoji, name]) => {
        const count = bursts.reduce((sum, burst) => sum + (burst.emoji === emoji ? burst.count : 0), 0);
        return (
          count > 0 && (
            <p key={kind} class="row numeric">
              <span role="img" aria-label={name}>
                {emoji}
              </span>
              {formatNumber(count)}
            </p>
          )
        );
      })}
      {hands?.count ? (
        <p class="row numeric">
          <Icon of={Hand} />
          {plural(hands.count, "{n} hand up", "{n} hands up")}
        </p>
      ) : null}
    </div>
  );
}
