import type { FruitNinjaMove } from "./moves.ts";
import { hasBanana } from "./stash.ts";
import type { FruitNinjaView } from "./types.ts";

import { stashOnTurn } from "./view.ts";

/** Risks as little as the step allows: the move for a player who is away. */
export function timeoutMove(view: FruitNinjaView): FruitNinjaMove {
  const { step, held, hasTaken, back, bounty } = view.board;
  switch (step) {
    case "cut":
      return hasTaken ? { type: "stop" } : { type: "cut", depth: Math.floor(held / 2) };
    case "take":
      // Only a red back is likelier to hide a bomb than a back that nobody has seen.
      return { type: "take", from: back === "red" ? "hand" : "below" };
    case "bomb": {
      const stash = stashOnTurn(view);
      if (bounty.length > 0 && hasBanana(stash, "ignore")) return { type: "bomb", use: "ignore" };
      return { type: "bomb", use: hasBanana(stash, "again") ? "again" : "none" };
    }
  }
}
