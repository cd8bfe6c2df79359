import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "./classes";

interface Props {
  class: string;
  /** Once given, these words take the row's place at the row's height, so that nothing below it moves. */
  gone?: string;
  children?: ComponentChildren;
}

export function SteadyRow({ gone, children, ...props }: Props) {
  const ref = useRef<HTMLLIElement>(null);
  const blockSize = gone ? ref.current?.getBoundingClientRect().height : undefined;
  return (
    <li
      ref={ref}
      class={classes(props.class, gone && "gone muted small")}
      style={{ blockSize: blockSize && `${blockSize}px` }}
    >
      {gone ?? children}
    </li>
  );
}
