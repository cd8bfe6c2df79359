import type { IconNode } from "lucide";
import { h } from "preact";
import { useMemo } from "preact/hooks";

/** Draws an icon of the lucide package. It is decoration: put words beside it. */
export function Icon({ of }: { of: IconNode }) {
  return useMemo(
    () => (
      <svg
        class="icon"
        viewBox="0 0 24 24"
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
        aria-hidden="true"
      >
        {of.map(([tag, attributes]) => h(tag, attributes))}
      </svg>
    ),
    [of],
  );
}

export function Logo() {
  return (
    <span class="logo">
      <img src="assets/icon.svg" alt="" />
      Plenum
    </span>
  );
}

export function Spinner() {
  return <span class="spinner" aria-hidden="true" />;
}
