import { viewOf } from "../../../../shared/game.ts";
import { DECK } from "../../../../shared/games/fruit-ninja/cards.ts";
import { fruitNinja } from "../../../../shared/games/fruit-ninja/index.ts";
import { copies } from "../../../../shared/lists.ts";
import { createRandom } from "../../../../shared/random.ts";
import { isRefusal } from "../../../../shared/refusal.ts";

/** A card is named "5 lemon", "red bomb" or "steal". */
export function nameOf({ back, face }) {
  if (face.kind === "bomb") return `${back} bomb`;
  return face.count > 0 ? `${face.count} ${face.kind}` : face.kind;
}

export const names = (cards) => cards.map(nameOf);

function card(name) {
  const found = DECK.find((other) => nameOf(other) === name);
  if (!found) throw new Error(`The deck has no card "${name}"`);
  return found;
}

export const face = (name) => card(name).face;

/** Ten cards, top first, with these at the bottom: the ones that `takeLast` reaches, in the order given. */
export function ending(...last) {
  return [...copies(10 - last.length, "1 apple"), ...last.toReversed()];
}

/** Seat 0's turn. With a bounty, a card has been taken. */
export function given({ deck = ending(), stashes = [[], []], bounty = [], ...rest } = {}) {
  return {
    ...fruitNinja.setup({ seats: stashes.length, first: 0, options: {} }, createRandom("test", "deal")),
    deck: deck.map(card),
    held: deck.length,
    hasTaken: bounty.length > 0,
    bounty: bounty.map(card),
    stashes: stashes.map((stash) => stash.map(card)),
    ...rest,
  };
}

export const cut = (depth) => ({ type: "cut", depth });
export const take = (from) => ({ type: "take", from });
export const stop = { type: "stop" };
export const steal = (seat, index) => ({ type: "steal", seat, index });
export const bomb = (use) => ({ type: "bomb", use });
/** Cuts off all but the last card in hand, and takes that one. */
export const takeLast = Symbol("takeLast");

export const attempt = (state, move) => fruitNinja.apply(state, move, createRandom("test", "move"));

function run(state, moves) {
  let outcome = { state, events: [] };
  for (const move of moves) {
    const now = outcome.state;
    const next = move === takeLast ? run(now, [cut(now.held - 1), take("below")]) : attempt(now, move);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(move)} was refused: ${next.message}`);
    outcome = { state: next.state, events: [...outcome.events, ...next.events] };
  }
  return outcome;
}

export const play = (state, ...moves) => run(state, moves).state;
export const eventsOf = (state, ...moves) => run(state, moves).events;
export const view = (state, viewer = state.turn) => viewOf(fruitNinja, state, viewer);
export const movesAt = (state) => fruitNinja.legalMoves(view(state));
