import type { Card } from "../../../../shared/games/numba/cards.ts";

/** What goes before a hit's total: "2 + 3 = ", or nothing for a single card. */
export function sumOf(cards: readonly Card[]): string {
  return cards.length > 1 ? `${cards.map(({ count }) => count).join(" + ")} = ` : "";
}
