import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useCatchUp } from "@/core/catchUp";
import { type Live, useEvent, useLive } from "@/core/live";
import type { Schemas } from "@/core/types";

export type Message = Schemas["ChatMessage"] & { deleted?: boolean };
type Batch = Schemas["ChatBatch"];

/** As many as the server keeps. */
const KEPT = 1000;

/** The stage's item for the chat. */
export const stageOf = (room: string) => `${room}.chat`;

export class Log {
  /** The oldest first, and absent until the first read. A deleted one leaves its place, without its words. */
  readonly messages = signal<Message[] | undefined>(undefined);
  readonly hasEarlier = signal(false);
  private readonly deleted = new Set<string>();
  /** The revision of the last read. Events do not move it, since one may have left messages out. */
  private since: number | undefined;

  constructor(private readonly live: Live) {}

  add(batch: Pick<Batch, "messages" | "deleted"> | undefined): void {
    if (!batch) return;
    for (const id of batch.deleted) this.deleted.add(id);
    const byId = new Map([...(this.messages.peek() ?? []), ...batch.messages].map((message) => [message.id, message]));
    this.messages.value = [...byId.values()]
      .sort((a, b) => a.seq - b.seq)
      .slice(-KEPT)
      .map((message) => (this.deleted.has(message.id) ? { ...message, text: "", name: "", deleted: true } : message));
  }

  async catchUp(): Promise<void> {
    const { since } = this;
    const batch = await this.live.call("chat.list", { room: this.live.room, since: since?.toString() });
    if (since === undefined) this.hasEarlier.value = Boolean(batch.more);
    this.since = batch.rev;
    this.add(batch);
  }

  async readEarlier(): Promise<void> {
    const before = this.messages.peek()?.[0]?.seq.toString();
    const batch = await this.live.call("chat.list", { room: this.live.room, before });
    this.add(batch);
    this.hasEarlier.value = Boolean(batch.more) && (this.messages.peek()?.length ?? 0) < KEPT;
  }
}

/** The room's chat, for as long as the component is on the page. */
export function useLog(): Log {
  const live = useLive();
  const status = live.state.value?.room.status;
  // Each run has a chat of its own.
  const log = useMemo(() => new Log(live), [live, status]);
  const catchUp = useCatchUp(() => log.catchUp(), 3000);
  const heard = useMemo((): { rev?: number } => ({}), [log]);
  useEffect(catchUp, [log]);

  useEvent("chat.changed", (batch, share) => {
    const own = share as Batch | undefined;
    log.add(batch);
    log.add(own);
    if (batch.more || own?.more) catchUp();
  });

  // After a reconnect, and all the time without a socket. A snapshot has only the last few messages.
  useEvent("room.snapshot", ({ chat, you }) => {
    log.add(chat);
    log.add(you.chat);
    if (heard.rev !== chat?.rev) catchUp();
    heard.rev = chat?.rev;
  });

  return log;
}
