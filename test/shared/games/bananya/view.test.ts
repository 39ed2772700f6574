import { describe, expect, test } from "vitest";
import { TYPES } from "../../../../shared/games/bananya/cards.ts";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import { allBut, choose, discard, draw, given, holding, play, view } from "./given.ts";

describe("the board", () => {
  const state = holding([["mouse", "tabby", "baby", "tabby"], ["daddy"]], {
    pile: ["pirate", "bunch"],
    litter: ["calico", "baby"],
    locked: "tabby",
    skips: [false, true],
  });
  const open = { step: "discard", pile: 2, litter: ["calico", "baby"], locked: "tabby" };
  const hidden = [
    { count: 4, skips: false },
    { count: 1, skips: true },
  ];
  const shown = [
    { ...hidden[0], cards: ["baby", "tabby", "tabby", "mouse"] },
    { ...hidden[1], cards: ["daddy"] },
  ];

  test.each([
    ["a player sees their own cards, sorted by type, and no others", 0, [shown[0], hidden[1]]],
    ["so does a player who is not on turn", 1, [hidden[0], shown[1]]],
    ["a watcher sees no hand", "watcher", hidden],
    ["a replay shows every hand, but not the pile", "replay", shown],
  ])("%s", (_, viewer, hands) => {
    expect(bananya.board(state, viewer)).toStrictEqual({ ...open, hands });
  });
});

describe("events", () => {
  const VIEWERS = [0, 1, 2, "watcher", "replay"];
  const pile = ["pirate", "calico", "baby", "bananya"];
  const table = (card) => holding([[card, "baby"], ["calico"], ["daddy"]], { pile });

  /** Checks every viewer's version: with the card for those who know it, and without even its key for the rest. */
  function expectSecret(read, open, card, knownTo) {
    for (const viewer of VIEWERS) {
      expect(read(viewer), `viewer ${viewer}`).toStrictEqual(knownTo.includes(viewer) ? { ...open, card } : open);
    }
  }
  const told = (event) => (viewer) => bananya.viewEvent(event, viewer);

  test("only its drawer learns a card from the pile", () => {
    const [event] = play(given({ pile }), draw("pile")).events;
    expectSecret(told(event), { type: "drew", seat: 0, from: "pile" }, "pirate", [0, "replay"]);
  });

  test("everyone sees a card drawn from the litter box", () => {
    const [event] = play(given({ litter: ["tabby"] }), draw("litter")).events;
    expectSecret(told(event), { type: "drew", seat: 0, from: "litter" }, "tabby", VIEWERS);
  });

  test("only its drawer learns a Daddy's card", () => {
    const [, event] = play(table("daddy"), discard("daddy")).events;
    expectSecret(told(event), { type: "drew-extra", seat: 0, power: "daddy" }, "pirate", [0, "replay"]);
  });

  test.each([0, 1, 2])("only seat %i learns the card that a Bunch brings it", (seat) => {
    const event = play(table("bunch"), discard("bunch")).events[1 + seat];
    expectSecret(told(event), { type: "drew-extra", seat, power: "bunch" }, pile[seat], [seat, "replay"]);
  });

  test("only the two players learn which card a Tabby picked", () => {
    const [, event] = play(table("tabby"), discard("tabby"), choose(2)).events;
    expectSecret((viewer) => told(event)(viewer).pass, { from: 2, to: 0 }, "daddy", [0, 2, "replay"]);
  });

  test.each([
    ["baby", 0, 2],
    ["calico", 1, 0],
    ["daddy", 2, 1],
  ])("the %s that a Mouse sends from seat %i to seat %i is known only to those two", (card, from, to) => {
    const [, event] = play(table("mouse"), discard("mouse")).events;
    expectSecret((viewer) => told(event)(viewer).passes[from], { from, to }, card, [from, to, "replay"]);
  });
});

test("a claimant's showing changes only when their hand becomes complete or stops being so", () => {
  const sight = (hand, rival = []) => bananya.claims.sight(view(given({ hands: [hand, rival] })));
  expect(sight(TYPES).key).toBe(sight([...TYPES, "mouse"]).key);
  expect(sight([]).key).toBe(sight(allBut("baby"), TYPES).key);
  expect(sight([]).key).not.toBe(sight(TYPES).key);
  expect([sight([]).suddenDeath, sight(TYPES).suddenDeath]).toEqual([false, false]);
});
