import { expect, test } from "vitest";
import { bananya } from "../../shared/games/bananya/index.ts";
import { fruitNinja } from "../../shared/games/fruit-ninja/index.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { placesOf, startMatch } from "../../shared/match.ts";
import { createRandom } from "../../shared/random.ts";

const NOBODY_LEFT = { leavers: [], takeovers: [] };
const dealt = (game, options = {}) => startMatch(game, { seed: "places", seats: 4, first: 0, options });
const wonBy = (winner, match, state) => ({ ...match, state: { ...match.state, ...state, winner } });

test("in Numba, places go by who stayed in longest, and then by cards held", () => {
  const match = dealt(numba, { cardsEach: 1 });
  const ruling = (seat) => ({ seat, right: false, suddenDeath: false });
  const { state: oneOut } = numba.claims.settle(match.state, ruling(3), createRandom("a", "b"));
  const { state: twoOut } = numba.claims.settle(oneOut, ruling(1), createRandom("a", "b"));
  expect(placesOf(wonBy(2, match, oneOut), NOBODY_LEFT)).toEqual([2, 3, 1, 4]);
  expect(placesOf(wonBy(2, match, twoOut), NOBODY_LEFT)).toEqual([2, 3, 1, 4]);
  expect(placesOf(wonBy(0, match, oneOut), NOBODY_LEFT)).toEqual([1, 2, 2, 4]);
});

test("in a race they go by points, ties share a place, and whoever left comes last", () => {
  const match = dealt(numba, { hitsToWin: 5 });
  const over = wonBy(3, match, { race: { ...match.state.race, points: [4, -1, -1, 5] } });
  expect(placesOf(over, NOBODY_LEFT)).toEqual([2, 3, 3, 1]);
  expect(placesOf(over, { leavers: [{ seat: 0 }], takeovers: [] })).toEqual([4, 2, 2, 1]);
});

test("in Bananya they go by types held, of which the Mouse is none", () => {
  const hands = [["baby", "baby", "mouse"], ["baby", "tabby"], [], ["pirate"]];
  expect(placesOf(wonBy(2, dealt(bananya), { hands }), NOBODY_LEFT)).toEqual([3, 2, 1, 3]);
});

test("in Fruit Ninja they go by fruit saved, and then by kinds", () => {
  const card = (kind, count) => ({ back: "green", face: { kind, count } });
  const stashes = [[card("apple", 2)], [card("apple", 1), card("lemon", 1)], [card("apple", 5)], []];
  expect(placesOf(wonBy(3, dealt(fruitNinja), { stashes }), NOBODY_LEFT)).toEqual([4, 3, 2, 1]);
});
