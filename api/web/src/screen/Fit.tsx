import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "@/ui/classes";

const SMALLEST = 0.2;

interface Props {
  /** Changes whenever the children may need another size. */
  content: string;
  class?: string;
  children: ComponentChildren;
}

/** Nobody scrolls a projector, so this shrinks its text until it all fits. Size the children in em. */
export function Fit({ content, children, ...props }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const fit = () => {
      for (let scale = 1; scale > SMALLEST; scale *= 0.95) {
        box.style.setProperty("--fit", String(scale));
        if (box.scrollHeight <= box.clientHeight + 1) break;
      }
    };
    fit();
    document.fonts.ready.then(fit);
    window.addEventListener("resize", fit);
    // A count that gains a digit can wrap a line. Resizing inside the observer's own callback would be an error.
    const growth = new ResizeObserver(() => {
      if (box.scrollHeight > box.clientHeight + 1) requestAnimationFrame(fit);
    });
    for (const child of box.children) growth.observe(child);
    return () => {
      growth.disconnect();
      window.removeEventListener("resize", fit);
    };
  }, [content]);
  return (
    <div ref={ref} class={classes("fit", props.class)}>
      <div>{children}</div>
    </div>
  );
}
