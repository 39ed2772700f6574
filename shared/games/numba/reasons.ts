import { illegalWith } from "../../refusal.ts";

/** Why Numba refuses a move. A key never changes, because clients translate by it. */
export const REASONS = {
  "last-chance-open": "The next flip waits until the last chance is over.",
};

export const illegal = illegalWith(REASONS);
