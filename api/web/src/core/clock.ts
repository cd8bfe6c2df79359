let offset = 0;

/** Phone clocks are minutes off, so every message that carries the server's time corrects ours. */
export function syncClock(serverMs: number): void {
  offset = serverMs - Date.now();
}

export function serverNow(): number {
  return Date.now() + offset;
}
