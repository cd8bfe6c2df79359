/** Doubles from half a second, and is spread out so that a hall does not retry in step. */
export function backoffMs(attempt: number, maxMs = 8000): number {
  return Math.min(maxMs, 500 * 2 ** attempt) * (0.5 + Math.random() / 2);
}

/** Calls back when the device wakes or finds a network. Returns a function that stops listening. */
export function onWake(callback: () => void): () => void {
  const wake = () => {
    if (!document.hidden) callback();
  };
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  return () => {
    document.removeEventListener("visibilitychange", wake);
    window.removeEventListener("online", wake);
  };
}

/** Waits before a retry, but no longer than until the device wakes. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, ms);
    const stopListening = onWake(done);
    function done() {
      clearTimeout(timer);
      stopListening();
      resolve();
    }
  });
}
