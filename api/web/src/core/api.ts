import { routes } from "@/generated/routes";
import { ApiError, unreachable } from "./errors";
import type { Command, Input, Output } from "./types";

export interface CallOptions {
  token?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** Sent as the body; the input then travels in the query. */
  file?: Blob;
}

/** Runs a command over HTTP. It rejects with an ApiError. */
export async function call<C extends Command>(
  command: C,
  input: Input<C>,
  options: CallOptions = {},
): Promise<Output<C>> {
  const { token, signal, file, timeoutMs = 15_000 } = options;
  const [method, template] = routes[command];
  const [path, fields] = fillPath(template, input);
  const json = !file && method !== "GET" && method !== "DELETE";

  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(`api/v1${path}${json ? "" : query(fields)}`, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(json && { "Content-Type": "application/json" }),
      },
      body: json ? JSON.stringify(fields) : file,
      cache: "no-store",
      signal: request.signal,
    });
    const body = response.status === 204 ? {} : await response.json();
    if (response.ok) return body;
    throw new ApiError(body.error);
  } catch (error) {
    // Anything else is the network, or a proxy's own error page.
    throw error instanceof ApiError ? error : unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

function fillPath(template: string, input: object): [path: string, rest: object] {
  const rest: Record<string, unknown> = { ...input };
  const path = template.replace(/{(\w+)}/g, (_, name: string) => {
    const value = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return value;
  });
  return [path, rest];
}

function query(fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}
