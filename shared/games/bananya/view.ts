import type { Sight, Viewer } from "../../game.ts";
import { at } from "../../lists.ts";
import type { Seat } from "../../seats.ts";
import { type Card, isComplete, sortedByType } from "./cards.ts";
import type { BananyaBoard, BananyaEvent, BananyaState, BananyaView, Pass } from "./types.ts";

function seesHand(viewer: Viewer, seat: Seat): boolean {
  return viewer === seat || viewer === "replay";
}

export function board(state: BananyaState, viewer: Viewer): BananyaBoard {
  return {
    step: state.step,
    pile: state.pile.length,
    litter: state.litter,
    locked: state.locked,
    hands: state.hands.map((hand, seat) => {
      const count = hand.length;
      const skips = at(state.skips, seat);
      return seesHand(viewer, seat) ? { count, skips, cards: sortedByType(hand) } : { count, skips };
    }),
  };
}

/** Every event is named here, so that a new one does not compile until it is known who may see it. */
export function viewEvent(event: BananyaEvent, viewer: Viewer): BananyaEvent {
  switch (event.type) {
    case "drew": {
      const { type, seat, from } = event;
      return from === "litter" || seesHand(viewer, seat) ? event : { type, seat, from };
    }
    case "drew-extra": {
      const { type, seat, power } = event;
      return seesHand(viewer, seat) ? event : { type, seat, power };
    }
    case "picked":
      return { type: event.type, pass: viewPass(event.pass, viewer) };
    case "cards-passed":
      return { type: event.type, passes: event.passes.map((pass) => viewPass(pass, viewer)) };
    case "discarded":
    case "discarded-extra":
    case "hands-passed":
    case "retrieved":
    case "skip-set":
    case "turn-lost":
    case "another-turn":
    case "plundered":
    case "reshuffled":
    case "step-skipped":
    case "false-nya":
    case "won":
      return event;
  }
}

function viewPass(pass: Pass, viewer: Viewer): Pass {
  const { from, to } = pass;
  return seesHand(viewer, from) || seesHand(viewer, to) ? pass : { from, to };
}

/** Empty for a viewer without a seat. */
export function ownHand({ viewer, board }: BananyaView): readonly Card[] {
  return typeof viewer === "number" ? (board.hands[viewer]?.cards ?? []) : [];
}

export function mayClaim({ viewer }: BananyaView): boolean {
  return typeof viewer === "number";
}

export function sight(view: BananyaView): Sight {
  return isComplete(ownHand(view))
    ? { key: "complete", claim: "right", suddenDeath: false }
    : { key: "incomplete", claim: "false", suddenDeath: false };
}
