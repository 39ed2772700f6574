import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { numberOf } from "../../../server/daily/days.ts";
import { dealHit, SHAPES } from "../../../server/daily/deal.ts";
import { findFlag } from "../../../server/daily/fair-play.ts";
import { Run, TIMING } from "../../../server/daily/run.ts";
import { totalOf } from "../../../shared/daily.ts";
import { hitFruits, isHit } from "../../../shared/games/numba/cards.ts";
import { hitMade } from "../../../shared/games/numba/hit-kinds.ts";
import { topCards } from "../../../shared/games/numba/view.ts";
import { copies, range, sum } from "../../../shared/lists.ts";
import { createRandom } from "../../../shared/random.ts";
import { scoreOf } from "../../support/daily.ts";

const nameOf = ({ kind, size }) => `${kind} ${size}`;

describe("the deal", () => {
  /** A whole run, as an onlooker would describe it from the cards alone. */
  function watchRun(secret, number) {
    const hits = [];
    while (hits.length < 12) {
      const { flips } = dealHit(hits, number, createRandom(secret, `${hits.length}`));
      const tables = flips.map((_, last) => [
        ...new Map(flips.slice(0, last + 1).map((f) => [f.pile, f.card])).values(),
      ]);
      expect(tables.map((tops) => hitFruits(tops, number).length)).toEqual([...copies(flips.length - 1, 0), 1]);
      const { kind, fruit } = hitMade(tables.at(-2) ?? [], tables.at(-1), number);
      const size = tables.at(-1).filter((card) => card.fruit === fruit).length;
      const leadIn = flips.length - 1 - (kind === "covered" ? size + 1 : size - 1);
      hits.push({ kind, size, fruit, leadIn, pile: flips.at(-1).pile });
    }
    return hits;
  }

  const dates = ["2027-03-01", "2027-03-02", "2027-03-03"];
  const pairs = range(60).map((pair) => ["a", "b"].map((who) => watchRun(who + pair, numberOf(dates[pair % 3]))));
  const hits = pairs.flat(2);
  const shareOf = (items, check) => items.filter(check).length / items.length;

  test("any two players get the same twelve hits by kind and size, whatever the day's number", () => {
    expect(dates.map(numberOf).sort()).toEqual([4, 5, 6]);
    for (const run of pairs.flat()) expect(run.map(nameOf).sort()).toEqual(SHAPES.map(nameOf).sort());
  });

  test.each([
    ["order", nameOf],
    ["lead-ins", (hit) => hit.leadIn],
    ["fruits", (hit) => hit.fruit],
    ["piles", (hit) => hit.pile],
  ])("one player's %s tell no more of another's than chance does", (_what, read) => {
    const chance = sum([...new Set(hits.map(read))].map((value) => shareOf(hits, (hit) => read(hit) === value) ** 2));
    expect(chance).toBeLessThan(0.3);
    const byPlace = pairs.flatMap(([a, b]) => a.map((hit, index) => read(hit) === read(b[index])));
    expect(Math.abs(shareOf(byPlace, Boolean) - chance)).toBeLessThan(0.05);
  });

  test("however long a lead-in has gone on, and whatever its kind, one card in four is the hit", () => {
    const hazardAt = (some, length) =>
      shareOf(
        some.filter(({ leadIn }) => leadIn >= length),
        ({ leadIn }) => leadIn === length,
      );
    const byKind = [...new Set(hits.map(nameOf))].map((name) => hits.filter((hit) => nameOf(hit) === name));
    const hazards = [...range(6).map((length) => hazardAt(hits, length)), ...byKind.map((some) => hazardAt(some, 0))];
    for (const hazard of hazards) expect(Math.abs(hazard - 0.25)).toBeLessThan(0.09);
  });
});

describe("a run, in simulated time", () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
  afterEach(() => vi.useRealTimers());
  const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

  function sit({ score = scoreOf([]), secret = "secret", save = async () => {} } = {}) {
    const seen = { frames: [], saved: [], verdicts: [] };
    const run = new Run(
      { number: 5, secret, score, timing: TIMING },
      {
        link: { allowanceMs: 150, medianRoundTripMs: 100 },
        save: (score) => seen.saved.push(score) && save(),
        show: (events) => seen.frames.push({ at: performance.now(), events, board: run.board }),
        scored: () => {},
        verdict: (claim) => seen.verdicts.push(claim),
        fail: (error) => expect.fail(error),
      },
    );
    run.start();
    const until = async (check) => {
      while (!check(topCards(run.board))) await vi.advanceTimersToNextTimerAsync();
      return run.version;
    };
    const untilHit = () => until((tops) => isHit(tops, 5));
    const untilBlank = async () => {
      for (
        await until((tops) => tops.length > 0);
        isHit(topCards(run.board), 5);
        await until((tops) => tops.length > 0)
      )
        await until((tops) => tops.length === 0);
      return run.version;
    };
    return { run, ...seen, untilHit, untilBlank };
  }

  test("every card shows for 2 s, hit or not, and twelve misses make 36 s", async () => {
    const { run, frames } = sit();
    await vi.runAllTimersAsync();
    const shownMs = frames.flatMap(({ at, events }, i) => (events[0]?.type === "flipped" ? frames[i + 1].at - at : []));
    expect(shownMs.length).toBeGreaterThan(24);
    expect(new Set(shownMs)).toEqual(new Set([2000]));
    expect([run.phase, totalOf(run.score)]).toEqual(["over", 36_000]);
  });

  test.each([
    ["an honest report counts", 700, 600, 600],
    ["a report quicker than the link allows is not believed", 700, 0, 550],
    ["without a report, the round trip is taken off", 700, undefined, 600],
    ["a claim that was on its way when the hit went counts", 2090, 1990, 1990],
  ])("%s", async (_title, arrivesMs, reactionMs, creditedMs) => {
    const { run, untilHit, verdicts } = sit();
    const version = await untilHit();
    await pass(arrivesMs);
    expect(run.claim({ version, reactionMs })).toBeUndefined();
    await pass(1000);
    expect(verdicts).toEqual([{ seat: 0, outcome: "won", reactionMs: creditedMs }]);
    expect(run.score.hits).toMatchObject([{ reactionMs: creditedMs, evidence: expect.any(Object) }]);
  });

  test("a hit is scored once, however late or often it is claimed", async () => {
    const { run, untilHit } = sit();
    const missed = await untilHit();
    await pass(2451);
    expect(run.claim({ version: missed, reactionMs: 400 })).toMatchObject({ code: "stale" });
    const won = await untilHit();
    for (const waitMs of [500, 0, 1001]) await pass(waitMs).then(() => run.claim({ version: won, reactionMs: 400 }));
    await pass(0);
    expect(run.score).toMatchObject({ hits: [{ reactionMs: null }, { reactionMs: 400 }], falseClaims: 0 });
  });

  test("a false claim adds 2 s, once for a double tap, and holds up no card", async () => {
    const { run, untilBlank, frames } = sit();
    const version = await untilBlank();
    const before = totalOf(run.score);
    await pass(500);
    run.claim({ version });
    await pass(100);
    expect(run.claim({ version })).toMatchObject({ code: "too-fast" });
    await pass(1400);
    expect(totalOf(run.score) - before).toBe(2000);
    expect(frames.at(-1)).toMatchObject({ at: performance.now(), events: [{ type: "flipped" }] });
  });

  test.each([
    ["leaving in a lead-in costs nothing", "untilBlank", 0, "abandon", 0],
    ["leaving while a hit shows misses it", "untilHit", 100, "abandon", 1],
    ["so does leaving just after it has gone", "untilHit", 2100, "abandon", 1],
    ["a server that stops while a hit shows scores nothing", "untilHit", 100, "stop", 0],
  ])("%s", async (_title, moment, waitMs, ending, misses) => {
    const sitting = sit();
    await sitting[moment]();
    const before = sitting.saved.length;
    await pass(waitMs);
    sitting.run[ending]();
    sitting.run.abandon();
    await pass(60_000);
    const { hits, falseClaims } = sitting.saved.at(-1) ?? scoreOf([]);
    expect([hits.slice(before).map(({ reactionMs }) => reactionMs), falseClaims]).toEqual([copies(misses, null), 0]);
  });

  test("after leaving in a lead-in, the next is no shorter", async () => {
    // With only a single card left to come, every other card is part of its lead-in.
    const score = { hits: scoreOf(copies(12, 500)).hits.slice(1), falseClaims: 0 };
    const cardsShown = ({ frames }) => frames.filter(({ events }) => events[0]?.type === "flipped").length;
    const left = sit({ score: { ...score, leadIn: 8 } });
    await pass(TIMING.countdownMs + TIMING.restMs);
    left.run.abandon();
    expect(left.saved).toEqual([]);

    const sittings = range(20).map((index) => sit({ score, secret: `first ${index}` }));
    await pass(TIMING.countdownMs + TIMING.restMs + 2 * TIMING.cardMs);
    for (const { run } of sittings) run.abandon();
    const scores = sittings.map(({ saved }) => saved.at(-1)).filter(({ hits }) => hits.length === 11);
    expect(new Set(scores.map(({ leadIn }) => leadIn))).toEqual(new Set([3]));

    const resumed = scores.map((stored, index) => sit({ score: stored, secret: `second ${index}` }));
    await vi.runAllTimersAsync();
    expect(Math.min(...resumed.map(cardsShown))).toBeGreaterThan(3);
    for (const { run } of resumed) expect([run.phase, run.score.leadIn]).toEqual(["over", undefined]);
  });

  test("nothing is shown or flipped until a score is saved, and a countdown follows an outage", async () => {
    let commit;
    const { run, untilHit, verdicts } = sit({ save: () => new Promise((resolve) => (commit = resolve)) });
    const version = await untilHit();
    await pass(500);
    run.claim({ version, reactionMs: 400 });
    run.pause();
    await pass(60_000);
    expect([run.phase, run.version, run.score.hits, verdicts]).toEqual(["paused", version + 1, [], []]);
    commit();
    await pass(0);
    expect([run.phase, totalOf(run.score)]).toEqual(["starting", 400]);
    await untilHit();
    expect(run.phase).toBe("playing");
  });
});

describe("fair play", () => {
  const withSlack = (slacksMs) => ({
    falseClaims: 0,
    hits: scoreOf(copies(12, 400)).hits.map((hit, index) => ({ ...hit, evidence: { slackMs: slacksMs[index] ?? 30 } })),
  });
  const heldUp = { falseClaims: 0, hits: scoreOf(copies(12, 100)).hits.map(({ evidence: _, ...hit }) => hit) };

  test.each([
    ["a very quick person", scoreOf([215, 230, 240, 245, 248, ...copies(7, 290)]), undefined],
    ["a lucky guesser", scoreOf([...copies(7, 120), ...copies(5, 700)], 9), undefined],
    ["claims that the server held up", heldUp, undefined],
    ["a link that was slow for most of a run", withSlack(copies(10, -20)), undefined],
    ["a program", scoreOf(copies(12, 60)), "too-quick"],
    ["a program that errs on purpose", scoreOf(copies(12, 0), 4), "too-quick"],
    ["a program that takes half of the hits", scoreOf([...copies(6, 60), ...copies(6, 500)]), "too-quick"],
    ["a page that reports less than its link explains", withSlack(copies(11, 0)), "at-the-edge"],
  ])("%s", (_who, score, flag) => expect(findFlag(score)).toBe(flag));
});
