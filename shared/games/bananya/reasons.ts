import { illegalWith } from "../../refusal.ts";

/** Why Bananya refuses a move. A key never changes, because clients translate by it. */
export const REASONS = {
  "pile-empty": "The pile is empty. Draw from the litter box.",
  "litter-empty": "The litter box is empty. Draw from the pile.",
  "type-locked": "You took that type from the litter box this turn. Discard another.",
};

export const illegal = illegalWith(REASONS);
