import { viewOf } from "../../../../shared/game.ts";
import { TYPES } from "../../../../shared/games/bananya/cards.ts";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import { copies, range } from "../../../../shared/lists.ts";
import { createRandom } from "../../../../shared/random.ts";
import { isRefusal } from "../../../../shared/refusal.ts";

/** Seat 0 is to draw, unless `parts` says otherwise. The pile is long enough not to matter. */
export function given(parts) {
  const hands = parts.hands ?? [["bananya"], ["bananya"]];
  const skips = hands.map(() => false);
  return {
    turn: 0,
    step: "draw",
    winner: -1,
    pile: copies(9, "bananya"),
    litter: [],
    locked: "",
    skips,
    hands,
    ...parts,
  };
}

/** Seat 0 is to discard. */
export const holding = (hands, parts = {}) => given({ hands, step: "discard", ...parts });
export const allBut = (...types) => TYPES.filter((type) => !types.includes(type));

export const draw = (from) => ({ type: "draw", from });
export const discard = (card) => ({ type: "discard", card });
export const choose = (choice) => ({ type: "choose", [typeof choice === "number" ? "seat" : "card"]: choice });
export const rightNya = (seat) => ({ seat, right: true, suddenDeath: false });
export const falseNya = (seat) => ({ seat, right: false, suddenDeath: false });

export const view = (state, viewer = state.turn) => viewOf(bananya, state, viewer);
export const legalMoves = (state) => bananya.legalMoves(view(state));
export const attempt = (state, move) => bananya.apply(state, move, createRandom("test", "attempt"));

function playWith(random, before, actions) {
  let state = before;
  const events = [];
  for (const action of actions) {
    const next =
      "right" in action ? bananya.claims.settle(state, action, random) : bananya.apply(state, action, random);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.message}`);
    state = next.state;
    events.push(...next.events);
  }
  return { ...state, events };
}

/** The state after some moves and NYAs, with all their `events` beside its fields. */
export const play = (before, ...actions) => playWith(createRandom("test", "play"), before, actions);

/** The same under many seeds, for what is left to chance. */
export const playOften = (before, ...actions) =>
  range(100).map((seed) => playWith(createRandom(`${seed}`, "play"), before, actions));

export const distinct = (items) => [...new Set(items)].sort();
