import type { components, events, operations } from "@/generated/schema";

export type Schemas = components["schemas"];
export type Snapshot = Schemas["Snapshot"];
export type Room = Schemas["RoomView"];

/** Socket events by name, with their data. */
export type Events = events;
export type EventFrame = { [E in keyof Events]: { type: E; data: Events[E]; you?: unknown } }[keyof Events];

/** A command's name is its operationId. */
export type Command = keyof operations;

type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Fields<T> = [NonNullable<T>] extends [never]
  ? unknown
  : NonNullable<T> extends Record<string, never>
    ? unknown
    : NonNullable<T>;

/** Path, query and body fields in one object, as the socket takes them. */
export type Input<C extends Command> = Fields<operations[C]["parameters"]["path"]> &
  Fields<operations[C]["parameters"]["query"]> &
  Fields<Json<operations[C]["requestBody"]>> &
  object;

type Replies<C extends Command> = operations[C]["responses"];
export type Output<C extends Command> = Json<Replies<C>[keyof Replies<C> & (200 | 201)]>;
