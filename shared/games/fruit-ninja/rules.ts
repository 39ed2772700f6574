import type { Outcome, Setup } from "../../game.ts";
import { at, copies } from "../../lists.ts";
import type { Random } from "../../random.ts";
import type { Refusal } from "../../refusal.ts";
import { leftOf, NOBODY, type Seat } from "../../seats.ts";
import { type Banana, DECK, facesOf, isFruit } from "./cards.ts";
import { BOMB_BANANAS, type FruitNinjaMove, type MoveOf } from "./moves.ts";
import { illegal } from "./reasons.ts";
import { hasBanana, wayToWin } from "./stash.ts";
import type { FruitNinja, FruitNinjaEvent, FruitNinjaState, Step } from "./types.ts";

type Played = Outcome<FruitNinja>;

const STEP_OF: Record<FruitNinjaMove["type"], Step> = {
  cut: "cut",
  stop: "cut",
  steal: "cut",
  take: "take",
  bomb: "bomb",
};

const WHAT_TO_DO: Record<Step, string> = {
  cut: "Cut the cards in your hand first.",
  take: "You have cut, so take a card: the one below the cut, or the bottom one in your hand.",
  bomb: "You took a bomb. Use a Power Banana on it, or let it go off.",
};

export function setup({ seats, first }: Setup<object>, random: Random): FruitNinjaState {
  return {
    turn: first,
    step: "cut",
    winner: NOBODY,
    deck: random.shuffle(DECK),
    held: DECK.length,
    hasTaken: false,
    bounty: [],
    stashes: copies(seats, []),
    used: [],
  };
}

export function apply(state: FruitNinjaState, move: FruitNinjaMove, random: Random): Played | Refusal {
  if (STEP_OF[move.type] !== state.step) return illegal("wrong-step", WHAT_TO_DO[state.step]);
  switch (move.type) {
    case "cut":
      return cut(state, move);
    case "take":
      return take(state, move, random);
    case "stop":
      return state.hasTaken ? save(state, { forced: false }) : illegal("nothing-taken");
    case "bomb":
      return answerBomb(state, move, random);
    case "steal":
      return steal(state, move);
  }
}

function cut(state: FruitNinjaState, { depth }: MoveOf<"cut">): Played | Refusal {
  if (depth < 1 || depth >= state.held)
    return illegal("bad-depth", `Lift at least 1 card and at most ${state.held - 1}.`);
  return {
    state: { ...state, step: "take", held: depth },
    events: [{ type: "cut", seat: state.turn, depth, back: at(state.deck, depth).back }],
  };
}

function take(state: FruitNinjaState, { from }: MoveOf<"take">, random: Random): Played {
  const seat = state.turn;
  // Either card is the first one past what then stays in hand.
  const held = from === "hand" ? state.held - 1 : state.held;
  const card = at(state.deck, held);
  const taken = { ...state, deck: state.deck.toSpliced(held, 1), held, hasTaken: true };
  const took: FruitNinjaEvent = { type: "took", seat, from, card: card.face };
  if (card.face.kind !== "bomb") return after([took], goOn({ ...taken, bounty: [...state.bounty, card] }));

  // An ignored bomb belongs under the deck, and one that explodes is shuffled in from there.
  const bombed = { ...taken, deck: [...taken.deck, card] };
  if (!state.hasTaken) return after([took, { type: "bomb-ignored", seat, reason: "first-card" }], goOn(bombed));
  if (BOMB_BANANAS.some((banana) => holds(state, banana)))
    return { state: { ...bombed, step: "bomb" }, events: [took] };
  return after([took], explode(bombed, nextSeat(state), random));
}

function answerBomb(state: FruitNinjaState, { use }: MoveOf<"bomb">, random: Random): Played | Refusal {
  if (use === "none") return explode(state, nextSeat(state), random);
  if (!holds(state, use))
    return illegal("no-such-banana", "That Power Banana is not in your stash. Use your other one, or none.");
  const seat = state.turn;
  const spent = spend(state, use);
  const used: FruitNinjaEvent = { type: "banana-used", seat, banana: use };
  if (use === "ignore") return after([used, { type: "bomb-ignored", seat, reason: "banana" }], goOn(spent));
  const exploded = explode(spent, seat, random);
  return { ...exploded, events: [...exploded.events, used] };
}

function steal(state: FruitNinjaState, { seat: victim, index }: MoveOf<"steal">): Played | Refusal {
  if (!holds(state, "steal"))
    return illegal("no-such-banana", "To steal, first save a Steal a Fruit banana in your stash.");
  if (state.hasTaken) return illegal("too-late-to-steal");
  const seat = state.turn;
  const card = state.stashes[victim]?.[index];
  if (victim === seat || !card || !isFruit(card.face)) return illegal("cannot-steal-that");
  const spent = spend(state, "steal");
  const stashes = spent.stashes
    .with(victim, at(spent.stashes, victim).toSpliced(index, 1))
    .with(seat, [...at(spent.stashes, seat), card]);
  const events: FruitNinjaEvent[] = [
    { type: "banana-used", seat, banana: "steal" },
    { type: "stole", seat, victim, index, card: card.face },
  ];
  return after(events, winOrStartTurn({ ...spent, stashes }, seat));
}

/** A hand too small to cut leaves no choice, so its player is not asked. */
function goOn(state: FruitNinjaState): Played {
  return state.held < 2 ? save(state, { forced: true }) : { state: { ...state, step: "cut" }, events: [] };
}

function save(state: FruitNinjaState, { forced }: { forced: boolean }): Played {
  const { turn: seat, bounty } = state;
  const stashes = state.stashes.with(seat, [...at(state.stashes, seat), ...bounty]);
  const saved: FruitNinjaEvent = { type: "saved", seat, cards: facesOf(bounty), forced };
  return after([saved], winOrStartTurn({ ...state, stashes, bounty: [] }, nextSeat(state)));
}

function explode(state: FruitNinjaState, next: Seat, random: Random): Played {
  const deck = random.shuffle([...state.deck, ...state.bounty]);
  return {
    state: startTurn({ ...state, deck, bounty: [] }, next),
    events: [{ type: "exploded", seat: state.turn, lost: facesOf(state.bounty) }, { type: "shuffled" }],
  };
}

function winOrStartTurn(state: FruitNinjaState, next: Seat): Played {
  const seat = state.turn;
  const by = wayToWin(facesOf(at(state.stashes, seat)));
  if (!by) return { state: startTurn(state, next), events: [] };
  return { state: { ...startTurn(state, NOBODY), winner: seat }, events: [{ type: "won", seat, by }] };
}

function startTurn(state: FruitNinjaState, turn: Seat): FruitNinjaState {
  return { ...state, turn, step: "cut", held: state.deck.length, hasTaken: false };
}

function nextSeat({ turn, stashes }: FruitNinjaState): Seat {
  return leftOf(turn, stashes.length);
}

function holds({ turn, stashes }: FruitNinjaState, banana: Banana): boolean {
  return hasBanana(facesOf(at(stashes, turn)), banana);
}

function spend(state: FruitNinjaState, banana: Banana): FruitNinjaState {
  const stash = at(state.stashes, state.turn);
  const index = stash.findIndex((card) => card.face.kind === banana);
  const stashes = state.stashes.with(state.turn, stash.toSpliced(index, 1));
  return { ...state, stashes, used: [...state.used, at(stash, index)] };
}

function after(earlier: readonly FruitNinjaEvent[], { state, events }: Played): Played {
  return { state, events: [...earlier, ...events] };
}
