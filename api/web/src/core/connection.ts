import { signal } from "@preact/signals";
import { call } from "./api";
import { backoffMs, onWake, pause } from "./backoff";
import { hasCode, isTemporary } from "./errors";
import { Socket } from "./socket";
import type { Command, EventFrame, Input, Output, Snapshot } from "./types";

/** "gone" is final: the token no longer opens this room. */
export type Status = "connecting" | "online" | "offline" | "gone";

const FALLBACK_AFTER_MS = 2500;
const REPLY_MS = 10_000;
const LONG_POLL_MS = 35_000;

/**
 * Keeps a room's events coming. It always tries for a socket, and long-polls whenever it has none,
 * so a blocked socket and a dropped one need no telling apart.
 */
export class Connection {
  readonly status = signal<Status>("connecting");
  /** The token went while a socket was open, so no word of why was missed. */
  wentWhileListening = false;
  private socket: Socket | undefined;
  private greeted = false;
  private polling: AbortController | undefined;
  private closed = false;
  private readonly stopWatching = onWake(() => this.check());
  /** A browser may keep a left page for its Back button, and its socket would count as someone present. */
  private readonly hangUp = () => this.socket?.close();

  constructor(
    private readonly token: string,
    private readonly room: string,
    private readonly onEvent: (event: EventFrame) => void,
  ) {
    addEventListener("pagehide", this.hangUp);
    this.keepSocket();
  }

  /** Repeats a command until the server accepts or refuses it, so it must be one that counts once. */
  async submit<C extends Command>(command: C, input: Input<C>, onRetry?: () => void): Promise<Output<C>> {
    for (let attempt = 0; ; attempt++) {
      try {
        // Retries go over HTTP, in case the socket is what failed.
        return this.socket && this.greeted && attempt === 0
          ? await this.socket.request<Output<C>>(command, input, REPLY_MS / 2)
          : await call(command, input, { token: this.token, timeoutMs: REPLY_MS });
      } catch (error) {
        if (!isTemporary(error) || this.closed) throw error;
        onRetry?.();
        await pause(backoffMs(attempt, 4000));
      }
    }
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    removeEventListener("pagehide", this.hangUp);
    this.stopPolling();
    this.socket?.close();
  }

  private async keepSocket(): Promise<void> {
    for (let failures = 0; !this.closed; failures++) {
      this.giveUpIfGone(await this.runSocket());
      if (this.closed) return;
      if (this.greeted) failures = 0;
      else this.startPolling();
      this.greeted = false;
      if (!this.polling) this.status.value = "offline";
      await pause(backoffMs(failures, 60_000));
    }
  }

  /** Lasts as long as one socket, and returns why it ended. */
  private async runSocket(): Promise<unknown> {
    const fallback = setTimeout(() => this.startPolling(), FALLBACK_AFTER_MS);
    try {
      this.socket = new Socket(this.onEvent);
      const snapshot = await this.socket.request<Snapshot>("hello", { token: this.token, room: this.room }, REPLY_MS);
      clearTimeout(fallback);
      this.greeted = true;
      this.stopPolling();
      this.accept(snapshot);
      return await this.socket.closed;
    } catch (error) {
      return error;
    } finally {
      clearTimeout(fallback);
      this.socket?.close();
    }
  }

  private async startPolling(): Promise<void> {
    if (this.polling || this.closed) return;
    this.polling = new AbortController();
    const options = { token: this.token, signal: this.polling.signal, timeoutMs: LONG_POLL_MS };
    let after = "0";
    let failures = 0;
    while (!options.signal.aborted) {
      try {
        const snapshot = await call("room.state", { room: this.room, after }, options);
        if (options.signal.aborted) return;
        this.accept(snapshot);
        after = snapshot.cursor;
        failures = 0;
      } catch (error) {
        this.giveUpIfGone(error);
        if (options.signal.aborted) return;
        this.status.value = "offline";
        after = "0";
        await pause(backoffMs(failures++));
      }
    }
  }

  private stopPolling(): void {
    this.polling?.abort();
    this.polling = undefined;
  }

  private accept(snapshot: Snapshot): void {
    this.onEvent({ type: "room.snapshot", data: snapshot });
    this.status.value = "online";
  }

  private giveUpIfGone(error: unknown): void {
    if (!hasCode(error, "unauthorized", "forbidden", "room_not_found", "room_ended")) return;
    this.wentWhileListening = this.greeted;
    this.close();
    this.status.value = "gone";
  }

  /** A sleeping phone's connections die without an error. */
  private check(): void {
    const { socket } = this;
    if (socket && this.greeted) {
      socket.request("ping", {}, FALLBACK_AFTER_MS).catch(() => socket.close());
    } else if (this.polling) {
      this.stopPolling();
      this.startPolling();
    }
  }
}
