// The cards of a run. Each hit is dealt on an empty table: first the fewest cards that it needs, then a lead-in of cards
// that each leave it one flip away, and then the hit. So whatever is on the table, and however long it has gone on, the
// next card is the hit with the same chance, or with none.
import type { HitShape } from "../../shared/daily.ts";
import { type Card, DECK, FRUITS, isHit } from "../../shared/games/numba/cards.ts";
import { hitMade } from "../../shared/games/numba/hit-kinds.ts";
import { copies, range } from "../../shared/lists.ts";
import type { Random } from "../../shared/random.ts";

export const PILES = 4;
/** A blind guess then costs three false claims for each hit that it gains. */
const ONE_CARD_IN = 4;

/** Everybody's twelve. */
export const SHAPES: readonly HitShape[] = [
  ...copies<HitShape>(3, { kind: "single", size: 1 }),
  ...copies<HitShape>(3, { kind: "two", size: 2 }),
  ...copies<HitShape>(3, { kind: "more", size: 3 }),
  { kind: "covered", size: 1 },
  ...copies<HitShape>(2, { kind: "covered", size: 2 }),
];

export interface Flip {
  readonly pile: number;
  readonly card: Card;
}

export interface DealtHit {
  readonly shape: HitShape;
  /** The last makes the hit, and no other leaves one. */
  readonly flips: readonly Flip[];
  /** How many of them come before the lead-in. */
  readonly setUpCards: number;
}

/** Each pile's top card. */
type Tops = readonly (Card | undefined)[];

const EVERY_FLIP: readonly Flip[] = range(PILES).flatMap((pile) => [...new Set(DECK)].map((card) => ({ pile, card })));

export function isSameShape(a: HitShape, b: HitShape): boolean {
  return a.kind === b.kind && a.size === b.size;
}

function after(tops: Tops, { pile, card }: Flip): Tops {
  return tops.with(pile, card);
}

function topsAfter(flips: readonly Flip[]): Tops {
  return flips.reduce(after, copies(PILES, undefined));
}

function cardsOf(tops: Tops): Card[] {
  return tops.filter((card) => card !== undefined);
}

function shapesLeft(done: readonly HitShape[]): HitShape[] {
  const left = [...SHAPES];
  for (const shape of done)
    left.splice(
      left.findIndex((other) => isSameShape(shape, other)),
      1,
    );
  return left;
}

/** One of the hits that are still to come, with a lead-in of at least `leadIn`. */
export function dealHit(done: readonly HitShape[], number: number, random: Random, leadIn = 0): DealtHit {
  const shape = random.pick(shapesLeft(done));
  const isBlank = (tops: Tops): boolean => !isHit(cardsOf(tops), number);

  function makesHit(tops: Tops, flip: Flip): boolean {
    const cards = cardsOf(after(tops, flip));
    const hit = hitMade(cardsOf(tops), cards, number);
    const size = cards.filter(({ fruit }) => fruit === hit?.fruit).length;
    // A second hit beside it would make this one easier than the others'.
    const isOnlyHit = (): boolean => isBlank(cards.filter(({ fruit }) => fruit !== hit?.fruit));
    return hit !== undefined && isSameShape(shape, { kind: hit.kind, size }) && isOnlyHit();
  }

  const isOneFlipAway = (tops: Tops): boolean => isBlank(tops) && EVERY_FLIP.some((flip) => makesHit(tops, flip));

  function setUp(): Flip[] {
    const fruit = random.pick(FRUITS);
    const piles = random.shuffle(range(PILES)).slice(0, shape.size + (shape.kind === "covered" ? 1 : -1));
    for (;;) {
      const flips = piles.map((pile) => ({ pile, card: { fruit, count: random.pick(DECK).count } }));
      const hasEarlyHit = flips.some((_, index) => !isBlank(topsAfter(flips.slice(0, index))));
      if (!hasEarlyHit && isOneFlipAway(topsAfter(flips))) return flips;
    }
  }

  function decoyOn(tops: Tops): Flip {
    // It ends: the hit needs three piles at most, and the fourth takes almost any card.
    for (;;) {
      const flip = random.pick(EVERY_FLIP);
      const covered = tops[flip.pile];
      const looksNew = covered?.fruit !== flip.card.fruit || covered.count !== flip.card.count;
      if (looksNew && isOneFlipAway(after(tops, flip))) return flip;
    }
  }

  const flips = setUp();
  const setUpCards = flips.length;
  while (flips.length < setUpCards + leadIn || random.below(ONE_CARD_IN) > 0) flips.push(decoyOn(topsAfter(flips)));
  const tops = topsAfter(flips);
  return { shape, setUpCards, flips: [...flips, random.pick(EVERY_FLIP.filter((flip) => makesHit(tops, flip)))] };
}
