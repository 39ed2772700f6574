// The race, a house variant: cards never change owner, nobody goes out, and the first to `hitsToWin` points wins.
import type { Outcome, Ruling, Setup } from "../../game.ts";
import { at, copies } from "../../lists.ts";
import type { Random } from "../../random.ts";
import { leftOf, NOBODY } from "../../seats.ts";
import { FRUITS, total } from "./cards.ts";
import { setup } from "./rules.ts";
import type { Numba, NumbaEvent, NumbaOptions, NumbaState, Pile, RaceState } from "./types.ts";

export function isRace(state: NumbaState): state is RaceState {
  return state.race !== undefined;
}

export function setupRace(deal: Setup<NumbaOptions>, hitsToWin: number, random: Random): RaceState {
  let state = setup(deal, random);
  while (!isHitPossible(state)) state = setup(deal, random);
  return { ...state, race: { hitsToWin, points: copies(deal.seats, 0) } };
}

/** Whether one card from each player can make a hit. Piles are shuffled again and again, so any such cards will meet. */
function isHitPossible({ piles, number }: NumbaState): boolean {
  return FRUITS.some((fruit) => {
    let totals = new Set([0]);
    for (const { hand } of piles) {
      totals = new Set([...totals].flatMap((soFar) => hand.map((card) => soFar + total([card], fruit))));
    }
    return totals.has(number);
  });
}

export function flipInRace(state: RaceState, random: Random): Outcome<Numba> {
  const seat = state.turn;
  const pile = at(state.piles, seat);
  const hasRunOut = pile.hand.length === 0;
  const { hand, table } = hasRunOut ? takeBack(pile, random) : pile;
  const piles = state.piles.with(seat, { hand: hand.slice(1), table: table.concat(at(hand, 0)), out: false });
  const flipped: NumbaEvent = { type: "flipped", seat };
  const { step, winner, number, lastChance, race } = state;
  return {
    state: { turn: leftOf(seat, piles.length), step, winner, number, piles, lastChance, race },
    events: hasRunOut ? [{ type: "reshuffled", seat }, flipped] : [flipped],
  };
}

export function settleInRace(state: RaceState, { seat, right }: Ruling, random: Random): Outcome<Numba> {
  const points = at(state.race.points, seat) + (right ? 1 : -1);
  const race = { ...state.race, points: state.race.points.with(seat, points) };
  if (!right) return { state: { ...state, race }, events: [{ type: "docked", seat, points }] };
  const piles = state.piles.map((pile) => takeBack(pile, random));
  const next = points === race.hitsToWin ? { turn: NOBODY, winner: seat } : { turn: seat };
  return { state: { ...state, ...next, piles, race }, events: [{ type: "scored", seat, points }] };
}

function takeBack(pile: Pile, random: Random): Pile {
  return { ...pile, hand: [...pile.hand, ...random.shuffle(pile.table)], table: [] };
}
