import { ApiError, type ErrorBody, unreachable } from "./errors";
import type { EventFrame } from "./types";

/** The server sends a heartbeat every 25 s. */
const SILENCE_MS = 40_000;
const TOKEN_GONE = 4401;

interface Reply {
  re: number;
  data?: unknown;
  error?: ErrorBody;
}

const dial = () => new WebSocket(new URL("api/v1/ws", location.href).href.replace(/^http/, "ws"));
let spare: WebSocket | undefined;

/** Starts the next socket's two round trips while the page does something else. The server closes it if it stays unused. */
export function dialAhead(): void {
  spare ??= dial();
}

/** One WebSocket, from opening to close, with replies matched to requests. */
export class Socket {
  /** Why the socket closed. */
  readonly closed: Promise<ApiError>;
  private readonly ws: WebSocket;
  private readonly opened: Promise<unknown>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;
  private silence = 0;
  private settle: (reason: ApiError) => void = () => {};

  constructor(onEvent: (event: EventFrame) => void) {
    this.ws = spare && spare.readyState <= WebSocket.OPEN ? spare : dial();
    spare = undefined;
    this.closed = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.opened = new Promise((resolve) => {
      this.ws.onopen = resolve;
      if (this.ws.readyState === WebSocket.OPEN) resolve(undefined);
    });
    this.ws.onclose = ({ code, reason }) =>
      this.close(code === TOKEN_GONE ? new ApiError({ code: "unauthorized", message: reason }) : unreachable());
    this.ws.onmessage = ({ data }) => {
      clearTimeout(this.silence);
      this.silence = setTimeout(() => this.close(), SILENCE_MS);
      const frame: Reply | EventFrame = JSON.parse(data);
      if ("re" in frame) this.waiting.get(frame.re)?.(frame);
      else onEvent(frame);
    };
  }

  request<T>(type: string, data: object, timeoutMs: number): Promise<T> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      const finish = (reply: Omit<Reply, "re">) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (reply.error) reject(new ApiError(reply.error));
        else resolve(reply.data as T);
      };
      const timer = setTimeout(() => finish({ error: unreachable() }), timeoutMs);
      this.waiting.set(id, finish);
      this.opened.then(() => {
        if (this.ws.readyState === WebSocket.OPEN) this.ws.send(JSON.stringify({ id, type, data }));
      });
    });
  }

  /** Does not wait for the closing handshake, which a dead peer never completes. */
  close(reason = unreachable()): void {
    clearTimeout(this.silence);
    this.ws.onclose = this.ws.onmessage = null;
    this.ws.close();
    for (const [re, finish] of this.waiting) finish({ re, error: reason });
    this.settle(reason);
  }
}
