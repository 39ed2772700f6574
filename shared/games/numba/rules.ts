import type { Outcome, Ruling, Setup } from "../../game.ts";
import { at, range } from "../../lists.ts";
import type { Random } from "../../random.ts";
import type { Refusal } from "../../refusal.ts";
import { clockwiseFrom, leftOf, NOBODY, rivalsOf, type Seat } from "../../seats.ts";
import { DECK } from "./cards.ts";
import { illegal } from "./reasons.ts";
import type { Numba, NumbaEvent, NumbaOptions, NumbaState, Pile } from "./types.ts";

/** The number is one of so many in a row. They start lower for two players, whose two cards seldom add up to 7. */
const NUMBERS_DRAWN_FROM = 4;

export function setup({ seats, first, options }: Setup<NumbaOptions>, random: Random): NumbaState {
  const deck = random.shuffle(DECK);
  const each = options.cardsEach ?? DECK.length / seats;
  const lowestNumber = seats === 2 ? 3 : 4;
  return {
    turn: first,
    step: "flip",
    winner: NOBODY,
    number: options.number ?? lowestNumber + random.below(NUMBERS_DRAWN_FROM),
    piles: range(seats).map((seat) => ({ hand: deck.slice(seat * each, (seat + 1) * each), table: [], out: false })),
    lastChance: NOBODY,
  };
}

export function isFinalTwo({ piles }: NumbaState): boolean {
  return piles.length > 2 && piles.filter((pile) => !pile.out).length === 2;
}

export function flip(state: NumbaState): Outcome<Numba> | Refusal {
  if (state.lastChance !== NOBODY) return illegal("last-chance-open");
  const seat = state.turn;
  const { hand, table } = at(state.piles, seat);
  const piles = state.piles.with(seat, { hand: hand.slice(1), table: table.concat(at(hand, 0)), out: false });
  const wasLastCard = hand.length === 1;
  const events: NumbaEvent[] = [{ type: "flipped", seat }];
  if (wasLastCard) events.push({ type: "last-chance", seat });
  const turn = firstInFrom(leftOf(seat, piles.length), piles);
  const { step, winner, number } = state;
  return { state: { turn, step, winner, number, piles, lastChance: wasLastCard ? seat : NOBODY }, events };
}

export function lapse(state: NumbaState): Outcome<Numba> {
  return putOut({ state, events: [] }, state.lastChance);
}

export function settle(state: NumbaState, { seat, right, suddenDeath }: Ruling, random: Random): Outcome<Numba> {
  if (right) {
    const collected = collect(state, seat, random);
    if (suddenDeath) return { ...collected, state: wonBy(collected.state, seat) };
    // With the piles gone, nothing is left that could save another player's last chance.
    const { lastChance } = collected.state;
    return lastChance === NOBODY ? collected : putOut(collected, lastChance);
  }
  const paid = pay(state, seat);
  return suddenDeath || at(paid.state.piles, seat).hand.length === 0 ? putOut(paid, seat) : paid;
}

function collect(state: NumbaState, seat: Seat, random: Random): Outcome<Numba> {
  const won = random.shuffle(state.piles.flatMap((pile) => pile.table));
  const piles = state.piles.map((pile, owner) => ({
    ...pile,
    hand: owner === seat ? [...pile.hand, ...won] : pile.hand,
    table: [],
  }));
  const lastChance = state.lastChance === seat ? NOBODY : state.lastChance;
  return {
    state: { ...state, piles, turn: seat, lastChance },
    events: [{ type: "collected", seat, cards: won.length }],
  };
}

function pay(state: NumbaState, seat: Seat): Outcome<Numba> {
  const { hand } = at(state.piles, seat);
  const to = rivalsOf(seat, state.piles.length)
    .filter((rival) => !at(state.piles, rival).out)
    .slice(0, hand.length);
  const piles = state.piles.map((pile, owner) => {
    if (owner === seat) return { ...pile, hand: hand.slice(to.length) };
    return to.includes(owner) ? { ...pile, hand: [...pile.hand, at(hand, to.indexOf(owner))] } : pile;
  });
  const lastChance = to.includes(state.lastChance) ? NOBODY : state.lastChance;
  return { state: { ...state, piles, lastChance }, events: [{ type: "paid", seat, to }] };
}

function putOut({ state, events }: Outcome<Numba>, seat: Seat): Outcome<Numba> {
  const outlasted = state.piles.filter((pile) => pile.out).length;
  const piles = state.piles.with(seat, { ...at(state.piles, seat), out: true, outlasted });
  const turn = firstInFrom(state.turn, piles);
  const next = { ...state, piles, turn, lastChance: state.lastChance === seat ? NOBODY : state.lastChance };
  const told: NumbaEvent[] = [...events, { type: "out", seat }];
  if (piles.filter((pile) => !pile.out).length === 1) return { state: wonBy(next, turn), events: told };
  return { state: next, events: isFinalTwo(next) ? [...told, { type: "final-two" }] : told };
}

function wonBy(state: NumbaState, winner: Seat): NumbaState {
  return { ...state, winner, turn: NOBODY, lastChance: NOBODY };
}

function firstInFrom(seat: Seat, piles: readonly Pile[]): Seat {
  return clockwiseFrom(seat, piles.length).find((next) => !at(piles, next).out) ?? NOBODY;
}
