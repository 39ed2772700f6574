import * as z from "zod";
import type { Game } from "../../game.ts";
import { at } from "../../lists.ts";
import { createBot } from "./bot.ts";
import { CARDS, countTypes } from "./cards.ts";
import { isOutdated, legalMoves } from "./moves.ts";
import { apply, settle, setup } from "./rules.ts";
import { timeoutMove } from "./timeout.ts";
import { type Bananya, SOURCES } from "./types.ts";
import { board, mayClaim, sight, viewEvent } from "./view.ts";

export const bananya: Game<Bananya> = {
  id: "bananya",
  rulesVersion: 1,
  maxSeats: 4,
  defaultTurnSeconds: 30,
  paced: false,
  hasHiddenHands: true,
  moveSchema: z.union([
    z.strictObject({ type: z.literal("draw"), from: z.enum(SOURCES) }),
    z.strictObject({ type: z.literal("discard"), card: z.enum(CARDS) }),
    z.strictObject({ type: z.literal("choose"), card: z.enum(CARDS) }),
    z.strictObject({ type: z.literal("choose"), seat: z.int() }),
  ]),
  optionSchemas: () => ({}),
  setup,
  legalMoves,
  apply,
  timeoutMove,
  isOutdated,
  standing: ({ hands }, seat) => [countTypes(at(hands, seat))],
  board,
  viewEvent,
  claims: { mayClaim, sight, settle },
  createBot,
};
