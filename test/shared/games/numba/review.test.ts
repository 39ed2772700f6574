import { describe, expect, test } from "vitest";
import { personAt } from "../../../../shared/ending.ts";
import { FRUITS } from "../../../../shared/games/numba/cards.ts";
import { hitMade } from "../../../../shared/games/numba/hit-kinds.ts";
import { figuresOver, tallyOf } from "../../../../shared/games/numba/hit-tally.ts";
import { numba } from "../../../../shared/games/numba/index.ts";
import { momentsOf } from "../../../../shared/games/numba/review.ts";
import { applyAction, startMatch } from "../../../../shared/match.ts";

/** "2a" is two apples. */
const card = ([count, initial]) => ({ fruit: FRUITS.find((fruit) => fruit[0] === initial), count: Number(count) });
const cards = (list) => list.split(" ").filter(Boolean).map(card);

test.each([
  ["", "5a", "single", "apple"],
  ["2a 1b", "2a 3a", "two", "apple"],
  ["2a 6a", "2a 3a", "two", "apple"],
  ["2a 2a 6b", "2a 2a 1a", "more", "apple"],
  ["5a 1a", "5a 1b", "covered", "apple"],
  ["2a 3a 1a", "2a 3a 1b", "covered", "apple"],
  ["5a 1a", "5a 5b", "single", "banana"],
  ["5a 1b", "5a 2b", undefined, undefined],
  ["5a", "5a 1a", undefined, undefined],
])("on a five, from [%s] to [%s] makes the hit %s of %s", (before, after, kind, fruit) => {
  expect(hitMade(cards(before), cards(after), 5)).toEqual(kind && { kind, fruit });
});

const [MINA, THEO, AMA] = [0, 1, 2];
const flip = (seat, shows, type = "move") => ({ type, seat, move: { type: "flip" }, shows });
const verdict = (seen, ...claims) => ({
  type: "verdict",
  claims: claims.map(([seat, outcome, reactionMs, more]) => ({
    ...{ seat, outcome, reactionMs, seen, suddenDeath: false, timed: true },
    ...more,
  })),
});

/** The review of a race on a five, in which each flip shows the card that it names. */
function review(actions, { lateClaims = [], standInMoves = [] } = {}) {
  const dealt = startMatch(numba, { seed: "worked", seats: 3, first: MINA, options: { number: 5, hitsToWin: 9 } });
  const piles = dealt.state.piles.map((pile, seat) => ({
    ...pile,
    hand: actions.filter((action) => action.seat === seat).map(({ shows }) => card(shows)),
  }));
  const history = [{ match: { ...dealt, state: { ...dealt.state, piles } } }];
  for (const action of actions) history.push(applyAction(history.at(-1).match, action));
  return momentsOf({ actions, lateClaims, standInMoves }, history);
}

const hitsIn = (moments) => moments.filter(({ type }) => type === "hit");
const rowsOf = (tally) =>
  tally.map(({ kind, hits, late, missed, reactionsMs }) => [kind, hits, late, missed, reactionsMs]);

describe("a worked match", () => {
  // The comments give the position after each action.
  const moments = review(
    [
      flip(MINA, "2a"),
      flip(THEO, "3a"), // 2: a sum of two
      verdict(2, [MINA, "won", 410], [THEO, "late", 480]),
      flip(MINA, "5b"), // 4: one card, which nobody claims
      flip(THEO, "1b"), // 5: six bananas
      verdict(5, [AMA, "false", 350]),
      flip(AMA, "1o"),
      flip(MINA, "2o"), // 8: three oranges and a banana
      verdict(8, [THEO, "false", 500]),
      flip(THEO, "2o"), // 10: a sum of three, on which Mina is the quicker but has a handicap
      verdict(10, [THEO, "won", 700], [MINA, "late", 500, { delayMs: 600 }]),
      flip(THEO, "4s"),
      flip(AMA, "1a"), // 13: four strawberries and an apple
      verdict(13, [MINA, "false", 450]),
      flip(MINA, "5s"),
      flip(THEO, "6b"), // 16: covering the four leaves five strawberries
      flip(AMA, "2a", "timeout"),
      verdict(17, [MINA, "won", 90]),
      flip(MINA, "5o"), // 19: one card, while Ama is away and just after a pause
      verdict(19, [THEO, "won", 20, { timed: false }]),
      flip(THEO, "5a"), // 21: one card, as the match is stopped
      { type: "time" },
    ],
    { lateClaims: [{ action: 2, seat: AMA, reactionMs: 900, behindMs: 490 }] },
  );
  const hits = hitsIn(moments);

  test("has each hit with its cards, and who claimed it how quickly", () => {
    const tell = ({ seat, won, reactionMs }) => [seat, won, reactionMs];
    // biome-ignore format: a hit to a line
    expect(hits.map((hit) => [hit.position, hit.kind, hit.tops.map(({ count, fruit }) => count + fruit[0]).join(" "), hit.claims.map(tell)])).toEqual([
      [2, "two", "2a 3a", [[MINA, true, 410], [THEO, false, 480], [AMA, false, 900]]],
      [4, "single", "5b", []],
      [10, "more", "2o 2o 1o", [[THEO, true, 700], [MINA, false, 500]]],
      [16, "covered", "5s 6b 1a", [[MINA, true, undefined]]],
      [19, "single", "5o", [[THEO, true, undefined]]],
      [21, "single", "5a", []],
    ]);
    expect(hits.filter(({ isCutShort }) => isCutShort)).toMatchObject([{ position: 21 }]);
  });

  test("has each false claim, with why it was false", () => {
    expect(moments.filter(({ type }) => type === "false")).toMatchObject([
      { position: 5, seat: AMA, nearest: card("6b"), lure: "covered" },
      { position: 8, seat: THEO, nearest: card("3o"), lure: undefined },
      { position: 13, seat: MINA, nearest: card("4s"), lure: "mixed" },
    ]);
    expect(moments.map(({ position }) => position)).toEqual([2, 4, 5, 8, 10, 13, 16, 19, 21]);
  });

  // biome-ignore format: a player to a line
  test.each([
    ["Mina", MINA, [["single", 2, 0, 2, []], ["two", 1, 0, 0, [410]], ["more", 1, 0, 0, [500]], ["covered", 1, 0, 0, []]]],
    ["Theo", THEO, [["single", 2, 0, 1, []], ["two", 1, 1, 0, [480]], ["more", 1, 0, 0, [700]], ["covered", 1, 0, 1, []]]],
    ["Ama", AMA, [["single", 1, 0, 1, []], ["two", 1, 1, 0, [900]], ["more", 1, 0, 1, []], ["covered", 1, 0, 1, []]]],
  ])("gives %s these hits, late claims, misses and times", (_name, own, rows) => {
    expect(rowsOf(tallyOf(hits, (seat) => seat === own))).toEqual(rows);
  });

  test("credits nobody with what a bot did after they left, or before they came", () => {
    const match = {
      seats: [{ playerId: "mina" }, { bot: true }, { playerId: "ama" }],
      leavers: [{ seat: MINA, action: 4 }],
      takeovers: [{ seat: THEO, action: 11, playerId: "theo" }],
    };
    const rowsFor = (id) => rowsOf(tallyOf(hits, (seat, action) => personAt(match, seat, action)?.playerId === id));
    expect(rowsFor("mina")).toEqual([["two", 1, 0, 0, [410]]]);
    expect(rowsFor("theo")).toEqual([
      ["single", 1, 0, 0, []],
      ["covered", 1, 0, 1, []],
    ]);
  });
});

test("a claim that arrives after its hit was covered is still on that hit, and one on no hit is on none", () => {
  const won = verdict(1, [AMA, "won", 640], [MINA, "late", 30, { seen: 2 }]);
  const lateClaims = [{ action: 2, seat: THEO, reactionMs: 120, behindMs: 200 }];
  expect(review([flip(MINA, "5a"), flip(THEO, "1a"), won], { lateClaims })).toMatchObject([
    {
      position: 1,
      claims: [
        { seat: AMA, reactionMs: 640 },
        { seat: THEO, reactionMs: undefined },
      ],
    },
  ]);
});

test("a hit is not missed by one for whom a stand-in flips", () => {
  const actions = [flip(MINA, "1b"), flip(THEO, "5a"), flip(AMA, "1a")];
  expect(review(actions, { standInMoves: [0] })).toMatchObject([{ present: [THEO, AMA] }]);
});

// Each kind has its hits, its late claims and its misses.
test.each([
  ["nothing without a match", {}, null],
  ["nothing on four hits", { single: [30, 0, 0], more: [4, 0, 4] }, null],
  ["nothing without other kinds to compare with", { more: [30, 10, 20] }, null],
  ["nothing that chance could explain", { single: [20, 8, 0], two: [20, 11, 0] }, null],
  ["nothing where all is lost", { single: [20, 20, 0], two: [20, 0, 20] }, null],
  ["a kind that is only ever missed", { single: [30, 5, 0], covered: [6, 0, 6] }, "covered"],
  [
    "the kind that loses most hits, not the highest share",
    { single: [60, 6, 0], two: [40, 20, 8], more: [6, 0, 6] },
    "two",
  ],
])("the costliest is %s", (_title, kinds, costliest) => {
  const tally = Object.entries(kinds).map(([kind, [hits, late, missed]]) => ({
    kind,
    hits,
    late,
    missed,
    reactionsMs: [],
  }));
  expect(figuresOver([tally]).costliest).toBe(costliest);
});

test("a median is taken over the reactions of all the matches", () => {
  const match = (...reactionsMs) => [{ kind: "two", hits: 4, late: 1, missed: 1, reactionsMs }];
  const { matches, kinds } = figuresOver([match(300, 400, 900), match(500, 600)]);
  expect([matches, kinds[1]]).toEqual([2, { kind: "two", hits: 8, late: 2, missed: 2, medianReactionMs: 500 }]);
  expect(kinds[0].medianReactionMs).toBeNull();
});

test("a summary counts the last 200 hits of a very long match", () => {
  const summariser = numba.createSummariser();
  const note = (shown) =>
    summariser.note(flip(MINA), { number: 5, piles: cards(shown).map((top) => ({ table: [top] })) }, false);
  for (let hit = 0; hit < 300; hit++) for (const shown of ["1b 1b", hit < 250 ? "5a 1b" : "2a 3a"]) note(shown);
  expect(summariser.summarise([], (seat) => seat === MINA)).toMatchObject([
    { kind: "single", hits: 150 },
    { kind: "two", hits: 49 },
  ]);
});
