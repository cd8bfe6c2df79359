import { type ReadonlySignal, signal } from "@preact/signals";

export interface Stored<T> extends ReadonlySignal<T | undefined> {
  set(value: T | undefined): void;
}

const opened = new Map<string, unknown>();

type Area = "localStorage" | "sessionStorage";

/** A value that outlives a reload and, in localStorage, is shared by tabs. Where storage is refused it lasts for the page. */
export function stored<T>(name: string, area: Area = "localStorage"): Stored<T> {
  const key = `plenum.${name}`;
  if (!opened.has(key)) opened.set(key, open<T>(key, area));
  return opened.get(key) as Stored<T>;
}

function open<T>(key: string, area: Area): Stored<T> {
  const current = signal(read<T>(key, area));
  window.addEventListener("storage", (event) => {
    if (event.key === key) current.value = read<T>(key, area);
  });
  return Object.assign(current, {
    set(value: T | undefined) {
      current.value = value;
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // Blocked or full: the signal still holds the value.
      }
    },
  });
}

function read<T>(key: string, area: Area): T | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
