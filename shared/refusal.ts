export type RefusalCode = "bad-message" | "not-seated" | "not-your-turn" | "illegal-move" | "stale" | "too-fast";

/** Why something was not done. The message says what to do next. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}

export function illegal(message: string): Refusal {
  return refuse("illegal-move", message);
}

export function isRefusal(result: object): result is Refusal {
  return "code" in result;
}
