import { describe, expect, test } from "vitest";
import { viewOf } from "../../../../shared/game.ts";
import { DECK, FRUITS, isHit } from "../../../../shared/games/numba/cards.ts";
import { numba } from "../../../../shared/games/numba/index.ts";
import { range } from "../../../../shared/lists.ts";
import { applyAction, startMatch } from "../../../../shared/match.ts";
import { changeTableOptions, readTableOptions } from "../../../../shared/protocol.ts";
import { advance, verdictFor } from "../../../support/playouts.ts";

/** "2a 3b" is two apples, then three bananas. */
function cards(text) {
  return (text.match(/\d\w/g) ?? []).map(([count, initial]) => ({
    fruit: FRUITS.find((fruit) => fruit.startsWith(initial)),
    count: Number(count),
  }));
}

function deal(seats, options = {}, seed = "seed") {
  return startMatch(numba, { seed, seats, options });
}

/** Hands are top first, and tables top last. The number is 5. */
function given({ hands, tables = [], out = [], turn = 0, seed, hitsToWin }) {
  const match = deal(hands.length, { number: 5, hitsToWin }, seed);
  const piles = hands.map((hand, seat) => ({
    hand: cards(hand),
    table: cards(tables[seat] ?? ""),
    out: out.includes(seat),
  }));
  return { ...match, state: { ...match.state, piles, turn } };
}

const flip = (match) => ({ type: "move", seat: match.state.turn, move: { type: "flip" } });
const claim = (seat, seen) => (match) => verdictFor(match, seat, seen);
const lapse = () => ({ type: "lapse" });
const play = (match, ...actions) => actions.reduce((before, action) => advance(before, action(before)).match, match);
const hands = (match) => match.state.piles.map((pile) => pile.hand);
const board = (match) => numba.board(match.state, "watcher");
const outs = (match) => match.state.piles.map((pile) => pile.out);

describe("the cards", () => {
  test("there are 60: for each of four fruits, three each of 1, 2 and 3, and two each of 4, 5 and 6", () => {
    expect(DECK).toHaveLength(60);
    expect(FRUITS).toEqual(["apple", "banana", "orange", "strawberry"]);
    for (const fruit of FRUITS) {
      const counts = DECK.filter((card) => card.fruit === fruit).map((card) => card.count);
      expect(counts).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6]);
    }
  });

  test.each([2, 3, 4, 5])("all are dealt evenly, face down, to %i players", (seats) => {
    expect(board(deal(seats)).piles).toEqual(
      range(seats).map(() => ({ hand: 60 / seats, table: 0, fruit: "", count: 0, out: false, points: 0 })),
    );
  });

  test("cardsEach deals fewer", () => {
    expect(hands(deal(3, { cardsEach: 4 })).map((hand) => hand.length)).toEqual([4, 4, 4]);
  });

  test("a table seats 2 to 5", () => {
    const isAllowed = (seats) => typeof readTableOptions(numba, { seats }) !== "string";
    expect([1, 2, 5, 6].map(isAllowed)).toEqual([false, true, true, false]);
  });

  test("the first player is drawn at random, unless one is named", () => {
    expect(new Set(range(60).map((seed) => deal(4, {}, `${seed}`).state.turn))).toEqual(new Set([0, 1, 2, 3]));
    expect(startMatch(numba, { seed: "seed", seats: 4, first: 2, options: {} }).state.turn).toBe(2);
  });
});

describe("the number", () => {
  test.each([
    [2, [3, 4, 5, 6]],
    [3, [4, 5, 6, 7]],
    [5, [4, 5, 6, 7]],
  ])("for %i players is drawn from %j", (seats, numbers) => {
    expect(new Set(range(60).map((seed) => deal(seats, {}, `${seed}`).state.number))).toEqual(new Set(numbers));
  });

  test("may be fixed by a host at any of 3 to 9", () => {
    const isAllowed = (number) => typeof readTableOptions(numba, { private: true, number }) !== "string";
    expect([2, 3, 9, 10].map(isAllowed)).toEqual([false, true, true, false]);
    expect(deal(2, { number: 9 }).state.number).toBe(9);
  });

  test("stays for the whole game", () => {
    expect(play(given({ hands: ["5a 1a", "1b 1b"] }), flip, claim(1), flip, claim(0)).state.number).toBe(5);
  });
});

describe("flipping", () => {
  test("a player flips their top face-down card onto their own face-up pile, and the turn goes left", () => {
    const after = play(given({ hands: ["1a 1a", "1a 1a", "2b 3o"], tables: ["", "", "6s"], turn: 2 }), flip);
    expect(after.state.piles[2]).toEqual({ hand: cards("3o"), table: cards("6s 2b"), out: false });
    expect(after.state.turn).toBe(0);
  });

  test("nobody flips out of turn", () => {
    const match = given({ hands: ["1a 1a", "1a 1a"] });
    expect(applyAction(match, { ...flip(match), seat: 1 }).code).toBe("not-your-turn");
  });

  test("the turn skips a player who is out", () => {
    expect(play(given({ hands: ["1a 1a", "", "1a", "1a"], out: [1] }), flip).state.turn).toBe(2);
  });
});

describe("a hit", () => {
  test.each([
    ["2a 3a 4b", true],
    ["5a 1a", false],
    ["2a 3b", false],
    ["5o 6a 4a", true],
    ["5a 2b", true],
  ])("on a five, %s: %s", (tops, expected) => {
    expect(isHit(cards(tops), 5)).toBe(expected);
  });

  const claimOn = (match) => numba.claims.sight(viewOf(numba, match.state, 0)).claim;

  test("counts only top cards", () => {
    expect(claimOn(given({ hands: ["1a", "1a"], tables: ["5a 1b", "2o 3o"] }))).toBe("false");
  });

  test("can be made by covering a card", () => {
    const before = given({ hands: ["1o 1o", "2b 1o"], tables: ["5a", "1a"], turn: 1 });
    expect([claimOn(before), claimOn(play(before, flip))]).toEqual(["false", "right"]);
  });

  test("can be ended by covering a card", () => {
    const before = given({ hands: ["1o 1o", "2b 1o"], tables: ["2a", "3a"], turn: 1 });
    expect([claimOn(before), claimOn(play(before, flip))]).toEqual(["right", "false"]);
  });

  test("cannot be claimed, rightly or falsely, with no card face up", () => {
    expect(claimOn(deal(2))).toBe("free");
  });
});

describe("a right claim", () => {
  const table = { hands: ["1o 1o", "1s 2s", "1b"], tables: ["6b 4o 2a", "1o 6s", "3a"] };

  test("may come from anyone who is still in, on anyone's turn", () => {
    expect(range(3).map((seat) => hands(play(given(table), claim(seat)))[seat].length)).toEqual([8, 8, 7]);
  });

  test("takes every face-up pile to the bottom of the claimant's face-down pile", () => {
    const after = play(given(table), claim(1));
    const byName = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));
    expect(hands(after)[1].slice(0, 2)).toEqual(cards("1s 2s"));
    expect(hands(after)[1].slice(2).sort(byName)).toEqual(cards(table.tables.join()).sort(byName));
    expect(board(after).piles.map((pile) => pile.table)).toEqual([0, 0, 0]);
  });

  test("shuffles the won cards first", () => {
    const orders = range(20).map((seed) =>
      JSON.stringify(hands(play(given({ ...table, seed: `${seed}` }), claim(1)))[1]),
    );
    expect(new Set(orders).size).toBeGreaterThan(15);
  });

  test("lets the claimant flip next", () => {
    expect(play(given(table), claim(2)).state.turn).toBe(2);
  });

  test("still wins if the next flip covered the hit, and takes that card too", () => {
    const seen = given(table);
    expect(hands(play(seen, flip, claim(1, seen)))[1]).toHaveLength(9);
  });
});

describe("a false claim", () => {
  test("pays one face-down card to the bottom of each other pile, clockwise", () => {
    const after = play(given({ hands: ["1o", "1a 2a 3a", "1s"], tables: ["4b"] }), claim(1));
    expect(hands(after)).toEqual([cards("1o 2a"), cards("3a"), cards("1s 1a")]);
  });

  test("leaves the face-up cards and the turn as they are", () => {
    const before = given({ hands: ["1o", "1a 2a 3a", "1s"], tables: ["4b", "2o 2s"] });
    const after = play(before, claim(1));
    expect(after.state.piles.map((pile) => pile.table)).toEqual([cards("4b"), cards("2o 2s"), []]);
    expect(after.state.turn).toBe(0);
  });

  test("pays nobody who is out", () => {
    const after = play(given({ hands: ["1a 2a 3a", "", "1s", "1o"], tables: ["4b"], out: [1] }), claim(0));
    expect(hands(after)).toEqual([cards("3a"), [], cards("1s 1a"), cards("1o 2a")]);
  });

  test("pays for as long as the cards last, and puts out at once a player whose last card it takes", () => {
    const after = play(given({ hands: ["1o", "1s", "1a 2a", "1b"], tables: ["4b"], turn: 2 }), claim(2));
    expect(hands(after)).toEqual([cards("1o 2a"), cards("1s"), [], cards("1b 1a")]);
    expect(outs(after)).toEqual([false, false, true, false]);
    expect(after.state.turn).toBe(3);
  });

  test("puts out at once a player whom it finds with no card", () => {
    const after = play(given({ hands: ["4b", "1a", "1a", "1a"] }), flip, claim(0));
    expect(outs(after)).toEqual([true, false, false, false]);
    expect(board(after).lastChance).toBe(-1);
  });
});

describe("the last chance", () => {
  const four = (first) => given({ hands: [first, "1o 1o 1o 1o", "1s 1s 1s 1s", "1b"] });

  test("goes to whoever flips their last card, and the next flip waits for it", () => {
    const after = play(four("4a"), flip);
    expect(board(after)).toMatchObject({ lastChance: 0, piles: [{ hand: 0, out: false }, {}, {}, {}] });
    expect(applyAction(after, flip(after)).code).toBe("illegal-move");
  });

  test("when it lapses the player is out, and the next flip may come", () => {
    const after = play(four("4a"), flip, lapse, flip);
    expect(outs(after)).toEqual([true, false, false, false]);
    expect(after.state.turn).toBe(2);
  });

  test("winning the claim keeps them in", () => {
    expect(board(play(four("5a"), flip, claim(0)))).toMatchObject({
      lastChance: -1,
      piles: [{ hand: 1, out: false }, {}, {}, {}],
    });
  });

  test("being paid a card keeps them in", () => {
    expect(board(play(four("4a"), flip, claim(1)))).toMatchObject({
      lastChance: -1,
      piles: [{ hand: 1, out: false }, {}, {}, {}],
    });
  });

  test("goes on if the payer's cards do not last as far as them", () => {
    const after = play(given({ hands: ["4a", "1o", "1s", "1b"] }), flip, claim(1));
    expect(board(after).lastChance).toBe(0);
    expect(after.state.turn).toBe(2);
  });

  test("anyone may claim in it, and another player's win ends it", () => {
    expect(outs(play(four("5a"), flip, claim(2)))).toEqual([true, false, false, false]);
  });
});

describe("being out", () => {
  const table = given({ hands: ["", "3a 1o", "1s", "1b"], tables: ["6b 2a"], out: [0], turn: 1 });

  test("a player who is out can only watch", () => {
    const verdict = verdictFor(table, 1);
    expect(applyAction(table, { ...verdict, claims: [{ ...verdict.claims[0], seat: 0 }] }).code).toBe("illegal-move");
    expect(numba.board(table.state, 0)).toEqual(board(table));
  });

  test("their face-up pile stays and counts until somebody wins it", () => {
    expect(board(play(table, flip, claim(2))).piles.map(({ hand, table }) => [hand, table])).toEqual([
      [0, 0],
      [1, 0],
      [4, 0],
      [1, 0],
    ]);
  });
});

describe("winning", () => {
  test("whoever holds all the cards wins", () => {
    const after = play(given({ hands: ["5a", "1o"], tables: ["1b", "2b"] }), flip, claim(1));
    expect(hands(after)[1]).toHaveLength(4);
    expect(after.state).toMatchObject({ winner: 1, turn: -1 });
  });

  test("the last one in wins", () => {
    expect(play(given({ hands: ["4a", "1o"] }), flip, lapse).state.winner).toBe(1);
  });

  test("resigning loses a two-player game", () => {
    expect(advance(deal(2), { type: "resign", seat: 1 }).match.state.winner).toBe(0);
  });

  test("nothing happens after the end", () => {
    const over = play(given({ hands: ["4a", "1o"] }), flip, lapse);
    expect(applyAction(over, { type: "resign", seat: 1 }).code).toBe("illegal-move");
  });
});

describe("the final two", () => {
  const twoLeft = (top) => given({ hands: ["", "1o 1o 1o", "1s 1s 1s"], tables: [top], out: [0], turn: 1 });

  test("the first right claim wins the game", () => {
    expect(play(twoLeft("5a"), claim(2)).state.winner).toBe(2);
  });

  test("a false claim loses it", () => {
    expect(play(twoLeft("4a"), claim(2)).state.winner).toBe(1);
  });

  test("does not apply to a game that began with two", () => {
    const two = given({ hands: ["1o 1o 1o", "1s 1s 1s"], tables: ["5a"] });
    expect(board(two).finalTwo).toBe(false);
    expect(play(two, claim(1)).state.winner).toBe(-1);
  });

  test("starts, and is announced, with the first table that shows only two players in", () => {
    const before = play(given({ hands: ["4a", "1o 1o", "1s 1s"] }), flip);
    const { match, events } = advance(before, lapse());
    expect([board(before).finalTwo, board(match).finalTwo]).toEqual([false, true]);
    expect(events).toEqual([{ type: "out", seat: 0 }, { type: "final-two" }]);
  });

  test.each(["5a", "4a"])("a claim on an earlier table, showing %s, is an ordinary one", (last) => {
    const earlier = play(given({ hands: [last, "1o 1o 1o", "1s 1s 1s"] }), flip);
    expect(play(earlier, lapse, claim(2, earlier)).state.winner).toBe(-1);
  });

  test("the claim that leaves two players in does not also end the game", () => {
    const after = play(given({ hands: ["5a", "1o", "1s"] }), flip, claim(1));
    expect([board(after).finalTwo, after.state.winner]).toEqual([true, -1]);
  });
});

describe("the race", () => {
  const race = (table) => given({ hitsToWin: 3, ...table });
  const points = (match) => board(match).piles.map((pile) => pile.points);
  const sorted = (list) => list.map(({ count, fruit }) => count + fruit[0]).sort();

  test("the published game stays the default, and its options name nothing of the race", () => {
    const options = readTableOptions(numba, { evenUp: false });
    expect(JSON.stringify(options)).not.toMatch(/hitsToWin|evenUp/);
    expect(board(deal(2, options)).hitsToWin).toBe(0);
  });

  test("it goes to between 3 and 20 points", () => {
    const isAllowed = (hitsToWin) => typeof readTableOptions(numba, { hitsToWin }) !== "string";
    expect([2, 3, 20, 21, 4.5].map(isAllowed)).toEqual([false, true, true, false, false]);
  });

  test("a right claim scores a point, and the claimant flips next", () => {
    const before = race({ hands: ["1b", "1b"], tables: ["2a", "3a"] });
    const { match, events } = advance(before, verdictFor(before, 1));
    expect([points(match), match.state.turn]).toEqual([[0, 1], 1]);
    expect(events).toEqual([{ type: "scored", seat: 1, points: 1 }]);
  });

  test("after a right claim, each face-up pile is shuffled under its owner's face-down pile", () => {
    const orders = range(20).map((seed) => {
      const after = play(race({ hands: ["1b", "6s"], tables: ["1o 2o 3o 2a", "3a"], seed: `${seed}` }), claim(1));
      const [[top, ...under], other] = hands(after);
      expect([top, sorted(under), other]).toEqual([cards("1b")[0], ["1o", "2a", "2o", "3o"], cards("6s 3a")]);
      expect(board(after).piles.map((pile) => pile.table)).toEqual([0, 0]);
      return JSON.stringify(under);
    });
    expect(new Set(orders).size).toBeGreaterThan(5);
  });

  test("a false claim costs a point, also below zero, and moves no card", () => {
    const before = race({ hands: ["1b 2b", "1b"], tables: ["2a", "4a"] });
    const { match, events } = advance(play(before, claim(1)), verdictFor(before, 1));
    expect([points(match), events]).toEqual([[0, -2], [{ type: "docked", seat: 1, points: -2 }]]);
    expect([match.state.piles, match.state.turn]).toEqual([before.state.piles, 0]);
  });

  test("a player with nothing to flip shuffles their own face-up pile into a new one, as part of that flip", () => {
    const tops = range(20).map((seed) => {
      const before = race({ hands: ["", "1b"], tables: ["1o 2o 3o", "4a"], seed: `${seed}` });
      const { match, events } = advance(before, flip(before));
      const [{ hand, table }, other] = match.state.piles;
      expect([table.length, sorted([...hand, ...table])]).toEqual([1, ["1o", "2o", "3o"]]);
      expect([other, match.state.turn]).toEqual([before.state.piles[1], 1]);
      expect(events.map(({ type }) => type)).toEqual(["reshuffled", "flipped"]);
      return table[0].count;
    });
    expect(new Set(tops).size).toBe(3);
  });

  test("there is no last chance", () => {
    const after = play(race({ hands: ["1b", "2b"] }), flip);
    expect([board(after).lastChance, numba.legalMoves(viewOf(numba, after.state, 1))]).toEqual([
      -1,
      [{ type: "flip" }],
    ]);
  });

  test("nobody goes out, and so there is no final two", () => {
    const after = play(race({ hands: ["1b", "2b", "1o"] }), flip, claim(0), flip, claim(1), flip, flip);
    expect([outs(after), board(after).finalTwo, after.state.winner]).toEqual([[false, false, false], false, -1]);
  });

  test("it needs 12 or more cards each: named together they conflict, and otherwise the older choice gives way", () => {
    expect(readTableOptions(numba, { hitsToWin: 5, cardsEach: 11 })).toMatch(/^cardsEach: .*12.*hitsToWin/);
    expect(readTableOptions(numba, { hitsToWin: 5, cardsEach: 12 })).toMatchObject({ cardsEach: 12 });
    expect(hands(deal(5, { hitsToWin: 5 })).map((hand) => hand.length)).toEqual([12, 12, 12, 12, 12]);
    const changed = (options, changes) => changeTableOptions(numba, readTableOptions(numba, options), changes);
    expect(changed({ cardsEach: 5 }, { hitsToWin: 5 })).toEqual(readTableOptions(numba, { hitsToWin: 5 }));
    expect(changed({ hitsToWin: 5 }, { cardsEach: 5 })).toEqual(readTableOptions(numba, { cardsEach: 5 }));
  });

  test("a deal in which no hit is possible is dealt again from the seed", () => {
    const canHit = ([mine, yours]) => mine.some((card) => yours.some((other) => isHit([card, other], 9)));
    const options = { number: 9, cardsEach: 12 };
    const seeds = range(200).map(String);
    expect(seeds.filter((seed) => !canHit(hands(deal(2, options, seed)))).length).toBeGreaterThan(3);
    for (const seed of seeds) {
      const [usual, raced] = [options, { ...options, hitsToWin: 3 }].map((each) => hands(deal(2, each, seed)));
      expect(canHit(raced)).toBe(true);
      expect(raced).toEqual(canHit(usual) ? usual : hands(deal(2, { ...options, hitsToWin: 3 }, seed)));
    }
  });

  test("the first to hitsToWin points wins", () => {
    const twice = play(race({ hands: ["5a", "1b"] }), flip, claim(0), flip, claim(0), flip);
    expect([points(twice), twice.state.winner]).toEqual([[2, 0], -1]);
    expect(play(twice, claim(0)).state).toMatchObject({ winner: 0, turn: -1 });
  });

  test("players stand by their points, whatever their cards", () => {
    const after = play(race({ hands: ["5a 1b 1b", "1b", "2b 2b"] }), flip, claim(1), flip, claim(2));
    expect(range(3).map((seat) => numba.standing(after.state, seat))).toEqual([[0], [1], [-1]]);
    expect(play(after, () => ({ type: "time" })).state.winner).toBe(1);
  });
});
