import { type BotLevel, humanTimeMs, MEDIAN_REACTION_MS } from "../../bots.ts";
import type { Bot } from "../../game.ts";
import type { Random } from "../../random.ts";
import { type Card, FRUITS, hitFruits, total } from "./cards.ts";
import type { Numba, NumbaOptions, NumbaView } from "./types.ts";
import { topCards } from "./view.ts";

/** How often a hit goes unnoticed, and how often a total that is off by one is taken for a hit. */
const SLIPS: Record<BotLevel, { readonly miss: number; readonly miscount: number }> = {
  easy: { miss: 0.3, miscount: 0.06 },
  normal: { miss: 0.14, miscount: 0.03 },
  hard: { miss: 0.05, miscount: 0.012 },
};
const SLOWER_PER_EXTRA_CARD = 0.2;
/** A bot looks a little longer than it needs to react, as a careful player does before covering a card. */
const LOOK_FACTOR = 1.25;

export function createBot(level: BotLevel, random: Random, options: NumbaOptions = {}): Bot<Numba> {
  const medianMs = options.botReactionMs ?? MEDIAN_REACTION_MS[level];

  function claimAfterMs({ board }: NumbaView): number | undefined {
    const tops = topCards(board);
    const hits = hitFruits(tops, board.number);
    if (hits.length === 0) {
      const isFooled = isNearMiss(tops, board.number) && random.fraction() < SLIPS[level].miscount;
      return isFooled ? humanTimeMs(medianMs, random) : undefined;
    }
    if (random.fraction() < SLIPS[level].miss) return undefined;
    const cardsToAdd = Math.min(...hits.map((fruit) => tops.filter((card) => card.fruit === fruit).length));
    return humanTimeMs(medianMs * (1 + SLOWER_PER_EXTRA_CARD * (cardsToAdd - 1)), random);
  }

  return {
    claimAfterMs,
    thinkMs: () => humanTimeMs(medianMs * LOOK_FACTOR, random),
    chooseMove: () => ({ type: "flip" }),
  };
}

function isNearMiss(tops: readonly Card[], number: number): boolean {
  return FRUITS.some((fruit) => Math.abs(total(tops, fruit) - number) === 1);
}
