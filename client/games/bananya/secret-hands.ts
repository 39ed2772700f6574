import type { Bananya } from "../../../shared/games/bananya/types.ts";
import type { SecretHands } from "../../table/game-table.ts";
import { motionsOf } from "./motion.ts";

export const secretHands: SecretHands<Bananya> = {
  publicBoard: ({ step, pile, litter, locked, hands }) => ({
    step,
    pile,
    litter,
    locked,
    hands: hands.map(({ count, skips }) => ({ count, skips })),
  }),
  receiversOf: (event, board) =>
    motionsOf(event, board).flatMap((motion) =>
      motion.kind === "trip" && typeof motion.to === "number" ? motion.to : [],
    ),
};
