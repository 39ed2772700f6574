import { describe, expect, test } from "vitest";
import { fruitNinja } from "../../../../shared/games/fruit-ninja/index.ts";
import { bomb, cut, ending, eventsOf, given, play, steal, stop, take, takeLast, view } from "./table.ts";

const BOMB = { kind: "bomb", count: 0 };
const LEMONS = { kind: "lemon", count: 2 };

const overBomb = (stash, rest) =>
  given({ deck: ending("red bomb"), bounty: ["2 lemon"], stashes: [stash, []], ...rest });

describe("the board", () => {
  test.each([0, 1, "watcher", "replay"])(
    "viewer %s sees the back of the top card left behind, and no other",
    (viewer) => {
      const before = given({
        deck: ["1 apple", "2 orange", "5 lemon", "green bomb"],
        bounty: ["2 lemon"],
        stashes: [[], ["steal"]],
      });
      expect(view(play(before, cut(2)), viewer).board).toStrictEqual({
        step: "take",
        deck: 4,
        held: 2,
        back: "red",
        hasTaken: true,
        bounty: [LEMONS],
        stashes: [{ cards: [] }, { cards: [{ kind: "steal", count: 0 }] }],
      });
    },
  );

  test("no back shows before a cut, or once a card is taken", () => {
    const states = [given(), play(given(), cut(5), take("hand")), play(overBomb(["ignore"]), takeLast)];
    expect(states.map((state) => view(state).board.back)).toEqual(["", "", ""]);
  });

  test.each(["red bomb", "steal"])("taking %s from the hand does not name its back", (card) => {
    const before = overBomb(["ignore"], { deck: ending("1 apple", card) });
    const moves = [cut(9), take("hand")];
    const told = JSON.stringify([view(play(before, ...moves)), eventsOf(before, ...moves)]);
    expect(told).toContain(`"kind":"${card.replace("red ", "")}"`);
    expect(told).not.toContain('"red"');
  });
});

describe("the events", () => {
  test("a cut tells its depth and the exposed back, a take where the card came from, and a stop what was saved", () => {
    expect(eventsOf(given({ deck: ending("5 apple", "2 lemon") }), cut(9), take("hand"), stop)).toStrictEqual([
      { type: "cut", seat: 0, depth: 9, back: "red" },
      { type: "took", seat: 0, from: "hand", card: LEMONS },
      { type: "saved", seat: 0, cards: [LEMONS], forced: false },
    ]);
  });

  test("a stop that a small hand forces is marked as forced", () => {
    expect(eventsOf(given(), cut(1), take("below")).at(-1)).toMatchObject({ type: "saved", forced: true });
  });

  const explosion = [{ type: "exploded", seat: 0, lost: [LEMONS] }, { type: "shuffled" }];
  const used = (banana) => ({ type: "banana-used", seat: 0, banana });

  test("a bomb tells what was lost, and that the deck was shuffled", () => {
    const took = { type: "took", seat: 0, from: "below", card: BOMB };
    expect(eventsOf(play(overBomb([]), cut(9)), take("below"))).toStrictEqual([took, ...explosion]);
  });

  test.each([
    ["none", explosion],
    ["again", [...explosion, used("again")]],
    ["ignore", [used("ignore"), { type: "bomb-ignored", seat: 0, reason: "banana" }]],
  ])("answering a bomb with %s tells what became of it", (use, events) => {
    expect(eventsOf(play(overBomb(["ignore", "again"]), takeLast), bomb(use))).toStrictEqual(events);
  });

  test("a steal tells which card left which stash", () => {
    expect(eventsOf(given({ stashes: [["steal"], ["1 apple", "2 lemon"]] }), steal(1, 1))).toStrictEqual([
      used("steal"),
      { type: "stole", seat: 0, victim: 1, index: 1, card: LEMONS },
    ]);
  });
});

test.each([
  ["cuts in the middle at the start of a turn", given({ stashes: [["steal"], ["5 lemon"]] }), cut(5)],
  ["stops when it may", given({ bounty: ["1 apple"] }), stop],
  ["takes a green back", play(given({ deck: ending("1 lemon") }), cut(9)), take("below")],
  ["takes a yellow back", play(given({ deck: ending("2 lemon") }), cut(9)), take("below")],
  ["takes the unseen card rather than a red back", play(given({ deck: ending("5 lemon") }), cut(9)), take("hand")],
  ["keeps a bounty from a bomb", play(overBomb(["again", "ignore"]), takeLast), bomb("ignore")],
  ["takes another turn after a bomb", play(overBomb(["again"]), takeLast), bomb("again")],
  [
    "spends no Ignore a Bomb on an empty bounty",
    play(overBomb(["ignore"], { bounty: [], hasTaken: true }), takeLast),
    bomb("none"),
  ],
])("the turn clock %s", (_, state, move) => {
  expect(fruitNinja.timeoutMove(view(state))).toEqual(move);
});
