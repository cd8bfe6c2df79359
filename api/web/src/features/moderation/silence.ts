import { plural, t } from "@/core/i18n";
import type { Snapshot } from "@/core/types";

/** Why this person cannot write just now. This only explains; the server does the refusing. */
export function whySilenced({ room, you }: Snapshot): string | undefined {
  if (you.room?.muted) return t("A moderator has muted you. You can still read and vote.");
  if (room.controls.paused && you.role === "participant") return t("New questions and messages are paused.");
  return undefined;
}

export function slowModeHint({ room }: Snapshot): string {
  const { slowSeconds } = room.controls;
  return slowSeconds ? plural(slowSeconds, "Slow mode: one every second.", "Slow mode: one every {n} seconds.") : "";
}
