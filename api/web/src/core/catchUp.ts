import { useEffect, useMemo, useRef } from "preact/hooks";
import { isTemporary } from "./errors";

/**
 * Returns a function that asks for `read` to be run: soon, but never twice within `gapMs`, however often it is asked.
 * It is for what a snapshot has no room for. A read that fails for the moment is tried again.
 */
export function useCatchUp(read: () => Promise<unknown>, gapMs: number): () => void {
  const latest = useRef(read);
  latest.current = read;
  const pacer = useMemo(() => {
    let [wanted, resting, stopped] = [false, false, false];
    async function run() {
      resting = wanted && !stopped;
      if (!resting) return;
      wanted = false;
      await latest.current().catch((error) => {
        wanted ||= isTemporary(error);
      });
      // Spread out, so that a hall does not read in step.
      setTimeout(run, gapMs * (1 + Math.random() / 2));
    }
    return {
      ask() {
        wanted = true;
        if (!resting) run();
      },
      stop() {
        stopped = true;
      },
    };
  }, [gapMs]);
  useEffect(() => pacer.stop, [pacer]);
  return pacer.ask;
}
