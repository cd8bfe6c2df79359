import { type Dot, dots, names } from "./crowd";

export const FLOOR_SIZE = 1000;

const COLOURS = ["#fff", "#ffe066", "#8ff0ff", "#ffb8dc", "#c3ff9e", "#ffc999", "#d9ccff"];
const INK = "#150f35";
const GLIDE_MS = 90;
const MOST_NAMED = 40;

/** The viewer's own dot, drawn larger and with no delay. */
export interface Self extends Dot {
  slot: number | undefined;
  label: string;
}

/** Draws the crowd on a canvas, each dot gliding to where its player stands. */
export class Painter {
  private readonly drawn = new Map<number, Dot>();
  private readonly still = matchMedia("(prefers-reduced-motion: reduce)");
  private frame = 0;
  private lastTime = 0;
  self: Self | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Draws until everyone has arrived. */
  wake(): void {
    this.frame ||= requestAnimationFrame((time) => {
      const share = this.still.matches ? 1 : 1 - Math.exp(-Math.min(50, time - this.lastTime) / GLIDE_MS);
      this.frame = 0;
      this.lastTime = time;
      if (this.glide(share)) this.wake();
      this.draw();
    });
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  private glide(share: number): boolean {
    let moving = false;
    for (const slot of this.drawn.keys()) if (!dots.has(slot)) this.drawn.delete(slot);
    for (const [slot, goal] of dots) {
      const { x, y } = this.drawn.get(slot) ?? { x: goal.x, y: FLOOR_SIZE };
      const dot = { x: x + (goal.x - x) * share, y: y + (goal.y - y) * share, ghost: goal.ghost };
      this.drawn.set(slot, dot);
      moving ||= Math.hypot(goal.x - dot.x, goal.y - dot.y) > 0.5;
    }
    return moving;
  }

  private draw(): void {
    const { canvas, drawn, self } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.clearRect(0, 0, width, height);

    const unit = Math.sqrt(width * height) / 100;
    const radius = unit * Math.min(2.2, Math.max(0.75, 16 / Math.sqrt(drawn.size)));
    const within = (value: number, size: number, margin: number) =>
      Math.min(size - margin, Math.max(margin, (value * size) / FLOOR_SIZE));
    const disc = ({ x, y, ghost }: Dot, size: number, colour = "#fff") => {
      pen.beginPath();
      pen.arc(within(x, width, size), within(y, height, size), size, 0, 2 * Math.PI);
      pen.lineWidth = size / 3.5;
      pen.fillStyle = colour;
      pen.strokeStyle = ghost ? colour : INK;
      if (!ghost) pen.fill();
      pen.stroke();
    };
    const caption = (text: string, { x, y }: Dot, size: number, above: number) => {
      pen.font = `700 ${size}px ${getComputedStyle(canvas).fontFamily}`;
      const room = Math.min(pen.measureText(text).width, size * 9);
      const left = within(x, width, room / 2) - room / 2;
      const base = Math.max(size, within(y, height, above) - above * 1.5);
      Object.assign(pen, {
        lineWidth: size / 4,
        lineJoin: "round",
        strokeStyle: INK,
        fillStyle: "#fff",
        textAlign: "left",
      });
      pen.strokeText(text, left, base, room);
      pen.fillText(text, left, base, room);
    };

    for (const [slot, dot] of drawn) if (slot !== self?.slot) disc(dot, radius, COLOURS[slot % COLOURS.length]);
    if (self) {
      disc({ ...self, ghost: false }, unit * 3.6, "#ffd23f");
      caption(self.label, self, unit * 4.2, unit * 3.6);
    } else if (drawn.size <= MOST_NAMED) {
      for (const [slot, dot] of drawn) caption(names.get(slot) ?? "", dot, unit * 2.6, radius);
    }
  }
}
