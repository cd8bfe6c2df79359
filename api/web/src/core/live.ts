import { type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { call } from "./api";
import { syncClock } from "./clock";
import { Connection, type Status } from "./connection";
import { asFramesAllow } from "./frames";
import type { Command, EventFrame, Events, Input, Output, Room, Snapshot } from "./types";

type Reducer<Data> = (state: Snapshot, data: Data, you: unknown) => Partial<Snapshot>;

/** For each event, the keys of the snapshot that it changes. Long polling brings only whole snapshots. */
export type Reducers = { [E in keyof Events]?: Reducer<Events[E]> };

const putRoom = (_: Snapshot, room: Room) => ({ room });

const roomReducers: Reducers = {
  "room.updated": putRoom,
  "room.presence": putRoom,
  "room.staged": putRoom,
  "room.started": putRoom,
  "room.ended": putRoom,
  "room.seat": ({ you }, _, seat) => (seat ? { you: { ...you, room: seat as Snapshot["you"]["room"] } } : {}),
  "agenda.changed": (_, { ids }) => ({ agenda: ids }),
};

/** One room as this page sees it: a snapshot kept current by events. */
export class Live {
  readonly state = signal<Snapshot | undefined>(undefined);
  readonly status: ReadonlySignal<Status>;
  /** Ahead of `state` while tallies wait to be drawn. */
  private latest: Snapshot | undefined;
  private readonly publish = () => {
    this.state.value = this.latest;
  };
  private readonly publishSoon = asFramesAllow(this.publish);
  private readonly connection: Connection;
  private readonly reducers: Reducers[];
  private readonly listeners = new Set<(event: EventFrame) => void>();

  constructor(
    readonly token: string,
    readonly room: string,
    features: { reducers?: Reducers }[],
  ) {
    this.reducers = [roomReducers, ...features.map((feature) => feature.reducers ?? {})];
    this.connection = new Connection(token, room, (event) => this.receive(event));
    this.status = this.connection.status;
  }

  /** Whether the token is known to have been taken away. Without a socket that looks the same as the run's end. */
  get expelled(): boolean {
    return this.connection.wentWhileListening && this.state.peek()?.room.status === "live";
  }

  /** Runs a command once. */
  call<C extends Command>(command: C, input: Input<C>): Promise<Output<C>> {
    return call(command, input, { token: this.token });
  }

  /** Runs a command that is safe to repeat, until the server accepts or refuses it. */
  submit<C extends Command>(command: C, input: Input<C>, onRetry?: () => void): Promise<Output<C>> {
    return this.connection.submit(command, input, onRetry);
  }

  /** Reads again what this person has done, which another tab may have changed. */
  async refreshYou(): Promise<void> {
    const { you } = await this.call("room.state", { room: this.room });
    this.update(() => ({ you }));
  }

  update(change: (state: Snapshot) => Partial<Snapshot>): void {
    this.apply(change);
    this.publish();
  }

  listen(listener: (event: EventFrame) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.connection.close();
  }

  private apply(change: (state: Snapshot) => Partial<Snapshot>): void {
    this.latest &&= { ...this.latest, ...change(this.latest) };
  }

  private receive(event: EventFrame): void {
    if (event.type === "heartbeat" || event.type === "room.snapshot") syncClock(event.data.now);
    if (event.type === "room.snapshot") this.latest = event.data;
    for (const reducers of this.reducers) {
      const reduce = reducers[event.type] as Reducer<unknown> | undefined;
      if (reduce) this.apply((state) => reduce(state, event.data, event.you));
    }
    if (event.type.endsWith(".tally")) this.publishSoon();
    else this.publish();
    for (const listener of this.listeners) listener(event);
  }
}

/** Stays connected to a room while the component is on the page. */
export function useConnection(token: string, room: string, features: { reducers?: Reducers }[]): Live {
  const live = useMemo(() => new Live(token, room, features), [token, room, features]);
  useEffect(() => () => live.close(), [live]);
  return live;
}

/** Provided once the first snapshot has arrived. */
export const LiveContext = createContext<Live | undefined>(undefined);

export function useLive(): Live {
  const live = useContext(LiveContext);
  if (!live) throw new Error("useLive was called outside a room");
  return live;
}

/** The current snapshot. The component is drawn again when it changes. */
export function useSnapshot(): Snapshot {
  const state = useLive().state.value;
  if (!state) throw new Error("useSnapshot was called before the first snapshot");
  return state;
}

/** Hears an event that leaves no trace in the snapshot. */
export function useEvent<E extends keyof Events>(type: E, handler: (data: Events[E], you: unknown) => void): void {
  const live = useLive();
  const latest = useRef(handler);
  latest.current = handler;
  useEffect(
    () => live.listen((event) => event.type === type && latest.current(event.data as Events[E], event.you)),
    [live, type],
  );
}
