import { illegalWith } from "../../refusal.ts";

/** Why Fruit Ninja refuses a move. A key never changes, because clients translate by it. */
export const REASONS = {
  "nothing-taken": "Cut and take a card before you stop.",
  "bad-depth": "Lift at least one card, and leave at least one.",
  "no-such-banana": "That Power Banana is not in your stash.",
  "too-late-to-steal": "You can steal only before your first cut. Cut again, or stop.",
  "cannot-steal-that": "Choose a fruit card in another player's stash.",
};

export const illegal = illegalWith(REASONS);
