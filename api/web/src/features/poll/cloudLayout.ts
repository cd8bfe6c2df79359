import type { Schemas } from "@/core/types";

type Word = Schemas["PollWord"];

/** A word's centre and font size. */
export interface Placed extends Word {
  x: number;
  y: number;
  size: number;
}

interface Box extends Placed {
  halfWidth: number;
  halfHeight: number;
  /** How far along the spiral it lies. */
  turn: number;
}

/** In units of the smallest word's font size. */
const LARGEST = 3.6;
const LONGEST = 18;
const GAP = 0.22;

const ruler = document.createElement("canvas").getContext("2d");

/** Packs words, the commonest first, along a spiral, and scales them to fill a box around (0, 0). */
export function layOut(words: Word[], width: number, height: number): Placed[] {
  if (!ruler || words.length === 0) return [];
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const most = Math.max(2, ...words.map(({ count }) => count));
  const boxes: Box[] = [];
  for (const word of words) {
    const length = ruler.measureText(word.text).width / 100;
    const earned = 1 + (LARGEST - 1) * ((word.count - 1) / (most - 1)) ** 0.7;
    const size = Math.min(earned, Math.max(1, LONGEST / length));
    const box = { ...word, size, x: 0, y: 0, turn: 0, halfWidth: (size * length) / 2 + GAP, halfHeight: size * 0.6 };
    boxes.push(settle(box, boxes, width / height));
  }
  const across = extentOf(boxes.map(({ x, halfWidth }) => [x, halfWidth]));
  const down = extentOf(boxes.map(({ y, halfHeight }) => [y, halfHeight]));
  // The last limit keeps a lone word from filling the wall.
  const scale = Math.min(width / across.length, height / down.length, height / 10);
  return boxes.map(({ text, count, x, y, size }) => ({
    text,
    count,
    x: (x - across.middle) * scale,
    y: (y - down.middle) * scale,
    size: size * scale,
  }));
}

function settle(box: Box, others: Box[], aspect: number): Box {
  const overlaps = (other: Box) =>
    Math.abs(box.x - other.x) < box.halfWidth + other.halfWidth &&
    Math.abs(box.y - other.y) < box.halfHeight + other.halfHeight;
  // What blocked the last step usually blocks the next, which spares a search.
  let blocker = others.find(overlaps);
  // The inner half of the spiral so far is full.
  for (let turn = (others.at(-1)?.turn ?? 0) / 2; blocker; turn += 0.12) {
    box.turn = turn;
    box.x = 0.06 * turn * Math.cos(turn) * aspect;
    box.y = 0.06 * turn * Math.sin(turn);
    if (!overlaps(blocker)) blocker = others.find(overlaps);
  }
  return box;
}

function extentOf(spans: [middle: number, half: number][]) {
  const start = Math.min(...spans.map(([middle, half]) => middle - half));
  const end = Math.max(...spans.map(([middle, half]) => middle + half));
  return { middle: (start + end) / 2, length: end - start };
}
