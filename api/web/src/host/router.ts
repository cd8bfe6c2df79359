import { signal } from "@preact/signals";

const read = () => location.hash.split("/").slice(1).filter(Boolean);

/** The parts of the address after "#/". Routes live in the fragment, so the page works under any sub-path. */
export const route = signal(read());

window.addEventListener("hashchange", () => {
  route.value = read();
});

export function hrefOf(...parts: string[]): string {
  return `#/${parts.filter(Boolean).join("/")}`;
}

export function navigate(...parts: string[]): void {
  location.hash = hrefOf(...parts);
}
