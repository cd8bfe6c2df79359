import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useLive } from "@/core/live";
import type { Snapshot } from "@/core/types";

export interface Dot {
  x: number;
  y: number;
  /** Eliminated. */
  ghost?: boolean;
}

// Kept outside the snapshot: moves come 40 times a second, and only a canvas needs them.
export const dots = new Map<number, Dot>();
export const names = new Map<number, string>();
/** Rises with each batch of moves. */
export const moves = signal(0);

function place(triples: number[] = [], ghost = false) {
  for (let at = 0; at < triples.length; at += 3) {
    const [slot = 0, x = 0, y = 0] = triples.slice(at, at + 3);
    dots.set(slot, { x, y, ghost });
  }
}

function take(floor: Snapshot["arena"], own: Snapshot["you"]["arena"], full = floor?.full) {
  if (full) dots.clear();
  place(floor?.dots);
  place(own?.ghosts, true);
  for (const { slot, name } of floor?.names ?? []) names.set(slot, name);
  moves.value++;
}

/** Follows the floor from the first snapshot on, even before the arena's code has loaded. */
export function CrowdKeeper() {
  const live = useLive();
  useLayoutEffect(() => {
    const restart = (state?: Snapshot) => take(state?.arena, state?.you.arena, true);
    restart(live.state.peek());
    return live.listen((event) => {
      if (event.type === "room.snapshot") restart(event.data);
      if (event.type === "quiz.moves") take(event.data, event.you as Snapshot["you"]["arena"]);
      if (event.type === "quiz.updated" && event.data.phase === "finished") restart();
    });
  }, [live]);
  return null;
}
