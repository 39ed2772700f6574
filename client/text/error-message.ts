import { asApiError } from "../net/api.ts";
import { text } from "./index.ts";
import { whyRefused } from "./refusals.ts";

/** What to tell the player of a request that failed. */
export function errorMessage(error: unknown): string {
  const { status, code, details } = asApiError(error);
  return status === 0 ? text.unreachable : whyRefused({ code, reason: details.reason });
}
