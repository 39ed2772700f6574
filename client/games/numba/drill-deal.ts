import type { Card } from "../../../shared/games/numba/cards.ts";
import { type HitKind, hitMade } from "../../../shared/games/numba/hit-kinds.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import type { Numba, NumbaState } from "../../../shared/games/numba/types.ts";
import { at, range } from "../../../shared/lists.ts";
import { type Match, startMatch } from "../../../shared/match.ts";
import { randomHex } from "../../browser/random-hex.ts";

/** A sum of three needs three piles, and with only two a covered card could never leave a sum. */
const SEATS: Record<HitKind, number> = { single: 2, two: 2, more: 3, covered: 3 };
/** On the lower numbers these hits are so rare that finding one would hold up a slow phone. */
const NUMBERS: Partial<Record<HitKind, number>> = { more: 7, covered: 5 };
const MOST_FLIPS = 12;

function firstHitIn({ piles, turn, number }: NumbaState): HitKind | undefined {
  const tops: Card[] = [];
  for (const flip of range(MOST_FLIPS)) {
    const before = [...tops];
    tops[flip % piles.length] = at(at(piles, (turn + flip) % piles.length).hand, Math.floor(flip / piles.length));
    const made = hitMade(before, tops, number);
    if (made) return made.kind;
  }
  return undefined;
}

/** With a kind, an ordinary shuffle whose first hit happens to be of that kind, so that the cards before tell nothing. */
export function drillDeal(kind: HitKind | undefined, number = kind && NUMBERS[kind]): Match<Numba> {
  for (;;) {
    const match = startMatch(numba, { seed: randomHex(32), seats: kind ? SEATS[kind] : 2, options: { number } });
    if (!kind || firstHitIn(match.state) === kind) return match;
  }
}
