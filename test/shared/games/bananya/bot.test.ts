import { describe, expect, test } from "vitest";
import { BOT_LEVELS, MEDIAN_REACTION_MS } from "../../../../shared/bots.ts";
import { TYPES, without } from "../../../../shared/games/bananya/cards.ts";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import { refresh, remember } from "../../../../shared/games/bananya/memory.ts";
import { range } from "../../../../shared/lists.ts";
import { createRandom } from "../../../../shared/random.ts";
import { randomPlayout } from "../../../support/playouts.ts";
import { allBut, choose, discard, distinct, draw, given, holding, view } from "./given.ts";

const botOf = (level) => bananya.createBot(level, createRandom("bot", level));
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

describe("a hard bot", () => {
  const rich = allBut("tabby");

  test.each([
    ["takes a type it lacks from the litter box", given({ litter: ["tabby"] }), draw("litter")],
    ["leaves a type it has there", given({ litter: ["bananya"] }), draw("pile")],
    [
      "discards a spare",
      holding([[...allBut("calico", "daddy", "pirate", "tabby"), "bananya"], []]),
      discard("bananya"),
    ],
    [
      "plays a Calico to fetch its last type",
      holding([[...rich, "calico", "daddy"], []], { litter: ["tabby"] }),
      discard("calico"),
    ],
    [
      "fetches that type",
      given({ hands: [rich, []], step: "calico", litter: ["baby", "tabby", "calico"] }),
      choose("tabby"),
    ],
    ["swaps a poor hand for a rich one", holding([["bananyako", "daddy", "daddy"], rich]), discard("bananyako")],
    [
      "does not swap a rich hand for a poor one",
      holding([[...rich, "bananyako", "bunch"], ["baby"]]),
      discard("bunch"),
    ],
    ["gives a Baby a spare", given({ hands: [["bananya", "daddy", "daddy"], []], step: "baby" }), choose("daddy")],
    ["names a type it lacks", given({ hands: [rich, rich], step: "pirate" }), choose("tabby")],
    [
      "takes the turn of the rival nearest to winning",
      given({ hands: [[], ["baby"], rich], step: "long-haired" }),
      choose(2),
    ],
    [
      "wastes no Long Haired on a marked rival",
      given({ hands: [[], rich, ["baby"]], step: "long-haired", skips: [false, true, false] }),
      choose(2),
    ],
  ])("%s", (_, state, move) => {
    expect(botOf("hard").chooseMove(view(state))).toEqual(move);
  });

  test("tires of the litter box after three draws in a row, unless the card would win", () => {
    const bot = botOf("hard");
    const drawWith = (hand) => bot.chooseMove(view(given({ hands: [hand, []], litter: ["tabby"] }))).from;
    expect([[], [], [], [], rich].map(drawWith)).toEqual(["litter", "litter", "litter", "pile", "litter"]);
  });
});

describe("memory", () => {
  const hands = [allBut("daddy", "tabby"), ["baby", "baby"], ["baby", "tabby"]];

  function movesAfterSeeingTabbyTaken(level, step) {
    const bot = botOf(level);
    bot.claimAfterMs(view(given({ hands })));
    bot.observe({ type: "drew", seat: 2, from: "litter", card: "tabby" });
    return range(20).map(() => bot.chooseMove(view(given({ hands, step }))));
  }

  test("a hard bot aims at a card that it saw a rival take", () => {
    expect(movesAfterSeeingTabbyTaken("hard", "pirate")).toEqual(Array(20).fill(choose("tabby")));
    expect(movesAfterSeeingTabbyTaken("hard", "tabby")).toEqual(Array(20).fill(choose(2)));
  });

  test("a normal bot does not remember that card", () => {
    expect(movesAfterSeeingTabbyTaken("normal", "pirate")).toContainEqual(choose("daddy"));
  });

  test("a hand passed to the left is remembered there", () => {
    const memory = refresh([], view(given({ hands: [["daddy"], ["baby"], ["tabby"]] })));
    expect(remember(memory, { type: "hands-passed" })).toEqual([[], ["daddy"], []]);
  });

  test("every card remembered is really there, also for a bot that sat down in mid-match", () => {
    const mistakes = [];
    let rivalCards = 0;
    for (const seed of range(30)) {
      let memory = [];
      for (const { match, events } of randomPlayout(bananya, { seed: `${seed}`, seats: 2 + (seed % 3), options: {} })) {
        if (match.actionCount < seed) continue;
        memory = events.map((event) => bananya.viewEvent(event, 0)).reduce(remember, memory);
        mistakes.push(...memory.flatMap((known, seat) => without(known, match.state.hands[seat])));
        memory = refresh(memory, view(match.state, 0));
        rivalCards += memory[1].length;
      }
    }
    expect(mistakes).toEqual([]);
    expect(rivalCards).toBeGreaterThan(10_000);
  });
});

describe("time and NYA", () => {
  const LOOKS = 2000;

  function shouts(level, hand) {
    const bot = botOf(level);
    const seen = view(given({ hands: [hand, []] }));
    return range(LOOKS)
      .map(() => bot.claimAfterMs(seen))
      .filter((afterMs) => afterMs !== undefined);
  }

  test("a bot mostly thinks for 0.8 to 1.6 s", () => {
    const bot = botOf("normal");
    const timesMs = range(LOOKS).map(() => bot.thinkMs(view(given({}))));
    expect(timesMs.filter((ms) => ms >= 800 && ms <= 1600).length / LOOKS).toBeGreaterThan(0.85);
    expect(distinct(timesMs).length).toBeGreaterThan(100);
  });

  test.each(BOT_LEVELS)("%s bots shout at their own speed, and sometimes overlook a complete hand", (level) => {
    const timesMs = shouts(level, TYPES);
    expect(median(timesMs) / MEDIAN_REACTION_MS[level]).toBeCloseTo(1, 1);
    expect(timesMs.length / LOOKS).toBeGreaterThan(0.6);
    expect(timesMs.length / LOOKS).toBeLessThan(0.98);
  });

  test("only an easy bot shouts falsely, rarely, and only with nine types", () => {
    const nine = allBut("baby");
    expect(shouts("easy", nine).length).toBeGreaterThan(0);
    expect(shouts("easy", nine).length / LOOKS).toBeLessThan(0.03);
    expect([shouts("easy", allBut("baby", "daddy")), shouts("normal", nine), shouts("hard", nine)]).toEqual([
      [],
      [],
      [],
    ]);
  });
});
