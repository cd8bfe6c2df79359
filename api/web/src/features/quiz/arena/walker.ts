import { signal } from "@preact/signals";
import { describe } from "@/core/errors";
import type { Live } from "@/core/live";
import type { Output } from "@/core/types";
import { type Dot, dots, moves } from "./crowd";

const BETWEEN_MOVES_MS = 80;

type Goal = { question: number } & (Dot | { choice: number });

/** Takes one player where they want to be: one request at a time, the newest wish replacing the rest. */
export class Walker {
  /** Where the finger is, until the server has agreed. */
  readonly heading = signal<Dot | undefined>(undefined);
  readonly progress = signal<"sending" | "retrying" | undefined>(undefined);
  readonly problem = signal("");
  private slot: number | undefined;
  private seq = 0;
  private goal: Goal | undefined;

  constructor(
    private readonly live: Live,
    private readonly quiz: string,
  ) {}

  get ownSlot(): number | undefined {
    return this.slot ?? this.live.state.peek()?.you.arena?.spot?.slot;
  }

  /** Where the server says that this player stands. */
  get spot(): Dot | undefined {
    return dots.get(this.ownSlot ?? -1);
  }

  async go(goal: Goal): Promise<void> {
    this.goal = goal;
    this.heading.value = "x" in goal ? goal : undefined;
    this.problem.value = "";
    if (this.progress.peek()) return;
    for (let sent: Goal | undefined; sent !== this.goal;) {
      sent = this.goal;
      this.progress.value = "sending";
      await Promise.all([this.send(sent), new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES_MS))]);
    }
    this.progress.value = this.heading.value = undefined;
  }

  private async send(goal: Goal): Promise<void> {
    const { live, quiz } = this;
    this.seq = Math.max(this.seq, live.state.peek()?.you.arena?.spot?.seq ?? 0) + 1;
    const request = { quiz, question: goal.question, seq: this.seq };
    const onRetry = () => {
      this.progress.value = "retrying";
    };
    try {
      this.arrive(
        "x" in goal
          ? await live.submit("quiz.move", { ...request, x: goal.x, y: goal.y }, onRetry)
          : (await live.submit("quiz.answer", { ...request, choices: [goal.choice] }, onRetry)).spot,
      );
    } catch (error) {
      this.problem.value = describe(error);
      // Another tab may have used higher numbers.
      await live.refreshYou().catch(() => {});
    }
  }

  private arrive(spot: Output<"quiz.answer">["spot"]): void {
    if (!spot) return;
    this.slot = spot.slot;
    this.seq = Math.max(this.seq, spot.seq);
    this.problem.value = "";
    dots.set(spot.slot, { x: spot.x, y: spot.y, ghost: this.live.state.peek()?.you.quiz?.out });
    moves.value++;
  }
}
