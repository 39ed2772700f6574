import type { Game } from "../../game.ts";
import { at } from "../../lists.ts";
import { createBot } from "./bot.ts";
import { facesOf } from "./cards.ts";
import { legalMoves } from "./legal-moves.ts";
import { moveSchema } from "./moves.ts";
import { apply, setup } from "./rules.ts";
import { fruitTotal, kindsIn } from "./stash.ts";
import { timeoutMove } from "./timeout.ts";
import type { FruitNinja } from "./types.ts";
import { board } from "./view.ts";

export const fruitNinja: Game<FruitNinja> = {
  id: "fruit-ninja",
  rulesVersion: 1,
  maxSeats: 4,
  defaultTurnSeconds: 30,
  paced: false,
  moveSchema,
  optionSchemas: () => ({}),
  setup,
  legalMoves,
  apply,
  timeoutMove,
  standing({ stashes }, seat) {
    const stash = facesOf(at(stashes, seat));
    return [fruitTotal(stash), kindsIn(stash).length];
  },
  board,
  viewEvent: (event) => event,
  createBot,
};
