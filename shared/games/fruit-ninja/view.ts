import { at } from "../../lists.ts";
import { type Face, facesOf } from "./cards.ts";
import type { FruitNinjaBoard, FruitNinjaState, FruitNinjaView } from "./types.ts";

/** The same for everyone: a player knows no more of the cards in their hand than a watcher does. */
export function board(state: FruitNinjaState): FruitNinjaBoard {
  return {
    step: state.step,
    deck: state.deck.length,
    held: state.held,
    back: state.step === "take" ? at(state.deck, state.held).back : "",
    hasTaken: state.hasTaken,
    bounty: facesOf(state.bounty),
    stashes: state.stashes.map((stash) => ({ cards: facesOf(stash) })),
  };
}

export function stashOnTurn({ turn, board }: FruitNinjaView): readonly Face[] {
  return at(board.stashes, turn).cards;
}
