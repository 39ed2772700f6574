import type { NameProblem } from "./names.ts";
import { REASONS, type Reason } from "./reasons.ts";
import type { JoinFailure } from "./table.ts";

export type RefusalCode = "bad-message" | "not-seated" | "not-your-turn" | "illegal-move" | "stale" | "too-fast";

/** The `code` of an HTTP error. */
export type ErrorCode =
  | JoinFailure
  | `name-${NameProblem | "offensive" | "link" | "staff" | "forced"}`
  | "bad-request"
  | "too-large"
  | "too-many"
  | "not-found"
  | "unavailable"
  | "starting"
  | "restarting"
  | "moving"
  | "server-error";

/** Why something was not done. The message, in English, says what to do next. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A `Reason`, or one of the game's own. */
  readonly reason: string;
  readonly message: string;
}

export function refuse(code: RefusalCode, reason: Reason, message = REASONS[reason]): Refusal {
  return { code, reason, message };
}

/** Makes a game's `illegal`, which takes its own reasons as well as the common ones. */
export function illegalWith<Own extends string>(
  own: Readonly<Record<Own, string>>,
): (reason: Own | Reason, message?: string) => Refusal {
  const messages: Record<Own | Reason, string> = { ...REASONS, ...own };
  return (reason, message = messages[reason]) => ({ code: "illegal-move", reason, message });
}

export function illegal(reason: Reason, message?: string): Refusal {
  return refuse("illegal-move", reason, message);
}

/** The message is for a programmer: it names the field that is wrong. */
export function malformed(message: string): Refusal {
  return refuse("bad-message", "malformed", message);
}

export function isRefusal(result: object): result is Refusal {
  return "code" in result;
}
