import { refusal, t } from "./i18n";
import { reword } from "./problems";

export interface ErrorBody {
  code: string;
  message: string;
  field?: string;
}

export class ApiError extends Error {
  readonly code: string;
  readonly field: string | undefined;

  constructor({ code, message, field }: ErrorBody) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

/** The request got no answer from Plenum, so it may or may not have been carried out. */
export function unreachable(): ApiError {
  return new ApiError({ code: "unreachable", message: t("The server cannot be reached. Check your connection.") });
}

export function hasCode(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Whether the same request may succeed in a moment. */
export function isTemporary(error: unknown): boolean {
  return hasCode(error, "unreachable", "unavailable", "rate_limited");
}

/** A sentence to show to the user. */
export function describe(error: unknown): string {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("Something went wrong. Please try again.");
  }
  const message = reword(error.message);
  return refusal(error.code, message.charAt(0).toUpperCase() + message.slice(1));
}
