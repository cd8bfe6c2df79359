/** Drawing rests for this many times as long as it took, up to a limit that also ends the wait of a hidden page. */
const REST = 3;
const LONGEST_MS = 500;

/**
 * Returns a function that asks for `draw`. A quick device draws every time. A slow one merges
 * the requests that come while it rests, and so keeps time for its animations and its user.
 */
export function asFramesAllow(draw: () => void): () => void {
  let [wanted, resting] = [false, false];

  function run() {
    resting = wanted;
    if (!wanted) return;
    wanted = false;
    const start = performance.now();
    const timer = setTimeout(() => {
      cancelAnimationFrame(frame);
      run();
    }, LONGEST_MS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      // A timer set in a frame's callback fires once that frame is laid out and painted.
      setTimeout(() => setTimeout(run, Math.min(LONGEST_MS, (performance.now() - start) * REST)));
    });
    draw();
  }

  return () => {
    wanted = true;
    if (!resting) run();
  };
}
