import type { Ruling, Setup } from "../../game.ts";
import { at, copies, range } from "../../lists.ts";
import type { Random } from "../../random.ts";
import type { Refusal } from "../../refusal.ts";
import { NOBODY } from "../../seats.ts";
import { type Card, DECK } from "./cards.ts";
import { adviceOn, isLegal } from "./moves.ts";
import { addToHand, drawFromPile, putInLitter, record } from "./piles.ts";
import { aimAtCard, aimAtSeat, usePower } from "./powers.ts";
import { ask, endTurn, viewOnTurn } from "./turns.ts";
import type { BananyaMove, BananyaOutcome, BananyaState, Source } from "./types.ts";

const CARDS_DEALT = 7;
const FALSE_NYA_CARDS = 2;

export function setup({ seats, first }: Setup<object>, random: Random): BananyaState {
  const deck = random.shuffle(DECK);
  return {
    turn: first,
    step: "draw",
    winner: NOBODY,
    pile: deck.slice(seats * CARDS_DEALT),
    litter: [],
    locked: "",
    hands: range(seats).map((seat) => deck.slice(seat * CARDS_DEALT, (seat + 1) * CARDS_DEALT)),
    skips: copies(seats, false),
  };
}

export function apply(state: BananyaState, move: BananyaMove, random: Random): BananyaOutcome | Refusal {
  const view = viewOnTurn(state);
  if (!isLegal(view, move)) return adviceOn(view, move);
  const start = { state, events: [] };
  switch (move.type) {
    case "draw":
      return ask(draw(start, move.from, random), "discard");
    case "discard":
      return discard(state, move.card, random);
    case "choose":
      return endTurn("card" in move ? aimAtCard(start, move.card) : aimAtSeat(start, move.seat, random));
  }
}

function draw(outcome: BananyaOutcome, from: Source, random: Random): BananyaOutcome {
  const { turn: seat, hands, litter } = outcome.state;
  if (from === "pile") return drawFromPile(outcome, { type: "drew", seat, from }, random);
  const card = at(litter, -1);
  const changes = { hands: addToHand(hands, seat, card), litter: litter.slice(0, -1), locked: card };
  return record(outcome, { type: "drew", seat, from, card }, changes);
}

function discard(state: BananyaState, card: Card, random: Random): BananyaOutcome {
  const unlocked: BananyaOutcome = { state: { ...state, locked: "" }, events: [] };
  return usePower(putInLitter(unlocked, { type: "discarded", seat: state.turn, card }), card, random);
}

export function settle(state: BananyaState, { seat, right }: Ruling, random: Random): BananyaOutcome {
  const start = { state, events: [] };
  if (right) return record(start, { type: "won", seat }, { winner: seat, turn: NOBODY });
  const cards = random.shuffle(at(state.hands, seat)).slice(0, FALSE_NYA_CARDS);
  // The open step is asked again, because those cards may have been its last legal choices.
  return ask(putInLitter(start, { type: "false-nya", seat, cards }), state.step);
}
