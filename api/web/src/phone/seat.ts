import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { randomKey } from "@/core/random";
import { stored } from "@/core/storage";
import type { Input, Output } from "@/core/types";
import { toast } from "@/ui/toast";

export type Seat = Output<"room.join">;

export interface Answer<T> {
  value: T | undefined;
  seq: number;
}

/** The seat is kept by room code, so that a reload, a second tab or a long sleep is the same person. */
export function seatFor(code: string) {
  return stored<Seat>(`seat.${code}`);
}

/** Sent with the next join, so that leaving does not lift a mute or revive an eliminated player. */
function leftToken(code: string) {
  return stored<string>(`left.${code}`);
}

/** By activity id. Once an anonymous activity closes, this device alone knows what it answered. */
export function ownAnswers(room: string) {
  return stored<Record<string, Answer<unknown>>>(`answers.${room}`);
}

/** The digits of a code as people type it: with spaces, dashes or full-width digits. */
export function digitsOf(typed: string): string {
  return typed.normalize("NFKC").replace(/[\s\p{Pd}#.]/gu, "");
}

export async function join(request: Input<"room.join">): Promise<void> {
  const place = seatFor(request.code);
  const earlier = place.value;
  const name = request.name?.trim() || earlier?.name || undefined;
  // Kept until a reply arrives, so that a retry or a reload does not take a second seat.
  const key = stored<string>(`joining.${request.code}`);
  key.set(key.value ?? randomKey());
  const seat = await call("room.join", {
    ...request,
    name,
    token: earlier?.token ?? leftToken(request.code).value,
    key: key.value,
  });
  key.set(undefined);
  leftToken(request.code).set(undefined);
  if (seat.participant !== earlier?.participant) {
    ownAnswers(seat.room).set(undefined);
    tellIfRenamed(name, seat.name);
  }
  place.set(seat);
}

export function tellIfRenamed(wanted: string | undefined, given: string): void {
  if (wanted && given !== wanted && /\s\d+$/.test(given)) {
    toast(t("That name is taken, so you are “{name}”. Tap your name to change it.", { name: given }), "accent");
  }
}

export function forget(code: string): void {
  const place = seatFor(code);
  if (place.value) ownAnswers(place.value.room).set(undefined);
  leftToken(code).set(place.value?.token);
  place.set(undefined);
}
