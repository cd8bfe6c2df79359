import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

let queue = Promise.resolve();

const painted = () => new Promise<void>((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Draws changes to its children in a frame of their own, so that several costly ones don't add up to a stall. */
export function OwnFrame({ children }: { children: ComponentChildren }) {
  const [shown, show] = useState(children);
  useEffect(() => {
    let latest = true;
    queue = queue.then(() => {
      if (!latest) return undefined;
      show(children);
      return painted();
    });
    return () => {
      latest = false;
    };
  }, [children]);
  return shown;
}
