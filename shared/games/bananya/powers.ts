import { at } from "../../lists.ts";
import type { Random } from "../../random.ts";
import { clockwiseFrom, rightOf, rivalsOf, type Seat } from "../../seats.ts";
import { type Card, without } from "./cards.ts";
import { addToHand, drawFromPile, putInLitter, record, removeFromHand } from "./piles.ts";
import { ask, endTurn, startTurn } from "./turns.ts";
import type { BananyaOutcome, Hands, Pass } from "./types.ts";

/** What follows the turn's discard, up to the next thing that a player is asked. */
export function usePower(outcome: BananyaOutcome, card: Card, random: Random): BananyaOutcome {
  const seat = outcome.state.turn;
  switch (card) {
    case "bananya":
      return endTurn(outcome);
    case "bananyako":
      return endTurn(passHandsLeft(outcome));
    case "bunch":
      return endTurn(drawForEveryone(outcome, random));
    case "daddy":
      return endTurn(drawFromPile(outcome, { type: "drew-extra", seat, power: "daddy" }, random));
    case "mackerel":
      return startTurn(record(outcome, { type: "another-turn", seat }), seat);
    case "mouse":
      return endTurn(passCardsRight(outcome, random));
    case "baby":
    case "calico":
    case "long-haired":
    case "pirate":
    case "tabby":
      return ask(outcome, card);
  }
}

/** Finishes the power of a Baby, a Calico or a Pirate. */
export function aimAtCard(outcome: BananyaOutcome, card: Card): BananyaOutcome {
  const { step, turn: seat } = outcome.state;
  if (step === "baby") return putInLitter(outcome, { type: "discarded-extra", seat, card });
  return step === "calico" ? retrieve(outcome, card) : plunder(outcome, card);
}

/** Finishes the power of a Long Haired or a Tabby. */
export function aimAtSeat(outcome: BananyaOutcome, target: Seat, random: Random): BananyaOutcome {
  const { step, turn: seat, hands, skips } = outcome.state;
  if (step === "long-haired") {
    return record(outcome, { type: "skip-set", seat, target }, { skips: skips.with(target, true) });
  }
  const pass = { from: target, to: seat, card: random.pick(at(hands, target)) };
  return record(outcome, { type: "picked", pass }, { hands: handOver(hands, pass) });
}

export function passedLeft(hands: Hands): Hands {
  return hands.map((_, seat) => at(hands, rightOf(seat, hands.length)));
}

function passHandsLeft(outcome: BananyaOutcome): BananyaOutcome {
  return record(outcome, { type: "hands-passed" }, { hands: passedLeft(outcome.state.hands) });
}

function drawForEveryone(outcome: BananyaOutcome, random: Random): BananyaOutcome {
  return clockwiseFrom(outcome.state.turn, outcome.state.hands.length).reduce(
    (soFar, seat) => drawFromPile(soFar, { type: "drew-extra", seat, power: "bunch" }, random),
    outcome,
  );
}

/** Every card is picked before any moves, so none travels twice. */
function passCardsRight(outcome: BananyaOutcome, random: Random): BananyaOutcome {
  const { hands } = outcome.state;
  const passes = hands.flatMap((hand, from) =>
    hand.length === 0 ? [] : [{ from, to: rightOf(from, hands.length), card: random.pick(hand) }],
  );
  return record(outcome, { type: "cards-passed", passes }, { hands: passes.reduce(handOver, hands) });
}

/** Takes the deepest copy, so that the Calico just played stays on top. */
function retrieve(outcome: BananyaOutcome, card: Card): BananyaOutcome {
  const { turn: seat, hands, litter } = outcome.state;
  const changes = { hands: addToHand(hands, seat, card), litter: without(litter, [card]) };
  return record(outcome, { type: "retrieved", seat, card }, changes);
}

function plunder(outcome: BananyaOutcome, card: Card): BananyaOutcome {
  const { turn: seat, hands } = outcome.state;
  const givers = rivalsOf(seat, hands.length).filter((rival) => at(hands, rival).includes(card));
  const passes = givers.map((from) => ({ from, to: seat, card }));
  return record(outcome, { type: "plundered", seat, card, givers }, { hands: passes.reduce(handOver, hands) });
}

function handOver(hands: Hands, { from, to, card }: Required<Pass>): Hands {
  return addToHand(removeFromHand(hands, from, [card]), to, card);
}
