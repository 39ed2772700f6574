import { copyFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { Kysely, Migrator, sql } from "kysely";
import { afterEach, expect, test } from "vitest";
import { prune } from "../../../server/app/retention.ts";
import * as first from "../../../server/platform/db/formats/001-first.ts";
import { postgresPools } from "../../../server/platform/db/postgres.ts";
import { connectSqlite, openStore, sqliteFileIn } from "../../../server/platform/db/store.ts";
import { createGuest } from "../../../server/players/guests.ts";
import { closeTable } from "../../../server/table/queries.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { copies, range } from "../../../shared/lists.ts";
import { defaultOptions } from "../../../shared/protocol.ts";
import { storeRun } from "../../support/daily.ts";
import { onEachDatabase, storeOf } from "../../support/databases.ts";
import { enter, leaveAll } from "../../support/players.ts";
import { runNyumba, spawnServer } from "../../support/process.ts";
import { duel } from "../../support/ranked.ts";
import { api, scratchFolder, serverOn } from "../../support/server.ts";
import { Sitting } from "../../support/sitting.ts";
import { newsOf, playOneMatch } from "../../support/tournament.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

afterEach(leaveAll);

test("a backup made in mid-game is private, is never overwritten, and a server started on it resumes the game", async () => {
  const [live, restored] = [scratchFolder(), scratchFolder()];
  const server = await spawnServer(live);
  const sitting = await Sitting.begin("numba", [server, server]);
  await sitting.advance(3);
  const backup = (file, env = { DATA_DIR: live }) => runNyumba(["backup", file], env).exited;
  const file = sqliteFileIn(restored);
  expect(await backup(file)).toMatchObject({ code: 0 });
  expect(statSync(file).mode & 0o077).toBe(0);

  const refusals = await Promise.all([
    backup(file),
    backup(join(restored, "no-folder", "copy")),
    backup(join(restored, "copy"), { DATA_DIR: scratchFolder() }),
    backup(join(restored, "copy"), { DATABASE_URL: "postgres://127.0.0.1/nyumba" }),
  ]);
  const reasons = ["already exists", "Cannot back up", "no database", "pg_dump"];
  expect(refusals).toEqual(reasons.map((reason) => ({ code: 1, output: expect.stringContaining(reason) })));

  const successor = await serverOn({ dataDir: restored });
  await sitting.rejoin(successor);
  sitting.play();
  await sitting.expectRightEnding(successor);
});

test("after SIGTERM the one file holds everything: moved alone, it resumes the game", async () => {
  const [before, after] = [scratchFolder(), scratchFolder()];
  const server = await spawnServer(before);
  const sitting = await Sitting.begin("numba", [server, server]);
  await sitting.advance(3);
  await server.kill("SIGTERM");
  expect(statSync(`${sqliteFileIn(before)}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  renameSync(sqliteFileIn(before), sqliteFileIn(after));

  const successor = await serverOn({ dataDir: after });
  await sitting.rejoin(successor);
  sitting.play();
  await sitting.expectRightEnding(successor);
});

onEachDatabase((newDatabase, kind) => {
  test("a table stored in the first format can be joined after the upgrade", async () => {
    const database = await newDatabase();
    const old =
      kind === "sqlite"
        ? connectSqlite(sqliteFileIn(database.dataDir), 0)
        : new Kysely({ dialect: postgresPools(database.url, "patient")(1) });
    await new Migrator({
      db: old,
      provider: { getMigrations: async () => ({ "001-first": first }) },
    }).migrateToLatest();
    const table = { code: "KQ7PZ3", game: "numba", kind: "created", status: "open", paused: 0, created_at: Date.now() };
    await old
      .insertInto("tables")
      .values({ ...table, options: JSON.stringify(defaultOptions(numba)) })
      .execute();
    await old.destroy();
    expect((await enter(await serverOn(database), "joinById", "KQ7PZ3")).state.phase).toBe("waiting");
  });

  test("old matches and idle guests are deleted, but nothing that is recent, at an open table, or kept for ever", async () => {
    const server = await serverOn(await newDatabase());
    const { store } = server.services;
    async function finished(daysAgo, isClosed) {
      const { code, players, guests } = await Sitting.begin("numba", [server, server]);
      players[0].send("resign");
      const { matchId } = await players[0].until((state) => state.phase === "over" && state);
      // The table's save of the new score would otherwise put back the seats that closing it removes.
      await server.colyseus.getRoomById(code).table.writer.write(async () => {});
      const then = Date.now() - daysAgo * DAY_MS;
      await store.commit(async (db) => {
        if (isClosed) await closeTable(db, code);
        await db.updateTable("matches").set({ ended_at: then }).where("id", "=", matchId).execute();
        await db.updateTable("tables").set({ created_at: then }).where("code", "=", code).execute();
        await db.updateTable("guests").set({ seen_at: then }).where("id", "=", guests[0].id).execute();
      });
      return [`/api/matches/${matchId}`, `/api/players/${guests[0].id}`];
    }
    const paths = [
      await finished(89, true),
      await finished(91, true),
      await finished(367, true),
      await finished(367, false),
    ];

    expect(await prune(store, { matchDays: 0, guestDays: 0 })).toEqual({ matches: 0, tables: 0, guests: 0 });
    expect(await prune(store, { matchDays: 90, guestDays: 365 })).toEqual({ matches: 2, tables: 2, guests: 1 });
    const statuses = await Promise.all(paths.flat().map(async (path) => (await api(server, "GET", path)).status));
    expect(statuses).toEqual([200, 200, 404, 200, 404, 404, 200, 200]);
    expect(await store.db.selectFrom("actions").selectAll().execute()).toHaveLength(2);
  });

  test("closing a table leaves its unfinished match to retention, which deletes it even if matches are kept for ever", async () => {
    const server = await serverOn(await newDatabase());
    const { store } = server.services;
    const [closed, open] = [
      await Sitting.begin("numba", [server, server]),
      await Sitting.begin("numba", [server, server]),
    ];
    for (const sitting of [closed, open]) await sitting.advance(2);
    const matchesWithActions = () => store.db.selectFrom("actions").select("match_id").distinct().execute();
    await store.commit((db) => closeTable(db, closed.code));
    expect(await matchesWithActions()).toHaveLength(2);
    expect(await prune(store, { matchDays: 0, guestDays: 0 })).toEqual({ matches: 1, tables: 0, guests: 0 });
    expect(await matchesWithActions()).toEqual([{ match_id: open.players[0].state.matchId }]);
  });

  if (kind === "sqlite") {
    test("a run of slices leaves SQLite little to checkpoint at a time", async () => {
      const store = await storeOf(await newDatabase());
      for (const sequence of range(30)) {
        const row = { match_id: "match", sequence, action: "x".repeat(20_000) };
        await store.commitSlice((db) => db.insertInto("actions").values(row).execute());
        const [{ log, checkpointed }] = (await sql`pragma wal_checkpoint(noop)`.execute(store.db)).rows;
        expect(log - checkpointed).toBeLessThan(200);
      }
    });
    return;
  }

  test("migrate-to moves guests, ratings, daily runs, records, and a game and a tournament in play, only from a stopped server to an empty database", async () => {
    const [dataDir, target] = [scratchFolder(), await newDatabase()];
    // Filled elsewhere, since this process would keep the file open.
    const seedDir = scratchFolder();
    const store = await openStore(seedDir);
    const guests = [await createGuest(store, "Ama", "tabby"), await createGuest(store, "健二", "tabby")];
    await storeRun(store, guests[1], copies(12, 500));
    const { date } = await store.db.selectFrom("daily_runs").select("date").executeTakeFirstOrThrow();
    const summary = JSON.stringify([{ kind: "two", hits: 3, late: 1, missed: 1, reactionsMs: [410] }]);
    const row = { match_id: "earlier", player_id: guests[1].id, game: "numba", is_private: 1, started_at: 1, summary };
    await store.commit((db) => db.insertInto("match_summaries").values(row).execute());
    await store.close();
    copyFileSync(sqliteFileIn(seedDir), sqliteFileIn(dataDir));

    const server = await spawnServer(dataDir);
    const climber = await enter(server, "create", "ladder", { rung: 9 }, guests[1]);
    const [loser] = await duel(server, guests);
    await climber.inPhase("playing");
    climber.send("resign");
    await climber.inPhase("over");
    loser.send("resign");
    await loser.inPhase("over");
    const { code } = await playOneMatch(server, guests);
    const sitting = await Sitting.begin("bananya", [server, server]);
    await sitting.advance(3);
    const paths = ["/api/leaderboard", `/api/players/${guests[1].id}`, `/api/matches/${loser.state.matchId}`];
    paths.unshift(`/api/players/${guests[1].id}/ladder`);
    const answersOf = (from) => Promise.all([...paths, "/api/me"].map((path) => api(from, "GET", path, guests[1])));
    await api(server, "PATCH", "/api/me", { token: guests[1].token, body: { sheltered: true } });
    const before = await answersOf(server);
    expect(before[0].body.suggested).toBe(5);
    expect(before[2].body.hits.matches).toBe(1);
    expect(before.at(-1).body.sheltered).toBe(true);

    const migrate = () => runNyumba(["migrate-to", target.url], { DATA_DIR: dataDir }).exited;
    expect(await migrate()).toEqual({ code: 1, output: expect.stringContaining("Stop the server") });
    await server.kill("SIGTERM");
    expect(await migrate()).toEqual({ code: 0, output: expect.stringMatching(/guests +4\n.*actions +6\n/s) });
    expect(await migrate()).toEqual({ code: 1, output: expect.stringContaining("already has rows") });

    const moved = await serverOn(target);
    expect(await answersOf(moved)).toEqual(before);
    const { body: board } = await api(moved, "GET", `/api/daily?date=${date}`, guests[1]);
    expect(board).toMatchObject({ runs: 1, me: { totalMs: 6000, place: 1 } });
    const entrants = await Promise.all(guests.map((guest) => enter(moved, "joinById", code, {}, guest)));
    for (const entrant of entrants) entrant.send("ready");
    await entrants[1].until(() => entrants[1].received("matched").length > 0);
    expect(newsOf(entrants[1]).me).toMatchObject({ status: "playing", points: 2, matches: 1 });
    await sitting.rejoin(moved);
    sitting.play();
    await sitting.expectRightEnding(moved);
  });
});
