import type { Card, Fruit } from "../../../shared/games/numba/cards.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import type { Numba, Pile } from "../../../shared/games/numba/types.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { GuideScript } from "../../table/guide-script.ts";
import { COACH, PLAYER } from "../../table/local-match.ts";
import { guideText as words } from "./text/guide.ts";

const NUMBER = 5;
const FLIP = { type: "flip" } as const;
const CLAIM = { seat: PLAYER, act: "claim", whyNot: words.claimFirst } as const;

function pile(...cards: [count: number, fruit: Fruit][]): Pile {
  return { hand: cards.map(([count, fruit]): Card => ({ count, fruit })), table: [], out: false };
}

export const numbaGuide: GuideScript<Numba> = {
  game: numba,
  deal: {
    turn: PLAYER,
    step: "flip",
    winner: NOBODY,
    number: NUMBER,
    lastChance: NOBODY,
    piles: [
      pile([2, "apple"], [4, "banana"], [3, "strawberry"], [2, "banana"], [6, "orange"]),
      // The third card pays for the coach's false claim.
      pile([3, "apple"], [1, "orange"], [1, "apple"], [4, "strawberry"], [3, "banana"]),
    ],
  },
  steps: [
    { seat: PLAYER, say: words.flip, act: FLIP },
    { seat: COACH, say: words.watch, act: FLIP },
    { ...CLAIM, say: words.hit },
    { seat: PLAYER, say: words.collected, act: FLIP },
    { seat: COACH, say: words.anyTurn, act: FLIP },
    { seat: COACH, say: words.mixed, act: "claim", whyNot: words.watchCoach },
    { seat: PLAYER, say: words.paid, act: FLIP },
    { seat: COACH, say: words.topCards, act: FLIP },
    { seat: PLAYER, say: words.tooMany, act: FLIP },
    { seat: COACH, say: words.lastCard, act: FLIP },
    { ...CLAIM, say: words.win },
  ],
  whyNoClaim: words.noHit,
  lesson: words.lesson,
};
