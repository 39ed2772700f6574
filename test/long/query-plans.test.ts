// Notes every statement of a busy day, and asks the database how it runs each one when its tables are large.
import { CompiledQuery, DefaultQueryExecutor } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { FEATURES, guestRowsOf } from "../../server/app/features.ts";
import { prune } from "../../server/app/retention.ts";
import { yesterday } from "../../server/daily/days.ts";
import { guestData } from "../../server/players/guest-data.ts";
import { clearFlag, flaggedPlayers, raiseFlag } from "../../server/ranked/ratings.ts";
import { dueTournaments } from "../../server/tournaments/queries.ts";
import { ADMIN_TOKEN, asHost, changePlayer } from "../support/admin.ts";
import { hurriedFeatures, joinRace, storeRun, takeHits } from "../support/daily.ts";
import { onEachDatabase, storeOf } from "../support/databases.ts";
import { seedDatabase, seededId } from "../support/large-database.ts";
import { enter, leaveAll, startTable } from "../support/players.ts";
import { duel } from "../support/ranked.ts";
import { block, report, unblock } from "../support/safety.ts";
import { api, launch, newGuest } from "../support/server.ts";
import { playOneMatch } from "../support/tournament.ts";

const SIZE = { matches: 20_000, guests: 10_000 };
/** They hold the leaders in order, of whom a hundred are read, and the few who are flagged. */
const PARTIAL_INDEXES = /INDEX (ratings_of_listed|ratings_flagged)/;

const FAULTS_IN = {
  async sqlite(db, { sql, parameters }) {
    const { rows } = await db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
    const steps = rows.map(({ detail }) => detail);
    // A subquery's own steps are listed too.
    const isSubquery = (step) =>
      steps.some((other) => /^(CO-ROUTINE|MATERIALIZE) /.test(other) && step === `SCAN ${other.split(" ")[1]}`);
    const isScan = (step) =>
      /^SCAN (?!.*VALUES CLAUSE)|AUTOMATIC/.test(step) && !PARTIAL_INDEXES.test(step) && !isSubquery(step);
    const walksClosedTables = (step) => step.endsWith("(status=?)") && parameters.includes("closed");
    return steps.filter((step) => isScan(step) || walksClosedTables(step));
  },
  async postgres(db, { sql, parameters }) {
    const { rows } = await db.executeQuery(CompiledQuery.raw(`explain (format json) ${sql}`, parameters));
    const nodesOf = (node) => [node, ...(node.Plans ?? []).flatMap(nodesOf)];
    const isLargeSort = (node) => /Sort|Hash$/.test(node["Node Type"]) && node["Plan Rows"] > 1500;
    return nodesOf(rows[0]["QUERY PLAN"][0].Plan)
      .filter((node) => node["Node Type"] === "Seq Scan" || isLargeSort(node))
      .map((node) => `${node["Node Type"]} ${node["Relation Name"] ?? node["Plan Rows"]}`);
  },
};

async function busyDay(server) {
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const climber = await enter(server, "create", "ladder", { rung: 1 }, guests[0]);
  const [mina, theo] = await duel(server, guests);
  await climber.inPhase("playing");
  climber.send("resign");
  await climber.inPhase("over");
  mina.send("resign");
  await theo.inPhase("over");
  await Promise.all([mina.room.leave(), theo.room.leave()]);
  const [host] = await startTable(server, "numba", 2, {}, guests);
  host.move({ type: "flip" });
  await host.until(({ turn }) => turn === 1);
  host.claim();
  host.send("remove", { seat: 1 });
  await host.until(({ removed }) => removed.length === 1);
  await enter(server, "joinOrCreate", "bananya", {}, guests[1]);
  await expect(enter(server, "joinById", "CCCCCC")).rejects.toMatchObject({ code: 404 });
  await storeRun(server.services.store, guests[0], new Array(11).fill(500));
  await takeHits(await joinRace(server, guests[0]), 1, 0);
  for (const act of [report, block, unblock, block]) await act(server, ...guests);
  const { code } = await playOneMatch(server, guests, { private: false });
  const paths = [
    "/api/tournaments",
    `/api/tournaments/${code}`,
    `/api/tournaments/${code}/players/${guests[1].id}/matches`,
    "/api/daily",
    "/api/me",
    "/api/me/blocks",
    "/api/me/data",
    "/api/tables",
    "/api/leaderboard",
    `/api/players/${seededId(0)}`,
    `/api/players/${seededId(0)}/ladder`,
    `/api/players/${guests[0].id}`,
    `/api/matches/${seededId(1)}`,
  ];
  for (const path of paths) expect(await api(server, "GET", path, guests[0])).toMatchObject({ status: 200 });
  await api(server, "PATCH", "/api/me", { token: guests[0].token, body: { name: "Ama" } });
  for (const guest of guests) expect(await api(server, "DELETE", "/api/me", guest)).toMatchObject({ status: 204 });
}

async function hostsDay(server) {
  const [busiest, { db }] = [{ id: seededId(0) }, server.services.store];
  await changePlayer(server, busiest, { name: "Kitten", unlisted: true, banned: true });
  for (const table of ["match_seats", "takeovers", "table_seats", "table_removals"]) {
    const { rows } = await db.executeQuery(
      CompiledQuery.raw(`select name from ${table} where player_id = '${busiest.id}' and name <> 'Kitten'`),
    );
    expect(rows, table).toEqual([]);
  }
  await db.updateTable("guests").set({ name_key: null }).where("id", "=", seededId(4)).execute();
  await raiseFlag(db, seededId(4), "too-quick");
  const reads = [
    "/status",
    "/reports",
    "/flags",
    "/acts",
    "/players?q=play",
    "/players?q=player",
    `/players/${seededId(4)}`,
  ];
  for (const path of reads) await asHost(server, "GET", path);
  await asHost(server, "DELETE", `/flags/${seededId(4)}`);
  await asHost(server, "DELETE", `/reports/${seededId(6)}`);
  await asHost(server, "POST", "/notice", { text: "Hello" });
}

onEachDatabase((newDatabase, engine) => {
  test("no statement scans or sorts a table that grows", { timeout: 180_000 }, async () => {
    const database = await newDatabase();
    const store = await storeOf(database, "patient");
    await seedDatabase(store, SIZE);
    await store.db.updateTable("matches").set({ ended_at: 1 }).where("id", "=", seededId(2)).execute();
    await store.db.updateTable("tournaments").set({ ended_at: 1 }).where("code", "=", seededId(19)).execute();
    await store.db.updateTable("tables").set({ created_at: 1 }).where("code", "=", seededId(2)).execute();
    await store.db.updateTable("guests").set({ seen_at: 1 }).where("id", "=", seededId(0)).execute();
    await store.db.updateTable("reports").set({ made_at: 1 }).where("player_id", "=", seededId(5)).execute();
    for (const [table, column, value] of [
      ["daily_runs", "player_id", seededId(3)],
      ["daily_counts", "from_ms", 12_919],
    ]) {
      const old = store.db.updateTable(table).set({ date: "2000-01-01" }).where(column, "=", value);
      await old.where("date", "=", yesterday()).execute();
    }

    const executed = vi.spyOn(DefaultQueryExecutor.prototype, "executeQuery");
    const server = await launch(
      database.dataDir,
      { ...database.flags, "admin-token": ADMIN_TOKEN },
      { features: hurriedFeatures() },
    );
    onTestFinished(() => leaveAll().then(server.stop));
    await server.restored;
    await busyDay(server);
    for await (const _ of guestData(store.db, guestRowsOf(FEATURES), seededId(0)));
    await hostsDay(server);
    expect(await prune(server.services.store, { matchDays: 90, guestDays: 365 })).toEqual({
      // The match that the deleted guests left goes too, if its table has closed by now.
      matches: expect.toBeOneOf([1, 2]),
      tables: 1,
      guests: 1,
    });
    await dueTournaments(store.db);
    await raiseFlag(store.db, seededId(1), "too-quick");
    await flaggedPlayers(store.db);
    await clearFlag(store.db, seededId(0));
    const statements = new Map(executed.mock.calls.map(([query]) => [query.sql, query]));
    executed.mockRestore();

    // Nodes, the host's words and the last day's activity are few, however large the site.
    const ours = [...statements.values()].filter(
      ({ sql }) =>
        /^(select|insert|update|delete)/.test(sql) &&
        /"\w+"/.test(sql) &&
        !/kysely_|sqlite_|pg_|"nodes"|"name_words"|"activity"/.test(sql),
    );
    expect(ours.length).toBeGreaterThan(55);
    const faults = [];
    for (const query of ours)
      for (const step of await FAULTS_IN[engine](store.db, query)) faults.push(`${step}: ${query.sql}`);
    expect(faults).toEqual([]);
    const scan = { sql: "select * from guests where name = 'Mina'", parameters: [] };
    expect(await FAULTS_IN[engine](store.db, scan)).toHaveLength(1);
  });

  test("a guest with more rows than fit in one slice is erased from all of them, and old rows that must stay are passed", async () => {
    const database = await newDatabase();
    const store = await storeOf(database, "patient");
    await seedDatabase(store, { matches: 5000, guests: 300 });
    await store.db.updateTable("guests").set({ seen_at: 1 }).where("id", "=", seededId(0)).execute();
    await store.db.updateTable("matches").set({ ended_at: 1 }).where("id", "<", seededId(250)).execute();
    expect(await prune(store, { matchDays: 90, guestDays: 365 })).toEqual({ matches: 225, tables: 0, guests: 1 });
    const places = {
      match_seats: "player_id",
      takeovers: "player_id",
      match_summaries: "player_id",
      claims: "ranked_player_id",
      rated_games: "rival_id",
      ratings: "player_id",
      ladders: "player_id",
      tournaments: "organiser_id",
      tournament_players: "player_id",
      tournament_seats: "player_id",
      blocks: "blocked_id",
      reports: "reporter_id",
    };
    for (const [table, column] of Object.entries(places)) {
      expect(await store.db.selectFrom(table).selectAll().where(column, "=", seededId(0)).execute()).toEqual([]);
    }
    expect(
      await store.db.selectFrom("match_summaries").selectAll().where("match_id", "=", seededId(1)).execute(),
    ).toEqual([]);
  });
});
