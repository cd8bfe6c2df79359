import type { Schemas } from "@/core/types";

type Word = Schemas["PollWord"];

/** A word's centre and room, in units of the smallest font size. */
export interface Box {
  text: string;
  x: number;
  y: number;
  size: number;
  halfWidth: number;
  halfHeight: number;
}

const LARGEST = 3.6;
const LONGEST = 18;
const GAP = 0.22;
/** A word keeps its size until it has earned one that differs by this share. */
const SLACK = 0.1;

const ruler = document.createElement("canvas").getContext("2d");

/**
 * Packs words, the commonest first, along a spiral around (0, 0). Those in `earlier` stay where they were unless a
 * commoner neighbour has grown over them: moving a hundred words at once costs a slow computer several frames.
 */
export function layOut(words: Word[], aspect: number, earlier: Box[]): Box[] {
  if (!ruler) return [];
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const most = Math.max(2, ...words.map(({ count }) => count));
  // All are packed anew once a word is half as common again as the one at the centre.
  const central = words.find(({ text }) => text === earlier[0]?.text);
  const places = new Map(central && central.count * 1.5 > most ? earlier.map((box) => [box.text, box]) : []);
  const placed: Box[] = [];
  const homeless: Box[] = [];
  for (const { text, count } of words) {
    const was = places.get(text);
    const length = was ? (2 * (was.halfWidth - GAP)) / was.size : ruler.measureText(text).width / 100;
    const earned = Math.min(1 + (LARGEST - 1) * ((count - 1) / (most - 1)) ** 0.7, Math.max(1, LONGEST / length));
    const size = was && Math.abs(earned / was.size - 1) < SLACK ? was.size : earned;
    const box = { x: 0, y: 0, ...was, text, size, halfWidth: (size * length) / 2 + GAP, halfHeight: size * 0.6 };
    (was && !placed.some((other) => overlap(box, other)) ? placed : homeless).push(box);
  }
  let turn = 0;
  for (const box of homeless) {
    // The inner half of the spiral so far is full.
    turn = settle(box, placed, aspect, turn / 2);
    placed.push(box);
  }
  return placed.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
}

/** The centre of the boxes, and the scale at which they fill a frame. */
export function fit(boxes: Box[], width: number, height: number) {
  const across = extentOf(boxes.map(({ x, halfWidth }) => [x, halfWidth]));
  const down = extentOf(boxes.map(({ y, halfHeight }) => [y, halfHeight]));
  // The last limit keeps a lone word from filling the wall.
  const scale = Math.min(width / across.length, height / down.length, height / 10);
  return { x: across.middle, y: down.middle, scale };
}

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
}

/** Moves a box to the first free place on the spiral, and gives how far along that is. */
function settle(box: Box, others: Box[], aspect: number, start: number): number {
  let blocker: Box | undefined;
  for (let turn = start; ; turn += 0.12) {
    box.x = 0.06 * turn * Math.cos(turn) * aspect;
    box.y = 0.06 * turn * Math.sin(turn);
    // What blocked the last step usually blocks the next, which spares a search.
    if (!blocker || !overlap(box, blocker)) blocker = others.find((other) => overlap(box, other));
    if (!blocker) return turn;
  }
}

function extentOf(spans: [middle: number, half: number][]) {
  const start = Math.min(...spans.map(([middle, half]) => middle - half));
  const end = Math.max(...spans.map(([middle, half]) => middle + half));
  return { middle: (start + end) / 2, length: end - start };
}
