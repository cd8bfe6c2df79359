import { signal } from "@preact/signals";
import { describe, hasCode } from "@/core/errors";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { type Answer, ownAnswers } from "@/phone/seat";
import { Notice } from "@/ui/Notice";

type Progress = { step: "sending" | "retrying" } | { step: "failed"; problem: string };

// Kept outside components, so that a submission outlasts a change of tab.
const progressById = signal<Record<string, Progress | undefined>>({});

export interface Ballot<T> {
  /** Whether the server has acknowledged an answer. */
  saved: boolean;
  /** That answer, if this device or the server still knows it. */
  value: T | undefined;
  busy: boolean;
  progress: Progress | undefined;
  /** Resolves to whether the answer was saved. Pass `onRetry` on to live.submit. */
  cast(value: T, send: (seq: number, onRetry: () => void) => Promise<unknown>): Promise<boolean>;
}

/** This person's answer to one activity. `known` is what the snapshot's `you` says of it. */
export function useBallot<T>(id: string, known: Answer<T> | undefined): Ballot<T> {
  const live = useLive();
  const memory = ownAnswers(live.room);
  const remembered = memory.value?.[id] as Answer<T> | undefined;
  const serverIsNewer = known?.value !== undefined && known.seq >= (remembered?.seq ?? 0);
  const progress = progressById.value[id];

  const report = (next: Progress | undefined) => {
    progressById.value = { ...progressById.value, [id]: next };
  };
  const remember = (answer: Answer<T>) => memory.set({ ...memory.value, [id]: answer });

  const cast: Ballot<T>["cast"] = async (value, send) => {
    const seq = Math.max(known?.seq ?? 0, remembered?.seq ?? 0) + 1;
    report({ step: "sending" });
    try {
      await send(seq, () => report({ step: "retrying" }));
      remember({ value, seq });
    } catch (error) {
      const answeredBefore = hasCode(error, "already_voted");
      // Either this very answer before a lost reply, or another tab's: seq 0 lets the server's word win.
      if (answeredBefore && !memory.value?.[id]) remember({ value, seq: 0 });
      if (answeredBefore || hasCode(error, "stale_vote")) await live.refreshYou().catch(() => {});
      if (!answeredBefore) {
        report({ step: "failed", problem: describe(error) });
        return false;
      }
    }
    report(undefined);
    return true;
  };

  return {
    saved: Boolean(known ?? remembered),
    value: serverIsNewer ? known.value : remembered?.value,
    busy: progress !== undefined && progress.step !== "failed",
    progress,
    cast,
  };
}

/** Says "saved" only once the server has. */
export function Receipt<T>({ ballot, editing }: { ballot: Ballot<T>; editing: boolean }) {
  const { progress, saved } = ballot;
  return (
    <div class="receipt" role="status">
      {progress?.step === "failed" && (
        <Notice tone="bad">{t("Not saved. {reason}", { reason: progress.problem })}</Notice>
      )}
      {progress?.step === "retrying" && (
        <Notice tone="warn" busy>
          {t("Still sending. Keep this page open.")}
        </Notice>
      )}
      {saved && !progress && !editing && <Notice tone="good">{t("Your answer is saved")}</Notice>}
    </div>
  );
}
