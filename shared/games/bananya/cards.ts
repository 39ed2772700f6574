import { copies } from "../../lists.ts";

/** The ten types that make a complete hand. The Mouse is not one. */
export const TYPES = [
  "bananya",
  "baby",
  "bananyako",
  "bunch",
  "calico",
  "daddy",
  "long-haired",
  "mackerel",
  "pirate",
  "tabby",
] as const;
export type CardType = (typeof TYPES)[number];

export const CARDS = [...TYPES, "mouse"] as const;
export type Card = (typeof CARDS)[number];

export const DECK: readonly Card[] = CARDS.flatMap((card) => copies(card === "mouse" ? 4 : 6, card));

export function missingTypes(hand: readonly Card[]): CardType[] {
  return TYPES.filter((type) => !hand.includes(type));
}

export function countTypes(hand: readonly Card[]): number {
  return TYPES.length - missingTypes(hand).length;
}

/** In the order of CARDS. */
export function oneOfEach(cards: readonly Card[]): Card[] {
  return CARDS.filter((card) => cards.includes(card));
}

export function isMissing(hand: readonly Card[], card: Card): boolean {
  return card !== "mouse" && !hand.includes(card);
}

export function isComplete(hand: readonly Card[]): boolean {
  return TYPES.every((type) => hand.includes(type));
}

/** Whether a card of this hand can go without costing it a type. */
export function isSpare(hand: readonly Card[], card: Card): boolean {
  return card === "mouse" || hand.indexOf(card) !== hand.lastIndexOf(card);
}

/** Leaves out the first copy of each of `removed`, where there is one. */
export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const left = [...cards];
  for (const card of removed) {
    if (left.includes(card)) left.splice(left.indexOf(card), 1);
  }
  return left;
}

export function sortedByType(cards: readonly Card[]): Card[] {
  // Every view sorts a hand, and this is quicker than comparing cards.
  const sorted: Card[] = [];
  for (const type of CARDS) {
    for (const card of cards) if (card === type) sorted.push(card);
  }
  return sorted;
}
