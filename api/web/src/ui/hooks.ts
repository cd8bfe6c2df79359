import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Runs work one at a time, so that a double click does it once. */
export function useAction(work: () => unknown, onError: (error: unknown) => void) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    if (running.current) return;
    running.current = true;
    try {
      const result = work();
      if (result instanceof Promise) {
        setBusy(true);
        await result;
      }
    } catch (error) {
      onError(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy };
}

/** An object being edited in a form, and a function that changes some of its fields. */
export function useFields<T extends object>(initial: T): [T, (change: Partial<T>) => void] {
  const [fields, setFields] = useState(initial);
  return [fields, (change) => setFields((current) => ({ ...current, ...change }))];
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Plenum` : "Plenum";
  }, [title]);
}

/** Scrolls a positioned list to its current entry. Not by scrollIntoView, which would move the whole page too. */
export function useCurrentInView(current: unknown) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const entry = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box || !entry) return;
    const lowest = entry.offsetTop + entry.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(entry.offsetTop, Math.max(lowest, box.scrollTop));
  }, [current]);
  return list;
}

/** A value that follows another at most once in `gapMs`: at once after a quiet spell, and always ending on the latest. */
export function usePaced<T>(value: T, gapMs: number): T {
  const [, redraw] = useState(0);
  const shown = useRef({ value, at: Number.NEGATIVE_INFINITY });
  const wait = shown.current.at + gapMs - performance.now();
  if (wait <= 0 && value !== shown.current.value) shown.current = { value, at: performance.now() };
  useEffect(() => {
    if (value === shown.current.value) return;
    const timer = setTimeout(() => redraw((n) => n + 1), wait);
    return () => clearTimeout(timer);
  });
  return shown.current.value;
}

/** Whether a value has changed within the last `ms`. */
export function useJustChanged(value: unknown, ms: number): boolean {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return value !== settled;
}
