import * as z from "zod";
import type { Game } from "../../game.ts";
import { at } from "../../lists.ts";
import { NOBODY } from "../../seats.ts";
import { createBot } from "./bot.ts";
import { DECK } from "./cards.ts";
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
  moveSchema: z.strictObject({ type: z.literal("flip") }),
  optionSchemas: (seats) => {
    const most = Math.floor(DECK.length / seats);
    return {
      number: z.int("must be a whole number from 3 to 9").min(3).max(9).optional(),
      cardsEach: z.int(`must be a whole number from 1 to ${most} with ${seats} seats`).min(1).max(most).optional(),
    };
  },
  setup,
  legalMoves,
  apply: flip,
  timeoutMove: () => ({ type: "flip" }),
  standing: ({ piles }, seat) => [at(piles, seat).out ? 0 : 1, at(piles, seat).hand.length],
  board,
  viewEvent: (event) => event,
  claims: { mayClaim, sight, settle, isForeseeable: (view) => hitChance(view) >= FORESEEABLE_CHANCE },
  lastChance: { isOpen: (state) => state.lastChance !== NOBODY, lapse },
  createBot,
};
