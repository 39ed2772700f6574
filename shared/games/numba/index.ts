import * as z from "zod";
import { FASTEST_BOT_MS, SLOWEST_BOT_MS } from "../../bots.ts";
import type { Game } from "../../game.ts";
import { at } from "../../lists.ts";
import { NOBODY } from "../../seats.ts";
import { createBot } from "./bot.ts";
import { DECK, FEWEST_CARDS_IN_RACE } from "./cards.ts";
import { createSummariser } from "./hit-tally.ts";
import { flipInRace, isRace, settleInRace, setupRace } from "./race.ts";
import { flip, lapse, settle, setup } from "./rules.ts";
import type { Numba } from "./types.ts";
import { board, hitChance, legalMoves, mayClaim, sight } from "./view.ts";

/** From this chance of a hit, pressing before the card is read pays as often as not. */
const FORESEEABLE_CHANCE = 0.5;

export const numba: Game<Numba> = {
  id: "numba",
  rulesVersion: 1,
  maxSeats: 5,
  defaultTurnSeconds: 6,
  paced: true,
  hasHandicaps: true,
  moveSchema: z.strictObject({ type: z.literal("flip") }),
  optionSchemas: (seats) => {
    const most = Math.floor(DECK.length / seats);
    return {
      number: z.int("must be a whole number from 3 to 9").min(3).max(9).optional(),
      cardsEach: z.int(`must be a whole number from 1 to ${most} with ${seats} seats`).min(1).max(most).optional(),
      hitsToWin: z.int("must be a whole number from 3 to 20").min(3).max(20).optional(),
      botReactionMs: z
        .int(`must be a whole number from ${FASTEST_BOT_MS} to ${SLOWEST_BOT_MS}`)
        .min(FASTEST_BOT_MS)
        .max(SLOWEST_BOT_MS)
        .optional(),
      // Off is left out, so that a record names only what was in use.
      evenUp: z
        .boolean("must be true or false")
        .transform((isOn) => isOn || undefined)
        .optional(),
    };
  },
  conflictIn: ({ hitsToWin, cardsEach = FEWEST_CARDS_IN_RACE }) =>
    hitsToWin !== undefined && cardsEach < FEWEST_CARDS_IN_RACE
      ? `cardsEach: must be ${FEWEST_CARDS_IN_RACE} or more in a race, which hitsToWin asks for`
      : undefined,
  setup: (deal, random) =>
    deal.options.hitsToWin ? setupRace(deal, deal.options.hitsToWin, random) : setup(deal, random),
  legalMoves,
  apply: (state, _move, random) => (isRace(state) ? flipInRace(state, random) : flip(state)),
  timeoutMove: () => ({ type: "flip" }),
  standing({ piles, race }, seat) {
    const { out, outlasted = 0, hand } = at(piles, seat);
    return race ? [at(race.points, seat)] : [out ? outlasted : piles.length, hand.length];
  },
  isOut: ({ piles }, seat) => piles[seat]?.out === true,
  isAtClimax: ({ finalTwo, lastChance }) => finalTwo || lastChance !== NOBODY,
  board,
  viewEvent: (event) => event,
  claims: {
    mayClaim,
    sight,
    settle: (state, ruling, random) =>
      isRace(state) ? settleInRace(state, ruling, random) : settle(state, ruling, random),
    isForeseeable: (view) => hitChance(view) >= FORESEEABLE_CHANCE,
  },
  lastChance: { isOpen: (state) => state.lastChance !== NOBODY, lapse },
  createBot,
  createSummariser,
};
