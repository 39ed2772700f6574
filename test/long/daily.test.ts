import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { moderate } from "../../server/app/cli/moderate.ts";
import { prune } from "../../server/app/retention.ts";
import { dealHit, SHAPES } from "../../server/daily/deal.ts";
import { saveScore, takeRun } from "../../server/daily/queries.ts";
import { readSettings } from "../../server/platform/settings.ts";
import { createGuest } from "../../server/players/guests.ts";
import { raiseFlag } from "../../server/ranked/ratings.ts";
import { FRUITS } from "../../shared/games/numba/cards.ts";
import { copies, range, sum } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import {
  hurriedFeatures,
  joinRace,
  moveDateTo,
  progressOf,
  scoreOf,
  storeRun,
  takeHits,
  untilHit,
} from "../support/daily.ts";
import { onEachDatabase } from "../support/databases.ts";
import { enter, leaveAll } from "../support/players.ts";
import { runProgram, serving } from "../support/process.ts";
import { api, launch, newGuest, scratchFolder } from "../support/server.ts";

let resetDate = () => {};
function setDate(time) {
  resetDate();
  resetDate = moveDateTo(time);
}
beforeEach(() => setDate("2027-03-01T12:00Z"));
afterEach(() => resetDate());

async function start(dataDir = scratchFolder(), settings = {}, timing = {}) {
  const server = await launch(dataDir, settings, { features: hurriedFeatures(timing) });
  let stopping;
  const stop = () => (stopping ??= server.stop());
  onTestFinished(async () => {
    await leaveAll().then(stop);
    expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });
  return { ...server, stop, store: server.services.store };
}

const boardOf = async (server, guest, query = "") => (await api(server, "GET", `/api/daily${query}`, guest)).body;
const shapesOf = (hits) => hits.map(({ kind, size }) => `${kind} ${size}`).sort();
const even = (reactionMs, hits = 12) => copies(hits, reactionMs);

test("a run finishes once, across a kill and across midnight", { timeout: 120_000 }, async () => {
  const env = { DATA_DIR: scratchFolder() };
  const program = fileURLToPath(new URL("../support/hurried-server.ts", import.meta.url));
  const before = await serving(
    runProgram(process.execPath, ["--import", "tsx", program, "2027-03-01T23:55Z"], { env }),
  );
  const guest = await newGuest(before, "Mina");
  const first = await joinRace(before, guest);
  await takeHits(first, 3);
  await untilHit(first);
  await before.kill("SIGKILL");

  setDate("2027-03-02T00:01Z");
  const after = await start(env.DATA_DIR);
  expect(await boardOf(after, guest)).toMatchObject({ date: "2027-03-02", unfinished: progressOf(first) });
  const second = await joinRace(after, guest);
  expect(progressOf(second)).toEqual(progressOf(first));
  await takeHits(second, 9);
  const { date, hits, totalMs } = progressOf(second);
  expect([second.state.phase, date, shapesOf(hits)]).toEqual(["over", "2027-03-01", shapesOf(SHAPES)]);
  expect(totalMs).toBe(sum([...first.claims, ...second.claims].map(({ reactionMs }) => reactionMs)));
  await expect(joinRace(after, guest, { rejoining: true })).rejects.toMatchObject({ code: 409 });
  expect(await boardOf(after, guest, "?date=2027-03-01")).toMatchObject({
    players: [{ id: guest.id, name: "Mina", face: guest.face, totalMs }],
    runs: 1,
    endsInMs: 0,
    me: { totalMs, place: 1, streak: 1 },
  });
  expect(await boardOf(after, guest)).toEqual({
    date: "2027-03-02",
    players: [],
    runs: 0,
    endsInMs: expect.any(Number),
  });
  expect(progressOf(await joinRace(after, guest))).toMatchObject({ date: "2027-03-02", hits: [] });
});

test("no frame holds a card before it is flipped, nor the secret", async () => {
  const server = await start(scratchFolder(), {}, { countdownMs: 300 });
  const guest = await newGuest(server, "Mina");
  const secret = "5ec2e7".repeat(10);
  server.secrets.push(secret);
  const mina = await joinRace(server, guest);
  const flipped = [];
  const wrongBytes = [];
  let framesRead = 0;
  mina.room.onStateChange(() => {
    const { piles } = mina.state.board;
    const [event] = mina.messages.at(-1).type === "events" ? mina.messages.at(-1).payload : [];
    const { fruit, count } = event?.type === "flipped" ? piles[event.seat] : {};
    if (fruit) flipped.push({ pile: event.seat, card: { fruit, count } });
    // Whatever has been sent since the last patch names no fruit but that of this flip.
    const bytes = Buffer.concat(mina.frames.slice(framesRead));
    framesRead = mina.frames.length;
    wrongBytes.push(...FRUITS.filter((other) => other !== fruit && bytes.includes(other)));
    if (piles.some(({ hand }) => hand !== 15)) wrongBytes.push("a pile's height");
  });
  await takeHits(mina, 12, 0);
  const { hits } = progressOf(mina);
  const { number } = mina.state.board;
  const dealt = range(12).flatMap((n) => dealHit(hits.slice(0, n), number, createRandom(secret, `deal:${n}`)).flips);
  expect(flipped.length).toBeGreaterThan(dealt.length / 2);
  expect(flipped).toEqual(dealt.slice(-flipped.length));
  expect(wrongBytes).toEqual([]);
  expect(Buffer.concat(mina.frames).includes("5ec2e7")).toBe(false);
  expect(new Set(mina.messages.map(({ type }) => type))).toEqual(new Set(["progress", "events", "shout", "verdict"]));
  expect(mina.state).toMatchObject({
    game: "numba",
    kind: "daily",
    phase: "over",
    matchId: "",
    seats: [{ name: "Mina" }],
  });
  expect((await api(server, "GET", "/api/tables")).body.tables).toEqual([]);
  await expect(joinRace(server, guest)).rejects.toMatchObject({ code: 409 });
});

test("a program's run is flagged until it is cleared", async () => {
  const server = await start();
  const guest = await newGuest(server, "Mina");
  await storeRun(server.store, guest, even(60, 11));
  await takeHits(await joinRace(server, guest), 1);
  expect(await boardOf(server, guest)).toMatchObject({ players: [], runs: 0, me: { flag: "too-quick" } });
  const settings = readSettings({ "data-dir": server.dataDir }, {});
  expect(await moderate("flags", [], settings)).toMatch(new RegExp(`^${guest.id} .* too-quick +"Mina"$`));
  setDate("2027-03-02T12:00Z");
  await storeRun(server.store, guest, even(600));
  expect((await boardOf(server)).players).toEqual([]);
  await moderate("flags", ["clear", guest.id], settings);
  expect(await boardOf(server, guest)).toMatchObject({ players: [{ totalMs: 7200 }], runs: 1, me: { streak: 2 } });
  expect((await api(server, "GET", "/api/leaderboard")).body.players).toEqual([]);
});

test("a drop or a second tab misses the hit that was showing, and a restart does not", async () => {
  const server = await start();
  const guest = await newGuest(server, "Mina");
  const first = await joinRace(server, guest);
  await untilHit(first);
  first.abandon();
  const second = await joinRace(server, guest, { page: "one" });
  expect(progressOf(second)).toMatchObject({ totalMs: 3000, hits: [{ reactionMs: null }] });
  await untilHit(second);
  await expect(joinRace(server, guest, { page: "two", rejoining: true })).rejects.toMatchObject({ code: 412 });
  const third = await joinRace(server, guest, { page: "two" });
  await second.until(() => second.closeCode === CLOSE_CODES.seatMoved);
  expect(progressOf(third).totalMs).toBe(6000);
  await untilHit(third);
  await server.stop();
  await third.until(() => third.received("restarting").length === 1);
  const restarted = await start(server.dataDir);
  const fourth = await joinRace(restarted, guest);
  expect(progressOf(fourth)).toEqual(progressOf(third));

  setDate("2027-03-02T01:01Z");
  expect(progressOf(await joinRace(restarted, guest))).toMatchObject({ date: "2027-03-02", hits: [] });
});

test("it needs a token, takes only claims, and takes a table's space for as long as it is played", async () => {
  const server = await start(scratchFolder(), { "max-tables": 8, limits: "on", "trust-proxy": 1 });
  const from = (address) => ({ url: server.url, headers: { "X-Forwarded-For": address } });
  const guests = await Promise.all(range(9).map(() => newGuest(server, "Mina")));
  await expect(joinRace(server)).rejects.toMatchObject({ code: 401 });
  await expect(joinRace(server, guests[0], { watch: true })).rejects.toMatchObject({ code: 400 });
  await expect(joinRace(server, guests[0], { hitMs: 9000 })).rejects.toMatchObject({ code: 400 });
  expect((await api(server, "GET", "/api/daily?date=2027-02-27")).status).toBe(400);

  const players = [];
  for (const guest of guests.slice(0, 4)) players.push(await joinRace(from("192.0.2.1"), guest));
  await expect(joinRace(from("192.0.2.1"), guests[4])).rejects.toMatchObject({ code: 503 });
  for (const [index, guest] of guests.slice(4, 8).entries()) await joinRace(from(`192.0.2.${index + 2}`), guest);
  await expect(enter(from("192.0.2.9"), "create", "numba")).rejects.toMatchObject({ code: 503 });

  const [mina] = players;
  for (const [type, payload] of [
    ["move", { version: 1, type: "flip" }],
    ["claim", {}],
    ["claim", { version: 9999 }],
  ])
    expect(await mina.refusal(type, payload)).toMatchObject({ code: "bad-message" });
  await api(server, "DELETE", "/api/me", guests[0]);
  await mina.until(() => mina.closeCode === CLOSE_CODES.removed);
  await joinRace(from("192.0.2.9"), guests[8]);
});

onEachDatabase((newDatabase) => {
  test("places, medians and streaks are right, and follow flags, deleted guests and retention", async () => {
    const database = await newDatabase();
    const server = await start(database.dataDir, database.flags);
    const { store } = server;
    const [mina, theo, ama, lou, kenji] = await Promise.all(range(5).map(() => createGuest(store, "Mina", "tabby")));
    for (const day of ["02-24", "02-27", "02-28"]) {
      setDate(`2027-${day}T12:00Z`);
      await storeRun(store, mina, even(500));
    }
    setDate("2027-03-01T12:00Z");
    await storeRun(store, theo, [401, ...even(500, 11)]);
    await storeRun(store, ama, [402, ...even(500, 11)]);
    await storeRun(store, lou, [402, ...even(500, 11)]);
    await storeRun(store, kenji, even(null), 500);
    await storeRun(store, mina, [null, 300, 300, ...even(700, 8)], 1);
    const last = await joinRace(server, mina);
    await takeHits(last, 1);
    const totalMs = 11_200 + last.claims[0].reactionMs;

    // A write whose answer was lost is tried again, and a room that has been replaced may wake.
    const held = await store.db
      .selectFrom("daily_runs")
      .selectAll()
      .where("player_id", "=", theo.id)
      .executeTakeFirst();
    await store.commit(async (db) => {
      expect(await saveScore(db, held, scoreOf(even(300)), raiseFlag)).toBe(true);
      expect(await saveScore(db, { ...held, lease: "other" }, scoreOf(even(300)), raiseFlag)).toBe(false);
    });
    const placesOf = (...guests) => Promise.all(guests.map(async (guest) => (await boardOf(server, guest)).me.place));
    expect(await placesOf(theo, ama, lou, mina, kenji)).toEqual([1, 2, 2, 4, 5]);
    const { players, runs, me } = await boardOf(server, mina);
    expect([runs, players.map((player) => player.totalMs)]).toEqual([5, [5901, 5902, 5902, totalMs, 120_000]]);
    expect(me).toMatchObject({ totalMs, streak: 3, falseClaims: 1 });
    expect(me.hits[0]).toEqual({ kind: "single", size: 1, reactionMs: null, medianMs: 500 });
    expect((await boardOf(server, theo)).me.hits[3]).toEqual({ kind: "two", size: 2, reactionMs: 500, medianMs: 500 });

    await api(server, "DELETE", "/api/me", theo);
    expect(await placesOf(ama, mina)).toEqual([1, 3]);
    await store.commit((db) => raiseFlag(db, ama.id, "at-the-edge"));
    expect((await boardOf(server)).players.map(({ id }) => id)).toEqual([lou.id, mina.id, kenji.id]);

    const datesIn = async (table) =>
      (await store.db.selectFrom(table).select("date").distinct().orderBy("date").execute()).map(({ date }) => date);
    await prune(store, { matchDays: 0, guestDays: 0 });
    expect(await datesIn("daily_runs")).toHaveLength(4);
    expect(await datesIn("daily_counts")).toEqual(["2027-02-28", "2027-03-01"]);
    await prune(store, { matchDays: 1, guestDays: 0 });
    expect(await datesIn("daily_runs")).toEqual(["2027-02-27", "2027-02-28", "2027-03-01"]);
    await api(server, "DELETE", "/api/me", mina);
    expect(await datesIn("daily_runs")).toEqual(["2027-03-01"]);
    expect([(await boardOf(server)).runs, (await boardOf(server, undefined, "?date=2027-02-28")).runs]).toEqual([3, 0]);
    // A join that was let in just before its guest was deleted.
    await store.commit(async (db) => {
      expect(await takeRun(db, mina.id, undefined, { node_id: "node", lease: "late" })).toBeUndefined();
    });
  });
});
