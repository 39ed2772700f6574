// What players do for themselves: reports, blocks, the download of their data, and declaring a program.
import { describe, expect, onTestFinished, test } from "vitest";
import { FEATURES, guestRowsOf } from "../../../server/app/features.ts";
import { prune } from "../../../server/app/retention.ts";
import { addReport, dismissReports, MAX_REPORTERS, reportCounts } from "../../../server/moderation/reports.ts";
import { PER_MINUTE } from "../../../server/platform/limits.ts";
import { guestData } from "../../../server/players/guest-data.ts";
import { createGuest } from "../../../server/players/guests.ts";
import { range } from "../../../shared/lists.ts";
import { MAX_BLOCKS, MAX_REPORTS_A_DAY, REPORT_DAYS } from "../../../shared/safety.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { storeRun } from "../../support/daily.ts";
import { onEachDatabase, storeOf } from "../../support/databases.ts";
import { seedDatabase, seededId } from "../../support/large-database.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { duel, matchedCode } from "../../support/ranked.ts";
import { block, playNow, report, unblock } from "../../support/safety.ts";
import { api, launch, newGuest, scratchFolder, useServer } from "../../support/server.ts";
import { newTournament, reportOf } from "../../support/tournament.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const NOBODY = { id: "0".repeat(32) };

const guestsOn = (server, ...names) => Promise.all(names.map((name) => newGuest(server, name)));
const manyGuests = ({ services }, count) =>
  Promise.all(range(count).map(() => createGuest(services.store, "Lou", "tabby")));

describe("on one server", () => {
  const server = useServer();
  const countsOf = async ({ id }) =>
    (await reportCounts(server.services.store.db)).filter(({ playerId }) => playerId === id);
  const blocksOf = async (guest) => (await api(server, "GET", "/api/me/blocks", guest)).body.blocks;
  const dataOf = async (guest) => (await api(server, "GET", "/api/me/data", guest)).body;

  test("a report counts once for each reporter and reason, until the host dismisses it", async () => {
    const [mina, ama, theo] = await guestsOn(server, "Mina", "Ama", "Theo");
    const sent = [mina, mina, mina, ama].map((reporter) => report(server, reporter, theo, "name"));
    expect((await Promise.all(sent)).map(({ status }) => status)).toEqual([204, 204, 204, 204]);
    await report(server, mina, theo, "cheating");
    expect(await countsOf(theo)).toEqual([
      { playerId: theo.id, name: "Theo", reason: "name", count: 2 },
      { playerId: theo.id, name: "Theo", reason: "cheating", count: 1 },
    ]);
    await server.services.store.commit((db) => dismissReports(db, theo.id));
    expect(await countsOf(theo)).toEqual([]);
    await report(server, mina, theo, "name");
    expect(await countsOf(theo)).toMatchObject([{ count: 1 }]);
  });

  test("a report or a block without a token, of oneself, of nobody or in free text is refused", async () => {
    const [mina, theo] = await guestsOn(server, "Mina", "Theo");
    const withText = { token: mina.token, body: { playerId: theo.id, reason: "name", text: "He is mean" } };
    const answers = [
      await report(server, {}, theo),
      await report(server, mina, mina),
      await report(server, mina, NOBODY),
      await report(server, mina, theo, "He is mean"),
      await api(server, "POST", "/api/reports", withText),
      await block(server, {}, theo),
      await block(server, mina, mina),
      await block(server, mina, NOBODY),
      await unblock(server, {}, theo),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 400, 404, 400, 400, 401, 400, 404, 401]);
    expect(await dataOf(mina)).toMatchObject({ reports: [], blocks: [] });
  });

  test("reports outlast both guests, without the name of the one or the id of the other", async () => {
    const [mina, theo] = await guestsOn(server, "Mina", "Theo");
    await report(server, mina, theo, "spoiling");
    for (const guest of [mina, theo]) await api(server, "DELETE", "/api/me", guest);
    expect(await countsOf(theo)).toEqual([{ playerId: theo.id, name: "Guest", reason: "spoiling", count: 1 }]);
    expect(JSON.stringify(await server.services.store.db.selectFrom("reports").selectAll().execute())).not.toContain(
      mina.id,
    );
  });

  test("a block is listed for its maker, once, until it is undone or either guest is deleted", async () => {
    const [mina, theo, ama] = await guestsOn(server, "Mina", "Theo", "Ama");
    for (const _ of range(2)) expect(await block(server, mina, theo)).toMatchObject({ status: 204 });
    expect(await blocksOf(mina)).toEqual([
      { playerId: theo.id, name: "Theo", face: theo.face, blockedAt: expect.any(Number) },
    ]);
    expect((await api(server, "GET", "/api/me", mina)).body.blocked).toEqual([theo.id]);
    for (const _ of range(2)) expect(await unblock(server, mina, theo)).toMatchObject({ status: 204 });
    expect(await blocksOf(mina)).toEqual([]);

    await Promise.all([block(server, mina, theo), block(server, theo, ama), block(server, mina, ama)]);
    await api(server, "DELETE", "/api/me", theo);
    expect((await dataOf(mina)).blocks).toMatchObject([{ blocked_id: ama.id }]);
    const ofTheo = server.services.store.db.selectFrom("blocks").selectAll().where("player_id", "=", theo.id);
    expect(await ofTheo.execute()).toEqual([]);
  });

  test(`a guest can block ${MAX_BLOCKS} players, also all at once, and no more`, async () => {
    const [mina, ...others] = await manyGuests(server, MAX_BLOCKS + 2);
    const answers = await Promise.all(others.map((other) => block(server, mina, other)));
    expect(answers.filter(({ status }) => status !== 204)).toMatchObject([
      { status: 409, body: { reason: "too-many-blocks" } },
    ]);
    expect(await blocksOf(mina)).toHaveLength(MAX_BLOCKS);
  });

  test("no answer to a player changes when they are reported and blocked, even at the blocker's table", async () => {
    const [mina, theo] = await guestsOn(server, "Mina", "Theo");
    const ownTable = await playNow(server, mina);
    const paths = ["/api/me", "/api/me/blocks", "/api/me/data", `/api/players/${mina.id}`, `/api/players/${theo.id}`];
    const ask = async () => {
      const answers = await Promise.all(paths.map((path) => api(server, "GET", path, theo)));
      return JSON.stringify(answers).replace(/"downloaded_at":\d+/, "");
    };
    const before = await ask();
    await Promise.all([block(server, mina, theo), report(server, mina, theo)]);
    expect(await ask()).toBe(before);

    const elsewhere = await api(server, "POST", "/matchmake/joinOrCreate/numba", theo);
    expect(elsewhere.body.roomId).toMatch(/^\w+$/);
    expect(elsewhere.body.roomId).not.toBe(ownTable.code);
    expect(JSON.stringify(elsewhere)).not.toContain(mina.id);
    // A refusal would tell him.
    expect((await enter(server, "joinById", ownTable.code, {}, theo)).seat).toBe(1);
  });

  test("two players of whom either has blocked the other, and who press together, never share a table", async () => {
    const [mina, theo, ama] = await guestsOn(server, "Mina", "Theo", "Ama");
    const pressTogether = async (guests) => {
      const players = await Promise.all(guests.map((guest) => playNow(server, guest)));
      await Promise.all(players.map(({ room }) => room.leave()));
      return players.map(({ code }) => code);
    };
    await block(server, mina, theo);
    for (const round of range(30)) {
      if (round === 20) await block(server, theo, mina);
      const [first, second] = await pressTogether(round % 2 ? [mina, theo, ama] : [theo, mina, ama]);
      expect(first).not.toBe(second);
    }
    await Promise.all([unblock(server, mina, theo), unblock(server, theo, mina)]);
    expect(new Set(await pressTogether([mina, theo])).size).toBe(1);
  });

  test("quick match keeps them apart while one is only promised a seat, and when an old promise is taken up", async () => {
    const [mina, theo, ama] = await guestsOn(server, "Mina", "Theo", "Ama");
    await block(server, mina, theo);
    const { code } = await playNow(server, ama, "bananya");
    const { body: spare } = await api(server, "POST", "/matchmake/joinOrCreate/bananya", theo);
    expect(spare.roomId).toBe(code);
    const apart = await playNow(server, mina, "bananya");
    expect(apart.code).not.toBe(code);
    await apart.room.leave();

    // His arrival uses up the table's promise, but not the reservation that he has kept.
    await (await playNow(server, theo, "bananya")).room.leave();
    await expect.poll(() => server.colyseus.getRoomById(code).state.seats.length).toBe(1);
    expect((await playNow(server, mina, "bananya")).code).toBe(code);
    await expect(server.colyseus.sdk.consumeSeatReservation(spare)).rejects.toThrow(/filling up/);
  });

  test("neither takes over a bot's seat at the other's table, though the block was made in mid-match", async () => {
    const [mina, theo, ama, lou] = await guestsOn(server, "Mina", "Theo", "Ama", "Lou");
    const host = await playNow(server, mina, "fruit-ninja");
    host.send("start");
    await host.until(({ dealt }) => dealt);
    await Promise.all([block(server, mina, theo), block(server, ama, mina)]);
    const takeOver = (guest) => enter(server, "join", "fruit-ninja", { takeBotSeat: true }, guest);
    for (const guest of [theo, ama]) await expect(takeOver(guest)).rejects.toMatchObject({ code: 404 });
    expect((await takeOver(lou)).code).toBe(host.code);
  });

  test("a declared program is marked at its table, in records and profiles, and is on no board", async () => {
    const program = (await api(server, "POST", "/api/guests", { body: { name: "Robo", bot: true } })).body;
    const mina = await newGuest(server, "Mina");
    expect([program.bot, mina.bot]).toEqual([true, undefined]);
    expect(await api(server, "PATCH", "/api/me", { ...program, body: { bot: false } })).toMatchObject({ status: 400 });

    // A block is no way to dodge a rival.
    await block(server, mina, program);
    const [person, bot] = await duel(server, [mina, program]);
    expect(person.state.seats[bot.seat]).toMatchObject({ declaredBot: true, bot: false, status: "player" });
    expect(person.state.seats[person.seat].declaredBot).toBe(false);
    person.send("resign");
    await bot.inPhase("over");
    for (const guest of [mina, program]) await storeRun(server.services.store, guest, new Array(12).fill(500));

    const get = async (path) => (await api(server, "GET", path)).body;
    const record = await get(`/api/matches/${bot.state.matchId}`);
    expect(verifyMatch(JSON.stringify(record)).match.declaredBots).toEqual([program.id]);
    expect(record.seats.map((seat) => seat.bot)).toEqual([false, false]);
    expect(await get(`/api/players/${program.id}`)).toMatchObject({ bot: true, games: 1, wins: 1 });
    expect((await get(`/api/players/${mina.id}`)).matches[0].rivals).toMatchObject([
      { playerId: program.id, bot: true },
    ]);
    for (const board of ["/api/leaderboard", "/api/daily"]) {
      expect((await get(board)).players.map(({ id }) => id)).toEqual([mina.id]);
    }
  });

  test("a tournament pairs those who have blocked each other, marks a program, and is in its players' downloads", async () => {
    const program = (await api(server, "POST", "/api/guests", { body: { name: "Robo", bot: true } })).body;
    const mina = await newGuest(server, "Mina");
    await block(server, mina, program);
    const { code } = await newTournament(server, mina);
    const entrants = [];
    for (const guest of [mina, program]) entrants.push(await enter(server, "joinById", code, {}, guest));
    entrants[0].send("start");
    for (const entrant of entrants) entrant.send("ready");
    const table = await matchedCode(entrants[0]);
    expect(await matchedCode(entrants[1])).toBe(table);
    const { state } = await enter(server, "joinById", table, {}, mina);
    expect(state.seats.filter(({ declaredBot }) => declaredBot)).toMatchObject([{ name: "Robo", connected: false }]);
    expect((await reportOf(server, code)).standings.map(({ bot }) => bot)).toEqual([undefined, true]);
    expect(await dataOf(mina)).toMatchObject({
      tournaments: [{ code }],
      tournament_players: [{ code, name: "Mina" }],
      tournament_seats: [{ table_code: table }],
    });
  });

  test("a request can ask to be kept from strangers, and no other is affected", async () => {
    const [mina, theo] = await guestsOn(server, "Mina", "Theo");
    const { code } = await enter(server, "create", "numba", {}, theo);
    const statusOf = async (route, asked) => {
      const [method, path] = route.split(" ");
      const headers = { Authorization: `Bearer ${mina.token}`, "Nyumba-Strangers": asked };
      return (await fetch(server.url + path, { method, headers })).status;
    };
    for (const route of [
      ...["leaderboard", "tables", "tournaments", `players/${theo.id}`].map((path) => `GET /api/${path}`),
      ...["joinOrCreate/numba", "joinOrCreate/ranked", "create/numba", `joinById/${code}`].map(
        (path) => `POST /matchmake/${path}`,
      ),
    ]) {
      expect([await statusOf(route, "off"), await statusOf(route, "on")], route).toEqual([403, 200]);
    }
  });

  test("a guest's download has their own rows, and no secret", async () => {
    const guests = await guestsOn(server, "Mina", "Theo");
    const [mina, theo] = guests;
    const [host] = await startTable(server, "numba", 2, {}, guests);
    await storeRun(server.services.store, mina, [500]);
    await Promise.all([block(server, mina, theo), report(server, mina, theo)]);
    const data = await dataOf(mina);
    expect(data).toMatchObject({
      guests: [{ id: mina.id, name: "Mina" }],
      table_seats: [{ table_code: host.code }],
      match_seats: [{ match_id: host.state.matchId }],
      daily_runs: [{ player_id: mina.id }],
      reports: [{ player_id: theo.id, reason: "name" }],
      blocks: [{ blocked_id: theo.id }],
    });
    expect(JSON.stringify(data)).not.toMatch(/token|lease|secret|Theo/);
    expect(await api(server, "GET", "/api/me/data")).toMatchObject({ status: 401 });
  });

  test("the download covers every column of the database that holds a player's id", async () => {
    const withheld = [
      // These would tell a player who has reported or blocked them.
      "blocks.blocked_id",
      "report_counts.player_id",
      "reports.player_id",
      // The rival's row of a duel, beside the player's own.
      "rated_games.rival_id",
    ];
    const tables = await server.services.store.db.introspection.getTables();
    // Any other kind of id must be named here, so that a new name for a player's is not missed.
    const columns = tables.flatMap(({ name, columns }) =>
      columns.filter((column) => /(?<!match|node)_id$/.test(column.name)).map((column) => `${name}.${column.name}`),
    );
    const covered = guestRowsOf(FEATURES).map(({ table, by }) => `${table}.${by}`);
    expect([...covered, ...withheld].sort()).toEqual([...columns, "guests.id"].sort());
  });
});

test("reports and downloads are limited, and a program is still marked after a restart", async () => {
  const dataDir = scratchFolder();
  let server = await launch(dataDir, { limits: "on" });
  onTestFinished(() => leaveAll().then(() => server.stop()));
  const [mina, ama, ...others] = await manyGuests(server, MAX_REPORTS_A_DAY + 3);
  const answers = await Promise.all(others.map((other) => report(server, mina, other)));
  expect(answers.filter(({ status }) => status !== 204)).toMatchObject([
    { status: 429, body: { reason: "too-many-reports" } },
  ]);
  expect(await report(server, ama, mina)).toMatchObject({ status: 204 });
  const downloads = [];
  for (const _ of range(PER_MINUTE + 1)) downloads.push((await api(server, "GET", "/api/me/data", ama)).status);
  expect(downloads.filter((status) => status !== 200)).toEqual([429]);

  const program = await createGuest(server.services.store, "Robo", "tabby", { bot: true });
  const [{ code }] = await startTable(server, "numba", 2, {}, [mina, program]);
  await server.stop();
  server = await launch(dataDir);
  const { state } = await enter(server, "joinById", code, {}, mina);
  expect(state.seats.map(({ declaredBot }) => declaredBot)).toEqual([false, true]);
});

onEachDatabase((newDatabase) => {
  test("a count stops at its limit, and falls as reports pass their time", async () => {
    const store = await storeOf(await newDatabase());
    const { id: playerId } = await createGuest(store, "Theo", "tabby");
    await store.commit(async (db) => {
      for (const index of range(MAX_REPORTERS + 1)) {
        await addReport(db, { playerId, reason: "name", reporterId: seededId(index) });
      }
    });
    const countAfterAging = async (reports, days) => {
      const aged = store.db.updateTable("reports").set({ made_at: Date.now() - days * DAY_MS });
      await aged.where("reporter_id", "<", seededId(reports)).execute();
      await prune(store, { matchDays: 0, guestDays: 0 });
      return (await reportCounts(store.db)).map(({ count }) => count);
    };
    expect(await countAfterAging(MAX_REPORTERS, REPORT_DAYS - 1)).toEqual([MAX_REPORTERS]);
    expect(await countAfterAging(3, REPORT_DAYS + 1)).toEqual([MAX_REPORTERS - 3]);
    expect(await countAfterAging(MAX_REPORTERS, REPORT_DAYS + 1)).toEqual([]);
  });

  test("a long download has each row once, also where many share a time, and lets the event loop turn between slices", async () => {
    const store = await storeOf(await newDatabase());
    await seedDatabase(store, { matches: 700, guests: 300, busiest: 350 });
    await store.db.updateTable("match_seats").set({ started_at: 1 }).execute();
    const sources = guestRowsOf(FEATURES);
    let json = "";
    let hasTurned = true;
    for await (const piece of guestData(store.db, sources, seededId(0))) {
      json += piece;
      if (!piece.endsWith("}")) continue;
      expect(hasTurned).toBe(true);
      hasTurned = false;
      setImmediate(() => (hasTurned = true));
    }
    const data = JSON.parse(json);
    expect(data.match_seats).toHaveLength(350);
    for (const { table, by } of sources) {
      const stored = await store.db.selectFrom(table).selectAll().where(by, "=", seededId(0)).execute();
      expect(new Set(data[table].map((row) => JSON.stringify(row))).size, table).toBe(stored.length);
      expect(data[table], table).toHaveLength(stored.length);
    }
  });
});
