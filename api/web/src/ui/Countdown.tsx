import { useEffect, useState } from "preact/hooks";
import { serverNow } from "@/core/clock";
import { formatClock, t } from "@/core/i18n";
import { classes } from "./classes";

/** Whole seconds until a time on the server's clock. */
export function useSecondsLeft(deadline: number): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, deadline - serverNow());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => redraw((n) => n + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function Countdown({ from, until }: { from: number; until: number }) {
  const seconds = useSecondsLeft(until);
  const share = Math.min(1, (seconds * 1000) / (until - from));
  return (
    <span class={classes("badge countdown numeric", seconds <= 10 ? "warn" : "accent")} role="timer">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9" opacity="0.25" />
        <circle cx="12" cy="12" r="9" pathLength="1" stroke-dasharray={`${share} 1`} transform="rotate(-90 12 12)" />
      </svg>
      <span class="sr-only">{t("Time left")}</span>
      {formatClock(seconds)}
    </span>
  );
}
