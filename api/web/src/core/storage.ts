import { type ReadonlySignal, signal } from "@preact/signals";

export interface Stored<T> extends ReadonlySignal<T | undefined> {
  set(value: T | undefined): void;
}

const opened = new Map<string, unknown>();

/** A value that outlives a reload and is shared by tabs. Where storage is refused it lasts for the page. */
export function stored<T>(name: string): Stored<T> {
  const key = `plenum.${name}`;
  if (!opened.has(key)) opened.set(key, open<T>(key));
  return opened.get(key) as Stored<T>;
}

function open<T>(key: string): Stored<T> {
  const current = signal(read<T>(key));
  window.addEventListener("storage", (event) => {
    if (event.key === key) current.value = read<T>(key);
  });
  return Object.assign(current, {
    set(value: T | undefined) {
      current.value = value;
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Blocked or full: the signal still holds the value.
      }
    },
  });
}

function read<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
