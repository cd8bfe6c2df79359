import { letterOf } from "@/core/i18n";
import { Rich } from "@/ui/rich/Rich";
import "./tile.css";

// The same in both themes, so that a phone matches the wall. Each holds 4.5:1 with white.
const COLOURS = ["#d21f4b", "#1668d9", "#a85d00", "#12803f", "#8b34d1", "#067a85", "#c02690", "#55618a"];

const SHAPES = [
  "circle(47%)",
  "polygon(50% 0,100% 50%,50% 100%,0 50%)",
  "inset(9% round 12%)",
  "polygon(25% 6%,75% 6%,100% 50%,75% 94%,25% 94%,0 50%)",
  "polygon(50% 0,100% 38%,81% 96%,19% 96%,0 38%)",
];

/** Gives an option's tile its colour, and its mark its shape. */
export function lookOf(index: number) {
  return { "--answer": COLOURS[index % COLOURS.length], "--shape": SHAPES[index % SHAPES.length] };
}

export function Mark({ index }: { index: number }) {
  return <b class="mark">{letterOf(index)}</b>;
}

export function Option({ index, text }: { index: number; text: string }) {
  return (
    <>
      <Mark index={index} />
      <span class="grow prose">
        <bdi>
          <Rich text={text} />
        </bdi>
      </span>
    </>
  );
}

/** Whether options are too many or too long to stand in large tiles. */
export function isWordy(options: string[]): boolean {
  return options.length > 6 || options.some((text) => text.length > 36);
}
