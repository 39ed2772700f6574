import { describe, expect, test } from "vitest";
import { TYPES } from "../../../../shared/games/bananya/cards.ts";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import {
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

const PLAIN_TURN = [draw("pile"), discard("bananya")];

test("a Bananya has no power", () => {
  const after = play(holding([["bananya", "baby"], ["daddy"]]), discard("bananya"));
  expect(after).toMatchObject({ hands: [["baby"], ["daddy"]], turn: 1, step: "draw" });
  expect(after.events).toEqual([{ type: "discarded", seat: 0, card: "bananya" }]);
});

describe("Baby Bananya", () => {
  const asked = play(holding([["baby", "baby", "mouse"], ["daddy"]]), discard("baby"));

  test("its player chooses any card of their hand", () => {
    expect(legalMoves(asked)).toEqual([choose("baby"), choose("mouse")]);
  });

  test("that card is discarded too", () => {
    const after = play(asked, choose("mouse"));
    expect(after).toMatchObject({ hands: [["baby"], ["daddy"]], litter: ["baby", "mouse"], turn: 1 });
    expect(after.events).toEqual([{ type: "discarded-extra", seat: 0, card: "mouse" }]);
  });
});

describe("Bananyako", () => {
  test("everyone passes their whole hand to the left, all at once", () => {
    const after = play(holding([["bananyako", "baby"], ["calico", "daddy"], ["tabby"]]), discard("bananyako"));
    expect(after).toMatchObject({ hands: [["tabby"], ["baby"], ["calico", "daddy"]], turn: 1 });
    expect(after.events.at(-1)).toEqual({ type: "hands-passed" });
  });

  test("a lost turn stays with its player, not with their hand", () => {
    const before = holding([["bananyako"], [], []], { skips: [false, false, true] });
    expect(play(before, discard("bananyako")).skips).toEqual([false, false, true]);
  });
});

describe("Bananya Bunch", () => {
  const hands = [[], ["bunch"], []];

  test("everyone draws one card from the pile, its player first, then clockwise", () => {
    const after = play(holding(hands, { turn: 1, pile: ["baby", "calico", "daddy", "mouse"] }), discard("bunch"));
    expect(after).toMatchObject({ hands: [["daddy"], ["baby"], ["calico"]], pile: ["mouse"], turn: 2 });
    expect(after.events[1]).toEqual({ type: "drew-extra", seat: 1, power: "bunch", card: "baby" });
  });

  test("the litter box replaces a pile that runs out part-way, and whoever then finds no card goes without", () => {
    const after = play(holding(hands, { turn: 1, pile: ["baby"], litter: ["tabby"] }), discard("bunch"));
    expect(after).toMatchObject({ hands: [[], ["baby"], ["tabby"]], pile: [], litter: ["bunch"] });
  });
});

describe("Calico Bananya", () => {
  const playedOn = (litter) => play(holding([["calico"], ["baby"]], { litter }), discard("calico"));

  test("its player takes any one card from the litter box, and everyone sees which", () => {
    const after = play(playedOn(["daddy", "mouse", "tabby"]), choose("mouse"));
    expect(after).toMatchObject({ hands: [["mouse"], ["baby"]], litter: ["daddy", "tabby", "calico"], turn: 1 });
    expect(bananya.viewEvent(after.events[0], "watcher")).toEqual({ type: "retrieved", seat: 0, card: "mouse" });
  });

  test("the Calico just played cannot be taken, even once a false NYA has covered it", () => {
    const asked = playedOn(["daddy"]);
    expect(attempt(asked, choose("calico")).message).toContain("not the Calico you just played");
    expect(legalMoves(play(asked, falseNya(1)))).toEqual([choose("baby"), choose("daddy")]);
  });

  test("an earlier Calico can be taken", () => {
    const after = play(playedOn(["calico", "daddy"]), choose("calico"));
    expect(after).toMatchObject({ hands: [["calico"], ["baby"]], litter: ["daddy", "calico"] });
  });
});

describe("Daddy Bananya", () => {
  test("its player draws one more card from the pile", () => {
    const after = play(holding([["daddy"], []], { pile: ["baby", "mouse"], litter: ["tabby"] }), discard("daddy"));
    expect(after).toMatchObject({ hands: [["baby"], []], pile: ["mouse"], litter: ["tabby", "daddy"], turn: 1 });
  });

  test("with nothing to draw, it does nothing", () => {
    const after = play(holding([["daddy"], []], { pile: [] }), discard("daddy"));
    expect(after).toMatchObject({ hands: [[], []], litter: ["daddy"], turn: 1 });
  });
});

describe("Long Haired Bananya", () => {
  const asked = play(holding([["long-haired"], [], []]), discard("long-haired"));

  test("its player chooses another player", () => {
    expect(legalMoves(asked)).toEqual([choose(1), choose(2)]);
    for (const seat of [0, 3, -1]) expect(attempt(asked, choose(seat)).message).toContain("Choose another player");
  });

  test("the chosen player is marked until their next turn has passed", () => {
    const marked = play(asked, choose(2));
    expect(marked).toMatchObject({ turn: 1, skips: [false, false, true] });
    expect(marked.events).toEqual([{ type: "skip-set", seat: 0, target: 2 }]);
    const passed = play(marked, ...PLAIN_TURN);
    expect(passed).toMatchObject({ turn: 0, skips: [false, false, false] });
    expect(passed.events.at(-1)).toEqual({ type: "turn-lost", seat: 2 });
  });

  test("with two players, its player goes again", () => {
    expect(play(given({ step: "long-haired" }), choose(1))).toMatchObject({ turn: 0, step: "draw" });
  });

  test("lost turns do not add up", () => {
    const twice = holding([["long-haired"], ["long-haired"], []]);
    const after = play(twice, discard("long-haired"), choose(2), draw("pile"), discard("long-haired"), choose(2));
    expect(after.turn).toBe(0);
    expect(play(after, ...PLAIN_TURN, ...PLAIN_TURN).turn).toBe(2);
  });

  test("a player who is to lose a turn may still shout", () => {
    const marked = play(given({ hands: [[], [], TYPES], step: "long-haired" }), choose(2));
    expect(bananya.claims.mayClaim(view(marked, 2))).toBe(true);
    expect(play(marked, rightNya(2)).winner).toBe(2);
  });
});

test("a Mackerel Tabby Bananya gives its player another turn", () => {
  const after = play(holding([["mackerel"], []]), discard("mackerel"));
  expect(after).toMatchObject({ turn: 0, step: "draw" });
  expect(after.events.at(-1)).toEqual({ type: "another-turn", seat: 0 });
});

describe("Pirate Bananya", () => {
  const asked = play(holding([["pirate"], ["baby", "baby"], ["mouse"], ["baby", "daddy"]]), discard("pirate"));

  test("every other player who has the named type gives one copy, and everyone sees who gave", () => {
    const after = play(asked, choose("baby"));
    expect(after).toMatchObject({ hands: [["baby", "baby"], ["baby"], ["mouse"], ["daddy"]], turn: 1 });
    expect(bananya.viewEvent(after.events[0], "watcher")).toEqual({
      type: "plundered",
      seat: 0,
      card: "baby",
      givers: [1, 3],
    });
  });

  test("a type that nobody has brings nothing", () => {
    expect(play(asked, choose("tabby"))).toMatchObject({ hands: asked.hands, turn: 1, events: [{ givers: [] }] });
  });

  test("any type can be named, but not the Mouse", () => {
    expect(legalMoves(asked)).toEqual(TYPES.map(choose));
    expect(attempt(asked, choose("mouse")).message).toContain("The Mouse is not a type");
  });
});

describe("Tabby Bananya", () => {
  const theirs = ["baby", "daddy", "mouse"];
  const asked = play(holding([["tabby", "pirate"], [], theirs]), discard("tabby"));

  test("its player chooses another player who has a card", () => {
    expect(legalMoves(asked)).toEqual([choose(2)]);
  });

  test("they get one card of that hand, at random", () => {
    const outcomes = playOften(asked, choose(2));
    for (const { hands, events } of outcomes) {
      const { card } = events[0].pass;
      expect(hands).toEqual([["pirate", card], [], theirs.filter((other) => other !== card)]);
    }
    expect(distinct(outcomes.map(({ hands }) => hands[0][1]))).toEqual(theirs);
  });
});

describe("Mouse", () => {
  test("everyone passes one card to the right, all at once", () => {
    for (const { hands } of playOften(holding([["mouse", "baby"], ["calico"], ["daddy"]]), discard("mouse"))) {
      expect(hands).toEqual([["calico"], ["daddy"], ["baby"]]);
    }
  });

  test("the card is chosen at random", () => {
    const outcomes = playOften(holding([["mouse"], ["baby", "calico", "daddy"]]), discard("mouse"));
    expect(distinct(outcomes.map(({ hands }) => hands[0].join()))).toEqual(["baby", "calico", "daddy"]);
  });

  test("an empty hand passes none, not even the card it gets", () => {
    const after = play(holding([["mouse", "baby"], ["calico"], []]), discard("mouse"));
    expect(after).toMatchObject({ hands: [["calico"], [], ["baby"]], turn: 1 });
  });
});
