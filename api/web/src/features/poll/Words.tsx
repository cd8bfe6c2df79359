import { useMemo, useState } from "preact/hooks";
import { formatNumber, t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { Schemas } from "@/core/types";
import { classes } from "@/ui/classes";
import { OwnFrame } from "@/ui/OwnFrame";
import { toastError } from "@/ui/toast";
import { useSteadyCloud } from "./Cloud";
import type { Poll } from "./poll";

/** Every word on the projector, for the host to remove or restore. */
export function Words({ poll }: { poll: Poll }) {
  const cloud = useSteadyCloud(poll);
  const chips = useMemo(() => cloud && <Chips id={poll.id} cloud={cloud} />, [poll.id, cloud]);
  return <OwnFrame key={poll.id}>{chips}</OwnFrame>;
}

function Chips({ id, cloud: { words, removed = [] } }: { id: string; cloud: Schemas["PollCloud"] }) {
  const live = useLive();
  const latest = [...words, ...removed].sort((a, b) => a.text.localeCompare(b.text));
  // The list holds still under the pointer, so that a click removes the word that it was aimed at.
  const [held, hold] = useState<typeof latest>();
  if (latest.length === 0) return null;
  return (
    <section class="stack tight">
      <h3 class="muted small">{t("Remove a word to take it off the projector and the phones")}</h3>
      <ul class="row wrap word-chips" onPointerEnter={() => hold(latest)} onPointerLeave={() => hold(undefined)}>
        {(held ?? latest).map(({ text: word, count }) => {
          const gone = removed.some(({ text }) => text === word);
          return (
            <li key={word}>
              <button
                type="button"
                data-count={formatNumber(count)}
                class={classes("word-chip", gone && "removed")}
                aria-label={gone ? t("Restore {word}", { word }) : t("Remove {word}", { word })}
                onClick={() => live.call(gone ? "poll.restoreWord" : "poll.removeWord", { id, word }).catch(toastError)}
              >
                <bdi>{word}</bdi>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
