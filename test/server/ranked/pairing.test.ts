import { expect, test } from "vitest";
import { pair } from "../../../server/ranked/pairing.ts";

const queue = (...players) => players.map(([playerId, rating, queuedAt = 0]) => ({ playerId, rating, queuedAt }));
const names = (pairs) => pairs.map((players) => players.map(({ playerId }) => playerId).join(""));

test("the closest rating is taken, not the first that fits", () => {
  expect(names(pair(queue(["a", 1000], ["b", 1090], ["c", 1010], ["d", 1100]), 0))).toEqual(["ac", "bd"]);
});

test("the reach starts at 100 points, and widens with the wait", () => {
  const apart = queue(["a", 1000], ["b", 1350, 9000]);
  expect([9000, 9999, 10_000].map((now) => pair(apart, now).length)).toEqual([0, 0, 1]);
});

test("whoever has waited longest chooses first", () => {
  expect(names(pair(queue(["a", 1000, 500], ["b", 1001, 400], ["c", 1080, 0]), 1000))).toEqual(["cb"]);
});

test("nobody is paired with themselves", () => {
  expect(pair(queue(["a", 1000], ["a", 1000]), 60_000)).toEqual([]);
});
