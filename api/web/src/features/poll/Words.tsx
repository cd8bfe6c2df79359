import { Undo2, X } from "lucide";
import { useState } from "preact/hooks";
import { formatNumber, t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import type { Poll } from "./poll";

/** Every word on the projector, for the host to remove or restore. */
export function Words({ poll }: { poll: Poll }) {
  const live = useLive();
  const removed = poll.cloud?.removed ?? [];
  const latest = [...(poll.cloud?.words ?? []), ...removed].sort((a, b) => a.text.localeCompare(b.text));
  // The list holds still under the pointer, so that a click removes the word that it was aimed at.
  const [held, hold] = useState<typeof latest>();
  if (latest.length === 0) return null;
  return (
    <section class="stack tight">
      <h3 class="muted small">{t("Remove a word to take it off the projector and the phones")}</h3>
      <ul class="row wrap" onPointerEnter={() => hold(latest)} onPointerLeave={() => hold(undefined)}>
        {(held ?? latest).map(({ text: word, count }) => {
          const gone = removed.some(({ text }) => text === word);
          return (
            <li key={word} class={classes("word-chip", gone && "removed")}>
              <bdi>{word}</bdi>
              <span class="muted numeric">{formatNumber(count)}</span>
              <Button
                variant="quiet"
                icon={gone ? Undo2 : X}
                label={gone ? t("Restore {word}", { word }) : t("Remove {word}", { word })}
                onClick={() => live.call(gone ? "poll.restoreWord" : "poll.removeWord", { id: poll.id, word })}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
