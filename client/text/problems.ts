import { asApiError } from "../net/api.ts";
import { whyRefused } from "./refusals.ts";
import { text } from "./text.ts";

/** What to tell the player of a request that failed. */
export function messageFor(error: unknown): string {
  const { status, code, details } = asApiError(error);
  return status === 0 ? text.unreachable : whyRefused({ code, reason: details.reason });
}
