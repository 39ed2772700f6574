import { type Card, type Fruit, hitFruits, total } from "./cards.ts";

/** One card, a sum of two, a sum of three or more, and a hit left by covering a card. The easiest to see comes first. */
export const HIT_KINDS = ["single", "two", "more", "covered"] as const;
export type HitKind = (typeof HIT_KINDS)[number];

export interface MadeHit {
  readonly kind: HitKind;
  readonly fruit: Fruit;
}

/**
 * The hit that one flip made, given the top cards before and after it, in any order. A hit that was already there is
 * not made again. Of two made at once, the easier counts, since a player needs to see only one.
 */
export function hitMade(before: readonly Card[], after: readonly Card[], number: number): MadeHit | undefined {
  return hitFruits(after, number)
    .filter((fruit) => total(before, fruit) !== number)
    .map((fruit) => ({ kind: kindOf(countCards(before, fruit), countCards(after, fruit)), fruit }))
    .sort((a, b) => HIT_KINDS.indexOf(a.kind) - HIT_KINDS.indexOf(b.kind))[0];
}

function countCards(tops: readonly Card[], fruit: Fruit): number {
  return tops.filter((card) => card.fruit === fruit).length;
}

function kindOf(cardsBefore: number, cardsAfter: number): HitKind {
  if (cardsAfter < cardsBefore) return "covered";
  if (cardsAfter === 1) return "single";
  return cardsAfter === 2 ? "two" : "more";
}
