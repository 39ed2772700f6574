import type { ErrorCode } from "../../shared/refusal.ts";
import { JOIN_FAILURES, type JoinFailure } from "../../shared/table.ts";

/** A request that cannot be met. It is answered with this status and `{code, message}`. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    message: string,
    /** Further fields of the answer. */
    readonly details: object = {},
  ) {
    super(message);
  }

  /** Every error answer is made here, so that its code is one that the page has words for. */
  get body(): object {
    return { code: this.code, message: this.message, ...this.details };
  }
}

export function joinError(failure: JoinFailure, message: string, details: object = {}): RequestError {
  return new RequestError(JOIN_FAILURES[failure], failure, message, details);
}

export function notFound(): RequestError {
  return new RequestError(404, "not-found", "There is nothing at this address.");
}

/** Something the operator can mend. It is printed as one plain message, without a stack. */
export class OperatorError extends Error {}

/** The innermost cause, in words. A connection that fails at every address has only a code. */
export function reasonOf(error: unknown): string {
  const { cause, message, code } = Object(error);
  return cause ? reasonOf(cause) : message || code || String(error);
}
