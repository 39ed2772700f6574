import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadMatch } from "../../../server/match/load-match.ts";
import { profileOf } from "../../../server/ranked/profiles.ts";
import { humanTimeMs } from "../../../shared/bots.ts";
import { viewOf } from "../../../shared/game.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { CATALOG, GAMES } from "../../../shared/games/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { createRandom } from "../../../shared/random.ts";
import { proofOf, verifyMatch } from "../../../shared/verify.ts";
import { numbaSecret } from "../../support/deals.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

const delaysAt = (sim) => sim.table.seats.all.map(({ handicap }) => handicap.delayMs);
const claimsAt = (sim) => sim.heard("verdict").flatMap(({ claims }) => claims);
const isHit = (sim) => numba.claims.sight(viewOf(numba, sim.table.play.match.state, 0)).claim === "right";

async function raceTable(delays, options = {}) {
  const race = { number: 5, hitsToWin: 20, turnSeconds: 0, pace: "fast", players: delays.length };
  const sim = await simulatedTable(numba, { ...race, ...options });
  for (const [seat, delayMs] of delays.entries()) await sim.send(0, "handicap", { seat, delayMs });
  await sim.start();
  return sim;
}

async function nextAction(sim) {
  const { version } = sim.table;
  const { turn } = sim.table.play.match.state;
  await sim.send(turn, "move", { version, type: "flip" });
  await sim.wait(60_000, () => sim.table.version > version);
}

/** Flips until there is a hit, which that seat alone claims. */
async function score(sim, seat) {
  while (!isHit(sim)) await nextAction(sim);
  const { version } = sim.table;
  await sim.wait(400);
  await sim.claim(seat);
  await sim.wait(5000, () => sim.table.version > version);
}

async function verifiedRecord(sim) {
  const record = await loadMatch(sim.store.db, sim.table.dealer.matchId, CATALOG);
  return verifyMatch(JSON.stringify({ ...record, ...proofOf(record) })).match;
}

describe("a delay", () => {
  test("is the private Numba table's host's to give, to a seat that is taken, up to 3000 ms", async () => {
    const sim = await simulatedTable(numba, { bots: 1, seats: 4 });
    const reasonOf = async (sender, seat, delayMs) => (await sim.send(sender, "handicap", { seat, delayMs }))?.reason;
    expect([await reasonOf(1, 0, 100), await reasonOf(0, 3, 100)]).toEqual(["host-only", "empty-seat"]);
    for (const delayMs of [-1, 3001, 0.5, "1"]) expect(await reasonOf(0, 1, delayMs)).toBe("malformed");
    expect([await reasonOf(0, 0, 1), await reasonOf(0, 2, 3000), delaysAt(sim)]).toEqual([
      undefined,
      undefined,
      [1, 0, 3000],
    ]);
  });

  test.each([
    ["a duel", numba, "ranked", "private-only"],
    ["a quick match", numba, "quick", "private-only"],
    ["Bananya", bananya, "created", "no-handicaps"],
  ])("has no place in %s", async (_name, game, kind, reason) => {
    const sim = await simulatedTable(game, { kind });
    expect(await sim.send(0, "handicap", { seat: 1, delayMs: 500 })).toMatchObject({ reason });
  });

  test("holds its shout back as long, and drops it once the verdict is out", async () => {
    const sim = await raceTable([600, 0], { secret: numbaSecret(2, [true]) });
    await sim.flip(0);
    const shownAt = performance.now();
    await sim.wait(400);
    await sim.claim(0);
    await sim.wait(2000);
    expect(sim.heard("shout")).toEqual([{ type: "shout", seat: 0, at: shownAt + 1000 }]);
    expect(claimsAt(sim)).toEqual([{ seat: 0, outcome: "won", reactionMs: 400, delayMs: 600 }]);

    while (!isHit(sim)) await nextAction(sim);
    await sim.wait(400);
    await sim.claim(0);
    await sim.wait(100);
    await sim.claim(1);
    await sim.wait(2000);
    expect(sim.heard("shout").map(({ seat }) => seat)).toEqual([0, 1]);
    expect(claimsAt(sim).slice(1)).toEqual([
      { seat: 1, outcome: "won", reactionMs: 500 },
      { seat: 0, outcome: "late", reactionMs: 400, delayMs: 600, behindMs: 500 },
    ]);
  });

  test("makes every card show for the pace plus the largest delay, whether or not a claim is waiting", async () => {
    const sim = await raceTable([900, 300], { secret: numbaSecret(2, [false, false, false]) });
    await nextAction(sim);
    await nextAction(sim);
    await sim.wait(500);
    await sim.claim(0);
    await sim.flip(0);
    await sim.wait(3000);
    const [first, second, third] = sim.heard("flipped").map(({ at }) => at);
    expect([second - first, third - second]).toEqual([1600, 1600]);
  });

  test("follows its person to another seat, into the next match and through a restart", async () => {
    const sim = await simulatedTable(numba, { players: 3, bots: 1, hitsToWin: 3, turnSeconds: 0 });
    for (const seat of [1, 2, 3]) await sim.send(0, "handicap", { seat, delayMs: seat * 1000 });
    await sim.send(0, "remove", { seat: 1 });
    expect(delaysAt(sim)).toEqual([0, 2000, 3000]);
    await sim.start();
    await sim.restart();
    for (const session of [0, 2]) await sim.join(session);
    // A bot that plays on for a person does not take their delay.
    for (const session of [0, 2]) await sim.send(session, "resign");
    expect(delaysAt(sim)).toEqual([0, 0, 3000]);
    await sim.wait(600_000, () => sim.table.phase === "over");
    for (const session of [0, 2]) await sim.send(session, "rematch");
    await sim.wait(5000, () => sim.table.phase === "playing");
    expect([sim.table.phase, delaysAt(sim)]).toEqual(["playing", [0, 2000, 3000]]);
  });

  test("is in the record of a race, which verifies, and no claim of it is filed for a profile", async () => {
    const sim = await raceTable([700, 0], { hitsToWin: 3, evenUp: true });
    for (const seat of [1, 0, 0, 0]) await score(sim, seat);
    const { actions, winner } = await verifiedRecord(sim);
    const claims = actions.flatMap(({ claims = [] }) => claims);
    expect([winner, claims.map(({ delayMs }) => delayMs)]).toEqual([0, [undefined, 300, 700, 1100]]);
    expect(claims.map(({ reactionMs }) => reactionMs)).toEqual([400, 400, 400, 400]);
    for (const table of ["claims", "ratings"])
      expect(await sim.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});

test("a game without handicaps keeps its pace", async () => {
  const spy = vi.spyOn(numba, "hasHandicaps", "get").mockReturnValue(false);
  onTestFinished(() => spy.mockRestore());
  const sim = await simulatedTable(numba);
  await sim.start();
  for (const seat of [0, 1]) await sim.flip(seat);
  expect(sim.heard("flipped")).toHaveLength(1);
});

test("a record names nothing of races or handicaps unless they were in use, as a release without them needs", async () => {
  const sim = await raceTable([0, 0], { hitsToWin: undefined, evenUp: false });
  await score(sim, 1);
  await sim.send(0, "resign");
  const record = JSON.stringify(await verifiedRecord(sim));
  expect([/"won"/.test(record), /hitsToWin|evenUp|delayMs/.test(record)]).toEqual([true, false]);
});

describe("even it up", () => {
  test("adds 400 ms for a won hit, up to 3000, and takes the smallest delay off all", async () => {
    const sim = await raceTable([2800, 800, 0], { evenUp: true });
    await score(sim, 0);
    expect(delaysAt(sim)).toEqual([3000, 800, 0]);
    await score(sim, 2);
    expect(delaysAt(sim)).toEqual([2600, 400, 0]);
  });

  test("slows a bot too", async () => {
    const sim = await raceTable([0], { evenUp: true, bots: 1, turnSeconds: 0 });
    while (sim.heard("scored").length === 0) await nextAction(sim);
    expect(delaysAt(sim)).toEqual([0, 400]);
  });

  test("is not pinned by a seat that is away, and stands still while nobody else is playing", async () => {
    const sim = await raceTable([0, 0, 0], { evenUp: true, turnSeconds: 3 });
    await sim.drop(2);
    for (const seat of [0, 1, 0]) await score(sim, seat);
    expect(delaysAt(sim)).toEqual([400, 0, 0]);
    await sim.drop(1);
    await score(sim, 0);
    expect(delaysAt(sim)).toEqual([400, 0, 0]);
  });

  test("gives a seat that flips and never claims two seconds, and then no longer waits for it", async () => {
    const sim = await raceTable([0, 0, 0], { evenUp: true });
    for (const hit of range(10)) await score(sim, hit % 2);
    expect(delaysAt(sim)).toEqual([2000, 2000, 0]);
    await score(sim, 0);
    expect(delaysAt(sim)).toEqual([400, 0, 0]);
  });

  test("leaves a seat its two seconds if it then wins its first hit", async () => {
    const sim = await raceTable([0, 0, 0], { evenUp: true });
    for (const hit of range(10)) await score(sim, hit % 2);
    await score(sim, 2);
    expect(delaysAt(sim)).toEqual([1600, 1600, 0]);
  });

  test("measures a claim that comes after the verdict with the delay that it raced with", async () => {
    const sim = await raceTable([800, 0], { evenUp: true });
    await score(sim, 1);
    await sim.claim(0);
    expect([delaysAt(sim), claimsAt(sim).at(-1)]).toMatchObject([[400, 0], { delayMs: 800, behindMs: 800 }]);
  });

  test("has stored a delay by the time that it is shown", async () => {
    const sim = await raceTable([0, 0], { evenUp: true });
    while (!isHit(sim)) await nextAction(sim);
    // As a kill would, this undoes whatever is stored of the seats after the verdict itself.
    await sql`create table kept as select * from table_seats`.execute(sim.store.db);
    await sql`create trigger keeps after insert on actions
      begin delete from kept; insert into kept select * from table_seats; end`.execute(sim.store.db);
    await score(sim, 1);
    await sql`update table_seats set details = (select details from kept where seat = table_seats.seat)`.execute(
      sim.store.db,
    );
    await sim.restart();
    expect(delaysAt(sim)).toEqual([0, 400]);
  });

  /** Plays a race in which both press every hit after about their own time, unless the verdict has come. */
  async function race(sim, mediansMs, random) {
    while (sim.table.phase !== "over") {
      await nextAction(sim);
      if (!isHit(sim)) continue;
      const { version } = sim.table;
      const isDecided = () => sim.table.version > version;
      const shownAt = performance.now();
      const presses = mediansMs.map((medianMs, seat) => ({ seat, at: shownAt + humanTimeMs(medianMs, random) }));
      await sim.flip(sim.table.play.match.state.turn);
      for (const { seat, at } of presses.sort((a, b) => a.at - b.at)) {
        await sim.wait(at - performance.now(), isDecided);
        if (!isDecided()) await sim.claim(seat);
      }
      await sim.wait(5000, isDecided);
    }
    const { winner } = sim.table.result;
    for (const seat of [0, 1]) await sim.send(seat, "rematch");
    await sim.wait(5000, () => sim.table.phase === "playing");
    return winner;
  }

  test("lets a player of 1.8 s win 35 to 65% of races against one of 0.9 s, from the third on", async () => {
    const races = Number(process.env.RACES ?? 42);
    const sim = await raceTable([0, 0], { hitsToWin: 5, evenUp: true, pace: "normal", number: undefined });
    const random = createRandom("evening", "reactions");
    const winners = [];
    while (winners.length < races) winners.push(await race(sim, [1800, 900], random));
    const later = winners.slice(2);
    const share = later.filter((winner) => winner === 0).length / later.length;
    if (process.env.RACES) console.log(`The slower player won ${(100 * share).toFixed(1)}% of ${later.length} races.`);
    expect(share).toSatisfy((value) => value >= 0.35 && value <= 0.65);
  }, 300_000);
});

describe("skipping", () => {
  test.each(GAMES)("plays the bots' match of $id at once, and shows only its result", async (game) => {
    const sim = await simulatedTable(game, { players: 1, bots: 2 });
    expect(await sim.send(0, "skip")).toMatchObject({ reason: "not-started" });
    await sim.start();
    expect(await sim.send(0, "skip")).toMatchObject({ reason: "people-playing" });
    await sim.send(0, "resign");
    const before = sim.heard().length;
    expect(await sim.send(0, "skip")).toBeUndefined();
    // The test's clock stands still meanwhile.
    while (sim.table.phase !== "over") await new Promise(setImmediate);
    const { actions, endedBy } = await verifiedRecord(sim);
    expect([endedBy, actions.length > 10, sim.heard().length - before < 5]).toEqual(["play", true, true]);
    const reactions = actions.flatMap(({ claims = [] }) => claims).filter(({ outcome }) => outcome === "won");
    expect(reactions.filter(({ reactionMs }) => reactionMs < 350)).toEqual([]);
  });

  test("is open to a player who is out, and not while a stand-in plays for another", async () => {
    const secret = numbaSecret(4, [false, false], { cardsEach: 2 });
    const sim = await simulatedTable(numba, { bots: 2, number: 5, cardsEach: 2, secret, turnSeconds: 0 });
    await sim.start();
    await sim.flip(0);
    await sim.claim(0);
    await sim.wait(100);
    await sim.drop(1);
    await sim.wait(30_000);
    await sim.send(0, "standIn", { seat: 1 });
    expect(await sim.send(0, "skip")).toMatchObject({ reason: "people-playing" });
    await sim.send(0, "remove", { seat: 1 });
    expect(await sim.send(0, "skip")).toBeUndefined();
    while (sim.table.phase !== "over") await new Promise(setImmediate);
    expect((await verifiedRecord(sim)).winner).toBeGreaterThan(0);
  });
});

test("a profile has a player's own times from before and after a restart, and from just after the end", async () => {
  const isFives = ({ state }) => state.piles[0].hand.slice(0, 3).every(({ count }) => count === 5);
  const sim = await raceTable([0, 1000], { hitsToWin: 3, secret: numbaSecret(2, [], {}, isFives) });
  const guest = (id) => ({ id, token_hash: id, name: id, face: "tabby", created_at: 0, seen_at: 0 });
  await sim.store.db.insertInto("guests").values(["id0", "id1"].map(guest)).execute();
  /** Each waits so long after the last, and then claims the five that the first seat has flipped. */
  async function contest(...presses) {
    await nextAction(sim);
    const { version } = sim.table;
    for (const [seat, afterMs] of presses) {
      await sim.wait(afterMs);
      await sim.send(seat, "claim", { version });
    }
    await sim.wait(2000);
  }
  await contest([1, 400], [0, 100]);
  await sim.restart();
  for (const seat of [0, 1]) await sim.join(seat);
  await sim.wait(4000);
  await contest([0, 600]);
  await contest([0, 700], [1, 300]);

  expect(sim.table.phase).toBe("over");
  const singlesOf = async (id) => (await profileOf(sim.store.db, id, id)).hits.kinds[0];
  expect([await singlesOf("id0"), await singlesOf("id1")]).toEqual([
    { kind: "single", hits: 3, late: 0, missed: 0, medianReactionMs: 600 },
    // Only the delay lost them the first.
    { kind: "single", hits: 3, late: 1, missed: 1, medianReactionMs: 400 },
  ]);
});
