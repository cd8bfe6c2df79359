import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useCatchUp } from "@/core/catchUp";
import { describe } from "@/core/errors";
import { type Live, useEvent, useLive } from "@/core/live";
import type { Schemas } from "@/core/types";
import { absorb, applyChanges, byUpvotes, type Question } from "./qa";

export interface Filter {
  sort: "top" | "newest" | "oldest";
  status: Exclude<Question["status"], "withdrawn">;
}

const ORDERS: Record<Filter["sort"], typeof byUpvotes> = {
  top: byUpvotes,
  newest: (a, b) => b.askedAt - a.askedAt,
  oldest: (a, b) => a.askedAt - b.askedAt,
};

/** A paged list whose rows stay current, and stay where they are until its reader asks for `refresh`. */
export class QuestionList {
  /** Rises with every change. */
  readonly changes = signal(0);
  /** The rows, by id. Absent until the first page has come. */
  order: string[] | undefined;
  next: string | undefined;
  problem: string | undefined;
  private readonly known = new Map<string, Question>();
  /** Questions that left the list in a way that we are not shown, with the revision at which they had. */
  private readonly gone = new Map<string, number>();
  private pages = 0;
  /** Counts refreshes, so that a slow read of the list before one is dropped. */
  private reading = 0;
  private ranked: string[] = [];
  /** What was there at the last refresh, shown or not, and so is no news. */
  private old = new Set<string>();

  constructor(
    private readonly live: Live,
    private readonly filter: Filter,
  ) {}

  /** A row's question, unless it has gone. */
  get(id: string): Question | undefined {
    const question = this.known.get(id);
    return question && question.rev > (this.gone.get(id) ?? -1) ? question : undefined;
  }

  /** How many have arrived since the rows were laid out, and whether laying them out again would change anything. */
  news(): { arrived: number; outdated: boolean } {
    const current = this.current();
    const arrived = this.order ? current.filter(({ id }) => !this.old.has(id)).length : 0;
    return { arrived, outdated: arrived > 0 || this.ranked.some((id, index) => id !== current[index]?.id) };
  }

  refresh = (): Promise<void> => {
    this.reading++;
    return this.readPage(undefined);
  };

  more = (): Promise<void> => this.readPage(this.next);

  /** Reads the loaded pages again without moving them. */
  async reread(): Promise<void> {
    const rev = this.rev();
    const items: Question[] = [];
    let after: string | undefined;
    for (let page = 0; page === 0 || (page < this.pages && after); page++) {
      const read = await this.live.call("qa.list", { room: this.live.room, ...this.filter, after });
      items.push(...read.items);
      after = read.next;
    }
    this.dropAbsent(items, after, rev);
    this.put(items);
  }

  put(questions: Question[]): void {
    absorb(this.known, questions);
    this.changed();
  }

  hear(changes: Schemas["QaChanges"]): void {
    applyChanges(this.known, changes);
    for (const id of changes.removed) this.gone.set(id, changes.rev);
    this.changed();
  }

  private rev(): number {
    return this.live.state.peek()?.qa?.rev ?? 0;
  }

  private current(): Question[] {
    return [...this.known.values()]
      .filter(({ id, status }) => status === this.filter.status && this.get(id))
      .sort(ORDERS[this.filter.sort]);
  }

  /** Whatever belongs on the first pages and was not on them has left the list. */
  private dropAbsent(items: Question[], next: string | undefined, rev: number): void {
    const listed = new Set(items.map(({ id }) => id));
    const last = next ? items[items.length - 1] : undefined;
    for (const question of this.current()) {
      const belongs = !last || ORDERS[this.filter.sort](question, last) < 0;
      if (belongs && !listed.has(question.id) && question.rev <= rev) this.gone.set(question.id, question.rev);
    }
  }

  private async readPage(after: string | undefined): Promise<void> {
    const [reading, rev] = [this.reading, this.rev()];
    try {
      const { items, next } = await this.live.call("qa.list", { room: this.live.room, ...this.filter, after });
      if (reading !== this.reading) return;
      absorb(this.known, items);
      if (after) {
        this.append(items);
        this.pages++;
      } else {
        this.dropAbsent(items, next, rev);
        this.layOut(next ? items.length : undefined);
      }
      this.next = next;
      this.problem = undefined;
    } catch (error) {
      this.problem = describe(error);
    }
    this.changed();
  }

  private layOut(length: number | undefined): void {
    const ids = this.current().map(({ id }) => id);
    this.old = new Set(ids);
    this.ranked = ids.slice(0, length);
    this.order = this.ranked;
    this.pages = 1;
    if (this.filter.sort === "top" && this.live.state.peek()?.you.role === "participant") this.promoteFresh(ids);
  }

  /** Each phone shows two of the latest questions near the top, where they can earn their first upvotes. */
  private promoteFresh(ids: string[]): void {
    const fresh = (this.live.state.peek()?.qa?.fresh ?? []).map(({ id }) => id).filter((id) => ids.includes(id));
    const start = Math.floor(Math.random() * fresh.length);
    const lucky = [...fresh, ...fresh].slice(start, start + 2);
    this.order = [...new Set([...this.ranked.slice(0, 3), ...lucky, ...this.ranked])];
  }

  private append(questions: Question[]): void {
    const ids = questions.map(({ id }) => id);
    this.order = [...new Set([...(this.order ?? []), ...ids])];
    this.ranked = [...new Set([...this.ranked, ...ids])];
    for (const id of ids) this.old.add(id);
  }

  /** Rows may come unasked where they move none: into an empty list, or at the end of a queue. */
  private changed(): void {
    if (this.order && !this.next && (this.order.length === 0 || this.filter.sort === "oldest")) {
      this.append(this.current());
    }
    this.changes.value++;
  }
}

export function useQuestionList(filter: Filter): QuestionList {
  const live = useLive();
  const list = useMemo(() => new QuestionList(live, filter), [live, filter.sort, filter.status]);
  const participant = live.state.peek()?.you.role === "participant";
  const catchUp = useCatchUp(() => list.reread(), participant ? 4000 : 1000);
  const heard = useMemo(() => ({ rev: live.state.peek()?.qa?.rev }), [list]);

  useEffect(() => {
    const { qa } = live.state.peek() ?? {};
    list.put(qa ? [...qa.top, ...qa.fresh] : []);
    list.refresh();
  }, [list]);

  useEvent("qa.changed", (changes) => {
    heard.rev = changes.rev;
    list.hear(changes);
    // A whole hall reading again would cost more than its missing a few new questions until it refreshes.
    if (changes.partial && !participant) catchUp();
  });

  // After a reconnect, and all the time without a socket. A snapshot has only the first screen.
  useEvent("room.snapshot", ({ qa }) => {
    if (qa?.rev === heard.rev) return;
    heard.rev = qa?.rev;
    if (!qa) return list.refresh();
    list.put([...qa.top, ...qa.fresh, ...(qa.queue ?? [])]);
    catchUp();
  });

  // Reading it subscribes the component.
  list.changes.value;
  return list;
}
