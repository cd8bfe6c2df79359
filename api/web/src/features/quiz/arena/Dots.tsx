import { useLayoutEffect, useRef } from "preact/hooks";
import type { Prompt } from "../game";
import { lookOf } from "../Tile";
import { moves } from "./crowd";
import { FLOOR_SIZE, Painter, type Self } from "./paint";
import "./floor.css";

export type Zone = NonNullable<Prompt["zones"]>[number];

/** Lays an option's tile over its part of the floor. */
export function zoneStyle({ x, y, width, height }: Zone, index: number) {
  const percent = (length: number) => `${(length * 100) / FLOOR_SIZE}%`;
  return { ...lookOf(index), left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

/** Everyone's dots. It goes in a .floor, over the zones. */
export function Dots({ self }: { self?: Self }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(undefined);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = new Painter(canvas.current);
    const resizing = new ResizeObserver(() => made.wake());
    const unsubscribe = moves.subscribe(() => made.wake());
    resizing.observe(canvas.current);
    painter.current = made;
    return () => {
      unsubscribe();
      resizing.disconnect();
      made.stop();
    };
  }, []);
  useLayoutEffect(() => {
    if (painter.current) painter.current.self = self;
    painter.current?.wake();
  });
  return <canvas ref={canvas} />;
}
