import { type CallOptions, call } from "@/core/api";
import { hasCode } from "@/core/errors";
import { stored } from "@/core/storage";
import type { Command, Input, Output } from "@/core/types";

export type Session = Output<"session.create">;
export type Account = Session["account"];

export const session = stored<Session>("session");

/** Runs a command as the signed-in account. A session that has ended leads back to the sign-in form. */
export async function api<C extends Command>(command: C, input: Input<C>, options?: CallOptions): Promise<Output<C>> {
  const token = session.value?.token;
  try {
    return await call(command, input, { ...options, token });
  } catch (error) {
    if (hasCode(error, "unauthorized") && session.value?.token === token) session.set(undefined);
    throw error;
  }
}

export async function signOut(): Promise<void> {
  await api("session.delete", {});
  session.set(undefined);
}
