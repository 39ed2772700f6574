import { describe, expect, test } from "vitest";
import { DECK, TYPES } from "../../../../shared/games/bananya/cards.ts";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import { applyAction, startMatch } from "../../../../shared/match.ts";
import {
  allBut,
  attempt,
  choose,
  discard,
  distinct,
  draw,
  falseNya,
  given,
  holding,
  legalMoves,
  play,
  playOften,
  rightNya,
  view,
} from "./given.ts";

const deal = (seats, seed = "deal") => startMatch(bananya, { seed, seats, first: 1, options: {} });
const refusal = (words) => ({
  code: "illegal-move",
  reason: expect.any(String),
  message: expect.stringContaining(words),
});

describe("the cards", () => {
  test("there are 64: six each of ten types, and four Mice", () => {
    const count = (card) => DECK.filter((other) => other === card).length;
    expect(DECK).toHaveLength(64);
    expect(TYPES.map(count)).toEqual([6, 6, 6, 6, 6, 6, 6, 6, 6, 6]);
    expect(count("mouse")).toBe(4);
  });

  test("up to four can play", () => {
    expect(bananya.maxSeats).toBe(4);
  });

  test.each([
    [2, 50],
    [3, 43],
    [4, 36],
  ])("%i players get seven each, the other %i are the pile, and the litter box is empty", (seats, rest) => {
    const { state } = deal(seats);
    expect(state.hands.map((hand) => hand.length)).toEqual(Array(seats).fill(7));
    expect(state.pile).toHaveLength(rest);
    expect(state.pile.concat(...state.hands).sort()).toEqual(DECK.toSorted());
    expect(state).toMatchObject({ litter: [], turn: 1, step: "draw" });
  });

  test("the deal depends on the seed", () => {
    expect(deal(2, "one").state.hands).not.toEqual(deal(2, "other").state.hands);
  });
});

describe("a turn", () => {
  test("a player may draw the top card of the pile", () => {
    const after = play(given({ hands: [["baby"], []], pile: ["daddy", "tabby"] }), draw("pile"));
    expect(after).toMatchObject({ hands: [["baby", "daddy"], []], pile: ["tabby"], turn: 0, step: "discard" });
  });

  test("a player may draw the top card of the litter box", () => {
    const after = play(given({ hands: [["baby"], []], litter: ["daddy", "tabby"] }), draw("litter"));
    expect(after).toMatchObject({ hands: [["baby", "tabby"], []], litter: ["daddy"], turn: 0, step: "discard" });
  });

  test("the discard goes on top of the litter box, and the turn passes to the left", () => {
    const after = play(holding([[], [], ["bananya", "baby"]], { turn: 2, litter: ["daddy"] }), discard("bananya"));
    expect(after).toMatchObject({ hands: [[], [], ["baby"]], litter: ["daddy", "bananya"], turn: 0, step: "draw" });
  });

  test("the discard's power happens at once", () => {
    const { events } = play(holding([["daddy"], []]), discard("daddy"));
    expect(events.map((event) => event.type)).toEqual(["discarded", "drew-extra"]);
  });

  test("a forced discard has no power", () => {
    const after = play(holding([["baby", "mackerel"], ["tabby"]]), discard("baby"), choose("mackerel"));
    expect(after.turn).toBe(1);
  });

  test.each([
    ["a discard before the draw", given({}), discard("bananya"), "Draw a card"],
    ["a second draw", holding([["baby"], []]), draw("pile"), "Discard a card"],
    ["a discard that is not in the hand", holding([["baby"], []]), discard("tabby"), "from your hand"],
    ["a choice in place of the discard", holding([["baby"], []]), choose("baby"), "Discard a card"],
    ["a draw from an empty litter box", given({}), draw("litter"), "Draw from the pile"],
    ["a draw from an empty pile", given({ pile: [], litter: ["baby"] }), draw("pile"), "Draw from the litter box"],
    ["a seat where a card is asked for", given({ step: "pirate" }), choose(1), "Name one of the ten types"],
    ["a card where a seat is asked for", given({ step: "tabby" }), choose("bananya"), "Choose another player"],
  ])("%s is refused, with what to do instead", (_, state, move, advice) => {
    expect(attempt(state, move)).toEqual(refusal(advice));
  });

  test.each([
    { type: "draw" },
    { type: "draw", from: "hand" },
    { type: "discard", card: "dog" },
    { type: "choose", seat: 0.5 },
    { type: "choose", seat: 0, card: "baby" },
  ])("%j is no move", (move) => {
    expect(applyAction(deal(2), { type: "move", seat: 1, move })).toMatchObject({ code: "bad-message" });
  });
});

describe("the lock", () => {
  const before = given({ hands: [["pirate", "bananya", "baby"], ["bananya"]], litter: ["pirate"] });

  test("neither a card taken from the litter box nor any other of its type can be that turn's discard", () => {
    const after = play(before, draw("litter"));
    expect(after.locked).toBe("pirate");
    expect(legalMoves(after)).toEqual([discard("bananya"), discard("baby")]);
    expect(attempt(after, discard("pirate"))).toEqual(refusal("Discard another"));
  });

  test("a card drawn from the pile may be discarded at once", () => {
    const after = play(given({ hands: [["baby"], []], pile: ["pirate", "tabby"] }), draw("pile"));
    expect(legalMoves(after)).toContainEqual(discard("pirate"));
  });

  test("the lock lasts for one turn only", () => {
    const after = play(before, draw("litter"), discard("bananya"), draw("pile"), discard("bananya"), draw("pile"));
    expect(legalMoves(after)).toContainEqual(discard("pirate"));
  });

  test("the lock does not bind a Baby's extra discard", () => {
    const after = play(before, draw("litter"), discard("baby"));
    expect(after.locked).toBe("");
    expect(legalMoves(after)).toContainEqual(choose("pirate"));
  });

  test("two Mackerel Tabbies do not give endless turns", () => {
    const twins = holding([["mackerel", "mackerel", "bananya"], []]);
    expect(legalMoves(play(twins, discard("mackerel"), draw("litter")))).toEqual([discard("bananya")]);
  });
});

describe("NYA", () => {
  const claimOn = (hand) => bananya.claims.sight(view(given({ hands: [hand, []] }))).claim;

  test("a NYA with all ten types is right, whatever else is in the hand", () => {
    expect(claimOn(TYPES)).toBe("right");
    expect(claimOn([...TYPES, "mouse", "baby"])).toBe("right");
  });

  test.each(TYPES)("the Mouse is not a type, and does not stand in for %s", (type) => {
    expect(claimOn([...allBut(type), "mouse"])).toBe("false");
  });

  test("any player may shout, on their turn or not, but no watcher", () => {
    const mayClaim = (viewer) => bananya.claims.mayClaim(view(given({}), viewer));
    expect([0, 1, "watcher", "replay"].map(mayClaim)).toEqual([true, true, false, false]);
  });

  test("a player may win between their own draw and discard", () => {
    const drawn = play(given({ hands: [allBut("tabby"), []], litter: ["tabby"] }), draw("litter"));
    expect(bananya.claims.sight(view(drawn)).claim).toBe("right");
    expect(play(drawn, rightNya(0))).toMatchObject({ winner: 0, turn: -1, events: [{ type: "won", seat: 0 }] });
  });

  test("a right NYA wins even if the hand was robbed while the shout was on its way", () => {
    const robbed = play(holding([["pirate"], TYPES]), discard("pirate"), choose("baby"));
    expect(play(robbed, rightNya(1)).winner).toBe(1);
  });

  test("nobody wins without shouting", () => {
    const after = play(given({ hands: [TYPES, []] }), draw("pile"), discard("bananya"));
    expect(after).toMatchObject({ winner: -1, turn: 1 });
  });

  test("a false NYA costs two cards, chosen at random, to the litter box", () => {
    const hand = ["baby", "calico", "daddy"];
    const outcomes = playOften(given({ hands: [[], hand], litter: ["mouse"] }), falseNya(1));
    for (const { hands, litter, events } of outcomes) {
      expect(events).toEqual([{ type: "false-nya", seat: 1, cards: litter.slice(1) }]);
      expect(litter).toHaveLength(3);
      expect([...litter.slice(1), ...hands[1]].sort()).toEqual(hand);
    }
    expect(distinct(outcomes.map(({ hands }) => hands[1][0]))).toEqual(hand);
  });

  test.each([[["baby"]], [[]]])("a false NYA with only %j costs the whole hand", (hand) => {
    expect(play(given({ hands: [["tabby"], hand] }), falseNya(1))).toMatchObject({
      hands: [["tabby"], []],
      litter: hand,
    });
  });

  test("the cards paid for a false NYA have no power", () => {
    const after = play(given({ hands: [["daddy", "bananyako"], ["tabby"]] }), falseNya(0));
    expect(after).toMatchObject({ hands: [[], ["tabby"]], turn: 0, step: "draw" });
  });

  test.each(["draw", "discard", "baby", "calico", "pirate", "long-haired", "tabby"])(
    "a false NYA leaves the %s step open while it has a choice",
    (step) => {
      const before = given({ hands: [allBut("baby"), allBut("baby")], step, litter: ["daddy", "calico"] });
      expect(play(before, falseNya(0), falseNya(1))).toMatchObject({ turn: 0, step });
    },
  );

  test("a false NYA does not lift the lock", () => {
    const before = holding([allBut("baby"), ["baby"]], { locked: "pirate" });
    expect(play(before, falseNya(1)).locked).toBe("pirate");
  });

  test("a draw from the litter box is outdated once a false NYA has changed its top card", () => {
    const seen = given({ hands: [["baby"], ["daddy"]], litter: ["baby"] });
    expect(bananya.isOutdated(draw("litter"), seen, play(seen, falseNya(1)))).toBe(true);
    expect(bananya.isOutdated(draw("litter"), seen, play(seen, falseNya(0)))).toBe(false);
    expect(bananya.isOutdated(draw("pile"), seen, play(seen, falseNya(1)))).toBe(false);
  });
});

describe("the reshuffle", () => {
  test("when the pile runs out, the litter box is shuffled to replace it, and its top card stays", () => {
    const outcomes = playOften(given({ pile: ["mouse"], litter: ["baby", "calico", "daddy", "tabby"] }), draw("pile"));
    for (const { pile, litter, events } of outcomes) {
      expect(pile.toSorted()).toEqual(["baby", "calico", "daddy"]);
      expect(litter).toEqual(["tabby"]);
      expect(events.at(-1)).toEqual({ type: "reshuffled", count: 3 });
    }
    expect(distinct(outcomes.map(({ pile }) => pile.join()))).toHaveLength(6);
  });

  test("a pile that could not be replaced when it ran out is replaced at the next draw", () => {
    const waiting = play(given({ pile: ["mouse"], litter: ["daddy"] }), draw("pile"), discard("bananya"));
    expect(waiting).toMatchObject({ pile: [], litter: ["daddy", "bananya"] });
    const after = play(waiting, draw("pile"));
    expect(after).toMatchObject({ hands: [["mouse"], ["bananya", "daddy"]], litter: ["bananya"] });
    expect(after.events.map((event) => event.type)).toEqual(["reshuffled", "drew"]);
  });
});

describe("a step with no legal choice is skipped", () => {
  const skipped = (seat, step) => ({ type: "step-skipped", seat, step });

  test.each([
    [
      "the discard, when the lock covers the whole hand",
      given({ hands: [["baby"], []], litter: ["baby"] }),
      draw("litter"),
      "discard",
    ],
    ["the discard, when a false NYA empties the hand", holding([["baby", "daddy"], []]), falseNya(0), "discard"],
    ["a Baby, with nothing left to discard", holding([["baby"], []]), discard("baby"), "baby"],
    ["a Baby, when a false NYA empties the hand", given({ step: "baby" }), falseNya(0), "baby"],
    ["a Calico, alone in the litter box", holding([["calico"], []]), discard("calico"), "calico"],
    ["a Tabby, with no hand to pick from", holding([["tabby", "baby"], [], []]), discard("tabby"), "tabby"],
    ["a Tabby, when a false NYA empties the only hand to pick from", given({ step: "tabby" }), falseNya(1), "tabby"],
  ])("%s", (_, before, action, step) => {
    const after = play(before, action);
    expect(after).toMatchObject({ turn: 1, step: "draw", locked: "" });
    expect(after.events.at(-1)).toEqual(skipped(0, step));
  });

  test("the discard, when a false NYA takes the last card that the lock allowed", () => {
    const outcomes = playOften(holding([["pirate", "pirate", "baby"], []], { locked: "pirate" }), falseNya(0));
    expect(distinct(outcomes.map(({ hands, turn, step }) => `${hands[0]} left: seat ${turn} is to ${step}`))).toEqual([
      "baby left: seat 0 is to discard",
      "pirate left: seat 1 is to draw",
    ]);
  });

  test("the draw, with nothing to draw, and then the whole turn of a player with no cards", () => {
    const before = given({ hands: [["baby"], [], ["daddy"]], pile: [], litter: ["baby"] });
    const after = play(before, draw("litter"));
    expect(after.events.slice(1)).toEqual([
      skipped(0, "discard"),
      skipped(1, "draw"),
      skipped(1, "discard"),
      skipped(2, "draw"),
    ]);
    expect(after.turn).toBe(2);
    expect(legalMoves(after)).toEqual([discard("daddy")]);
  });
});
