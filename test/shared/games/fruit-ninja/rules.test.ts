import { describe, expect, test } from "vitest";
import { facesOf } from "../../../../shared/games/fruit-ninja/cards.ts";
import { fruitNinja } from "../../../../shared/games/fruit-ninja/index.ts";
import { fruitTotal } from "../../../../shared/games/fruit-ninja/stash.ts";
import { applyAction, startMatch } from "../../../../shared/match.ts";
import { NOBODY } from "../../../../shared/seats.ts";
import {
  attempt,
  bomb,
  cut,
  ending,
  eventsOf,
  face,
  given,
  movesAt,
  names,
  play,
  steal,
  stop,
  take,
  takeLast,
  view,
} from "./table.ts";

const FIVE = ["1 apple", "2 coconut", "5 lemon", "1 orange", "2 pineapple"];
const SIX_KINDS = ["1 apple", "1 coconut", "1 lemon", "1 orange", "1 pineapple", "1 strawberry"];
const TWENTY_FRUIT = ["5 apple", "5 apple", "5 lemon", "5 lemon"];

const refusal = (words) => ({
  code: "illegal-move",
  reason: expect.any(String),
  message: expect.stringContaining(words),
});
const deal = (rest) => startMatch(fruitNinja, { seed: "deal", seats: 2, options: {}, ...rest });

/** Seat 0 has two lemons in its bounty, and the last card in its hand is a bomb. */
const overBomb = (stash = []) => given({ deck: [...FIVE, "red bomb"], bounty: ["2 lemon"], stashes: [stash, []] });

describe("the deal", () => {
  test("the host may name the first player", () => {
    expect([0, 1, 2, 3].map((first) => deal({ seats: 4, first }).state.turn)).toEqual([0, 1, 2, 3]);
  });

  test("each seed shuffles the deck its own way", () => {
    expect(deal({ seed: "one" }).state.deck).not.toEqual(deal({ seed: "two" }).state.deck);
  });

  test("a turn starts with the whole deck in hand", () => {
    expect(view(deal().state).board).toMatchObject({ step: "cut", deck: 103, held: 103 });
    expect(view(play(given(), cut(4), take("below"), stop)).board).toMatchObject({ step: "cut", deck: 9, held: 9 });
  });

  test("turns go clockwise", () => {
    const before = given({ stashes: [[], [], []], turn: 1 });
    expect(play(before, takeLast, stop).turn).toBe(2);
    expect(play(before, takeLast, stop, takeLast, stop).turn).toBe(0);
  });
});

describe("cutting and taking", () => {
  test("a cut lifts at least one card and leaves at least one behind", () => {
    const before = given({ deck: FIVE });
    expect(movesAt(before)).toEqual([1, 2, 3, 4].map(cut));
    for (const depth of [-1, 0, 5, 6]) expect(attempt(before, cut(depth))).toEqual(refusal("at most 4"));
  });

  test.each([cut(1.5), cut("2"), take("top"), bomb("steal"), { type: "steal", seat: 1 }, { ...stop, depth: 1 }])(
    "%j is no move of this game",
    (move) => {
      expect(applyAction(deal({ first: 0 }), { type: "move", seat: 0, move }).code).toBe("bad-message");
    },
  );

  test("you may take the top card left behind", () => {
    const after = play(given({ deck: FIVE }), cut(3), take("below"));
    expect(names(after.bounty)).toEqual(["1 orange"]);
    expect(after.held).toBe(3);
  });

  test("you may take the bottom card of those in your hand", () => {
    const after = play(given({ deck: FIVE }), cut(3), take("hand"));
    expect(names(after.bounty)).toEqual(["5 lemon"]);
    expect(after.held).toBe(2);
  });

  test("once you have cut you must take: you cannot stop or cut again first", () => {
    const after = play(given({ bounty: ["1 lemon"] }), cut(5));
    expect(movesAt(after)).toEqual([take("below"), take("hand")]);
    for (const move of [stop, cut(2)]) expect(attempt(after, move)).toEqual(refusal("take a card"));
  });

  test("you cannot take before you have cut", () => {
    expect(attempt(given(), take("hand"))).toEqual(refusal("Cut"));
  });

  test("a fruit card or a Power Banana joins the bounty", () => {
    const after = play(given({ deck: ending("2 orange", "steal") }), takeLast, takeLast);
    expect(names(after.bounty)).toEqual(["2 orange", "steal"]);
    expect(after).toMatchObject({ turn: 0, step: "cut", stashes: [[], []] });
  });

  test("a further cut uses only the cards still in your hand", () => {
    const after = play(given({ deck: FIVE }), cut(3), take("below"));
    expect(movesAt(after)).toEqual([cut(1), cut(2), stop]);
    expect(attempt(after, cut(3))).toEqual(refusal("at most 2"));
    expect(names(play(after, cut(2), take("below")).bounty)).toEqual(["1 orange", "5 lemon"]);
  });
});

describe("stopping", () => {
  test("stopping moves the bounty to your stash and ends your turn", () => {
    const after = play(given({ bounty: ["2 lemon", "again"], stashes: [["1 apple"], []] }), stop);
    expect(after.stashes.map(names)).toEqual([["1 apple", "2 lemon", "again"], []]);
    expect(after).toMatchObject({ turn: 1, bounty: [] });
  });

  test("you may stop only once you have taken a card", () => {
    expect(attempt(given(), stop)).toEqual(refusal("take a card"));
  });

  test.each([
    [1, "below", "2 coconut"],
    [1, "hand", "1 apple"],
    [2, "hand", "2 coconut"],
  ])("with fewer than two cards in hand you must stop: lifting %i and taking from %s saves %s", (depth, from, card) => {
    const after = play(given({ deck: FIVE }), cut(depth), take(from));
    expect(names(after.stashes[0])).toEqual([card]);
    expect(after).toMatchObject({ turn: 1, step: "cut", held: 4 });
  });

  test("with two cards in hand you may still cut", () => {
    expect(movesAt(play(given(), cut(2), take("below")))).toEqual([cut(1), stop]);
  });

  test("your hand goes back on top of what was left behind, unshuffled", () => {
    const after = play(given({ deck: FIVE }), cut(2), take("below"), stop);
    expect(names(after.deck)).toEqual(["1 apple", "2 coconut", "1 orange", "2 pineapple"]);
  });
});

describe("bombs", () => {
  test("a bomb ends your turn, and your stash is safe from it", () => {
    const after = play(overBomb(["5 orange"]), takeLast);
    expect(after).toMatchObject({ turn: 1, step: "cut", bounty: [], held: 7 });
    expect(names(after.stashes[0])).toEqual(["5 orange"]);
  });

  test("the bomb and the bounty go back, and the deck is shuffled", () => {
    const deck = names(play(overBomb(), takeLast).deck);
    expect(deck.toSorted()).toEqual([...FIVE, "red bomb", "2 lemon"].sort());
    expect(deck.filter((name) => FIVE.includes(name))).not.toEqual(FIVE);
  });

  test("unsaved Power Bananas go back too, and are no help against the bomb", () => {
    const after = play(given({ deck: ending("ignore", "again", "red bomb") }), takeLast, takeLast, takeLast);
    expect(after).toMatchObject({ turn: 1, stashes: [[], []], used: [] });
    expect(names(after.deck)).toEqual(expect.arrayContaining(["ignore", "again"]));
  });

  test("a bomb that is the very first card of your turn goes under the deck, with no shuffle", () => {
    const after = play(given({ deck: FIVE.toSpliced(3, 0, "red bomb") }), cut(3), take("below"));
    expect(names(after.deck)).toEqual([...FIVE, "red bomb"]);
    expect(after.turn).toBe(0);
  });

  test("after a first-card bomb you cut again from the cards still in your hand, or stop", () => {
    const after = play(given({ deck: FIVE.toSpliced(3, 0, "red bomb") }), cut(4), take("hand"));
    expect(movesAt(after)).toEqual([cut(1), cut(2), stop]);
  });

  test("after a first-card bomb the next card is no longer the first", () => {
    expect(play(given({ deck: ending("red bomb", "green bomb") }), takeLast, takeLast).turn).toBe(1);
  });

  test("a first-card bomb that leaves too few cards in hand passes the turn", () => {
    const after = play(given({ deck: ["red bomb", ...FIVE] }), cut(1), take("hand"));
    expect(names(after.deck)).toEqual([...FIVE, "red bomb"]);
    expect(after).toMatchObject({ turn: 1, stashes: [[], []] });
  });

  test("a first-card bomb costs no Power Banana", () => {
    const after = play(given({ deck: ending("red bomb"), stashes: [["ignore"], []] }), takeLast);
    expect(after.step).toBe("cut");
    expect(names(after.stashes[0])).toEqual(["ignore"]);
  });

  test("having saved 5 + 2 + 1 fruit, you take five lemons and then a bomb, and still have 8", () => {
    const deck = ending("5 apple", "2 orange", "1 coconut", "1 pineapple", "5 lemon", "yellow bomb");
    const saved = play(given({ deck }), takeLast, takeLast, takeLast, stop);
    expect(fruitTotal(facesOf(saved.stashes[0]))).toBe(8);
    const rivalsTurn = [takeLast, stop];
    const bombed = play(saved, ...rivalsTurn, takeLast, takeLast);
    expect(fruitTotal(facesOf(bombed.stashes[0]))).toBe(8);
    expect(names(bombed.deck)).toEqual(expect.arrayContaining(["5 lemon", "yellow bomb"]));
  });
});

describe("winning", () => {
  test.each([
    { stash: SIX_KINDS, bounty: ["1 watermelon"], by: "kinds", holding: "all seven kinds" },
    { stash: TWENTY_FRUIT, bounty: ["5 orange"], by: "fruit", holding: "25 fruit" },
    { stash: TWENTY_FRUIT, bounty: ["5 orange", "2 apple"], by: "fruit", holding: "more than 25 fruit" },
    { stash: SIX_KINDS, bounty: [...TWENTY_FRUIT, "1 watermelon"], by: "kinds", holding: "enough for both ways" },
  ])("you win as soon as your stash holds $holding", ({ stash, bounty, by }) => {
    const { state, events } = attempt(given({ stashes: [[], stash], bounty, turn: 1 }), stop);
    expect(state).toMatchObject({ winner: 1, turn: NOBODY });
    expect(events.at(-1)).toEqual({ type: "won", seat: 1, by });
  });

  test.each([
    ["six kinds", SIX_KINDS],
    ["24 fruit", [...TWENTY_FRUIT, "2 apple", "2 lemon"]],
  ])("%s and a Power Banana do not win", (_, stash) => {
    expect(play(given({ stashes: [stash, []], bounty: ["steal"] }), stop)).toMatchObject({ winner: NOBODY, turn: 1 });
  });

  test("a bounty does not count until it is saved", () => {
    const before = given({ deck: ending("1 watermelon", "red bomb"), stashes: [SIX_KINDS, []] });
    expect(play(before, takeLast).winner).toBe(NOBODY);
    expect(play(before, takeLast, takeLast).winner).toBe(NOBODY);
  });

  test("a stop that a small hand forces can win", () => {
    const before = given({ deck: ["1 watermelon", ...FIVE], stashes: [SIX_KINDS, []] });
    expect(play(before, cut(1), take("hand")).winner).toBe(0);
  });
});

describe("Steal a Fruit", () => {
  const thief = (rest) => given({ stashes: [["steal", "1 apple"], ["again", "5 lemon"], ["2 orange"]], ...rest });

  test("it moves one fruit card of your choice from another stash straight into yours, and your turn goes on", () => {
    const after = play(thief(), steal(1, 1));
    expect(after.stashes.map(names)).toEqual([["1 apple", "5 lemon"], ["again"], ["2 orange"]]);
    expect(after).toMatchObject({ turn: 0, step: "cut", bounty: [] });
  });

  test("it is optional, and is offered for each fruit card of each rival", () => {
    expect(movesAt(thief({ deck: ["1 apple", "1 lemon"] }))).toEqual([cut(1), steal(1, 1), steal(2, 0)]);
  });

  test.each([
    ["a Power Banana", steal(1, 0)],
    ["your own card", steal(0, 1)],
    ["a card past the end of a stash", steal(2, 1)],
    ["a card before the start of a stash", steal(1, -1)],
    ["from an empty seat", steal(3, 0)],
    ["from a negative seat", steal(-1, 0)],
  ])("it cannot take %s", (_, move) => {
    expect(attempt(thief(), move)).toEqual(refusal("Choose a fruit card"));
  });

  test("it works only before the first cut", () => {
    expect(attempt(play(thief(), cut(5)), steal(1, 1))).toEqual(refusal("take a card"));
    expect(attempt(play(thief(), takeLast), steal(1, 1))).toEqual(refusal("before your first cut"));
    expect(attempt(play(thief({ deck: ending("red bomb") }), takeLast), steal(1, 1))).toEqual(refusal("first cut"));
  });

  test("it leaves the game once used", () => {
    const after = play(thief(), steal(1, 1));
    expect(names(after.used)).toEqual(["steal"]);
    expect(attempt(after, steal(2, 0))).toEqual(refusal("first save"));
  });

  test("two of them may be used in one turn", () => {
    const after = play(given({ stashes: [["steal", "steal"], FIVE] }), steal(1, 2), steal(1, 0));
    expect(names(after.stashes[0])).toEqual(["5 lemon", "1 apple"]);
  });

  test("a stolen card is not the turn's first card", () => {
    const after = play(thief({ deck: ending("red bomb") }), steal(1, 1));
    expect(attempt(after, stop)).toEqual(refusal("take a card"));
    expect(play(after, takeLast).turn).toBe(0);
  });

  test("it can win the game", () => {
    expect(play(given({ stashes: [[...SIX_KINDS, "steal"], ["2 watermelon"]] }), steal(1, 0)).winner).toBe(0);
  });
});

describe("Power Bananas against a bomb", () => {
  test.each([
    [["ignore"], ["ignore", "none"]],
    [["again"], ["again", "none"]],
    [
      ["again", "ignore", "ignore"],
      ["ignore", "again", "none"],
    ],
  ])("with %j in your stash, a bomb asks you to choose from %j", (stash, uses) => {
    expect(movesAt(play(overBomb(stash), takeLast))).toEqual(uses.map(bomb));
  });

  test("a bomb asks nothing if no banana could be used", () => {
    expect(play(overBomb(["steal"]), takeLast)).toMatchObject({ turn: 1, step: "cut" });
  });

  test("they are optional: with none used, the bomb goes off and they stay in the stash", () => {
    const after = play(overBomb(["ignore", "again"]), takeLast, bomb("none"));
    expect(after).toMatchObject({ turn: 1, bounty: [] });
    expect(names(after.stashes[0])).toEqual(["ignore", "again"]);
  });

  test("they work only from the stash", () => {
    const before = given({ deck: ending("red bomb"), bounty: ["ignore"], stashes: [["again"], ["ignore"]] });
    expect(attempt(play(before, takeLast), bomb("ignore"))).toEqual(refusal("not in your stash"));
  });

  test("you cannot stop or cut to escape the bomb", () => {
    const asked = play(overBomb(["again"]), takeLast);
    for (const move of [stop, cut(1)]) expect(attempt(asked, move)).toEqual(refusal("You took a bomb"));
  });

  test.each(["ignore", "again"])("one %s banana leaves the game once used", (banana) => {
    const after = play(overBomb([banana, banana]), takeLast, bomb(banana));
    expect(names(after.stashes[0])).toEqual([banana]);
    expect(names(after.used)).toEqual([banana]);
    expect(names(after.deck)).not.toContain(banana);
  });

  test("with Ignore a Bomb you keep the bounty and go on, and the bomb goes under the deck with no shuffle", () => {
    const before = given({ deck: FIVE.toSpliced(3, 0, "red bomb"), bounty: ["2 lemon"], stashes: [["ignore"], []] });
    const after = play(before, cut(3), take("below"), bomb("ignore"));
    expect(after).toMatchObject({ turn: 0, step: "cut", held: 3 });
    expect(names(after.bounty)).toEqual(["2 lemon"]);
    expect(names(after.deck)).toEqual([...FIVE, "red bomb"]);
  });

  test("Ignore a Bomb with too few cards in hand saves the bounty", () => {
    const after = play(
      { ...overBomb(["ignore"]), deck: overBomb().deck.toReversed() },
      cut(1),
      take("hand"),
      bomb("ignore"),
    );
    expect(after.turn).toBe(1);
    expect(names(after.stashes[0])).toEqual(["2 lemon"]);
  });

  test("with Another Turn the bounty is lost and the deck shuffled as usual, and then you start a new turn", () => {
    const asked = play(overBomb(["again"]), takeLast);
    const after = play(asked, bomb("again"));
    expect(after).toMatchObject({ turn: 0, step: "cut", held: 7, bounty: [], stashes: [[], []] });
    expect(after.deck).toEqual(play(asked, bomb("none")).deck);
  });

  test("the new turn has its own first card, and its own chance to steal", () => {
    const before = given({
      deck: ["red bomb", "red bomb", "red bomb"],
      hasTaken: true,
      stashes: [["again", "steal"], ["5 lemon"]],
    });
    const events = eventsOf(play(before, takeLast, bomb("again")), steal(1, 0), takeLast);
    expect(events).toContainEqual({ type: "stole", seat: 0, victim: 1, index: 0, card: face("5 lemon") });
    expect(events.at(-1)).toEqual({ type: "bomb-ignored", seat: 0, reason: "first-card" });
  });
});
