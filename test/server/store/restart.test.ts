import { readFileSync } from "node:fs";
import { join } from "node:path";
import { matchMaker } from "@colyseus/core";
import Database from "libsql";
import { afterEach, describe, expect, test } from "vitest";
import { DATABASE_FILE, openStore } from "../../../server/store/store.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { api, launch, newGuest, scratchFolder } from "../../support/server.ts";

let server;

afterEach(async () => {
  await leaveAll();
  await server?.stop();
  server = undefined;
});

/** Another program's connection to the same file. */
function meddle(dataDir, statements) {
  const database = new Database(join(dataDir, DATABASE_FILE));
  database.exec(statements);
  return database;
}

async function restart(statements = "") {
  await server.stop();
  meddle(server.dataDir, statements).close();
  server = await launch(server.dataDir);
  await server.restored;
}

async function tableAfterOneFlip(options = {}) {
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const [mina, theo] = await startTable(server, "numba", 2, options, guests);
  mina.move({ type: "flip" });
  await Promise.all([mina, theo].map((player) => player.until((state) => state.version === 2)));
  return { guests, mina, theo, code: mina.code };
}

describe("at start", () => {
  test("an unfinished table comes back under its code, paused until a player returns, then with a countdown", async () => {
    server = await launch(scratchFolder());
    const { guests, mina, code } = await tableAfterOneFlip({ pace: "fast" });
    await restart();
    const watcher = await enter(server, "joinById", code, { watch: true });
    const { version, turn, board, matchId, seedHash } = mina.state;
    expect(watcher.state).toMatchObject({
      phase: "paused",
      pausedFor: "empty",
      version,
      turn,
      board,
      matchId,
      seedHash,
    });

    const theo = await enter(server, "joinById", code, {}, guests[1]);
    expect([theo.seat, theo.state.phase]).toEqual([1, "starting"]);
    await theo.inPhase("playing");
    theo.move({ type: "flip" });
    await theo.until((state) => state.version === 3);
  });

  test("so do a waiting room with its options and bots, a host's pause, and a finished table with its score", async () => {
    server = await launch(scratchFolder());
    const host = await newGuest(server, "Ama");
    const waiting = await enter(server, "create", "numba", { private: true }, host);
    waiting.send("configure", { bots: 1, pace: "gentle" });
    const [paused, finished] = [await tableAfterOneFlip(), await tableAfterOneFlip()];
    paused.mina.send("pause");
    finished.mina.send("resign");
    await Promise.all([
      paused.mina.inPhase("paused"),
      finished.mina.inPhase("over"),
      waiting.until((state) => state.seats[1]),
    ]);
    await restart();

    const { state } = await enter(server, "joinById", waiting.code, {}, host);
    expect(state).toMatchObject({ phase: "waiting", host: 0, seats: [{ name: "Ama" }, { bot: true }] });
    expect(JSON.parse(state.options)).toEqual(JSON.parse(waiting.state.options));
    expect((await enter(server, "joinById", paused.code, {}, paused.guests[1])).state.pausedFor).toBe("host");
    const back = await enter(server, "joinById", finished.code, {}, finished.guests[0]);
    expect(back.state).toMatchObject({ phase: "over", winner: 1, seats: [{ wins: 0 }, { wins: 1 }] });
    back.send("rematch");
    await back.until((now) => now.phase === "playing" && now.version === 4 && now.turn === 1);
  });

  test.each([
    ["an action that is not JSON", "update actions set action = '{' where match_id = $match", "JSON"],
    [
      "an action that breaks the rules",
      `update actions set action = '{"type":"lapse"}' where match_id = $match`,
      "Action 1",
    ],
    ["a gap in the log", "update actions set sequence = 5 where match_id = $match", "Action 1 is missing"],
    ["a secret that is not hex", "update matches set secret = 'zz' where id = $match", "hex"],
    ["rules that this release lacks", "update matches set rules_version = 99 where id = $match", "rules version 99"],
    ["a lost seat", "delete from table_seats where seat = 1 and table_code = $code", "other seats"],
    ["options that make no sense", "update tables set options = 'null' where code = $code", "options"],
  ])(
    "a match with %s is set aside with the reason logged, and does not stop the others",
    async (_title, damage, reason) => {
      server = await launch(scratchFolder());
      const [damaged, whole] = [await tableAfterOneFlip(), await tableAfterOneFlip()];
      await restart(damage.replace("$match", `'${damaged.mina.state.matchId}'`).replace("$code", `'${damaged.code}'`));

      const errors = server.logs.filter(({ level }) => level >= 50);
      expect(errors).toMatchObject([{ table: damaged.code, reason: expect.stringContaining(reason) }]);
      expect((await matchMaker.query()).map(({ roomId }) => roomId)).toEqual([whole.code]);
      await expect(enter(server, "joinById", damaged.code, {}, damaged.guests[0])).rejects.toMatchObject({ code: 410 });
      expect((await enter(server, "joinById", whole.code, {}, whole.guests[0])).state.version).toBe(2);
      expect(await server.services.store.db.selectFrom("actions").selectAll().execute()).toHaveLength(2);
    },
  );

  test("a database from a newer release is refused untouched", async () => {
    const dataDir = scratchFolder();
    await (await openStore(dataDir)).close();
    meddle(
      dataDir,
      "insert into kysely_migration values ('999-future', '2030'); pragma wal_checkpoint(truncate)",
    ).close();
    const before = readFileSync(join(dataDir, DATABASE_FILE));
    await expect(launch(dataDir)).rejects.toThrow(/newer release .* 999-future/);
    expect(readFileSync(join(dataDir, DATABASE_FILE)).equals(before)).toBe(true);
  });
});

describe("while the database fails", () => {
  const FULL_DISK = "create trigger fails before insert on actions begin select raise(abort, 'disk full'); end";

  test.each([
    ["because it is locked", "begin immediate", "rollback"],
    ["because it refuses the write", FULL_DISK, "drop trigger fails"],
  ])(
    "%s, tables pause and say so, show nothing unsaved, and resume when it recovers",
    async (_title, fail, recover) => {
      server = await launch(scratchFolder());
      const { mina, theo } = await tableAfterOneFlip();
      const shown = mina.state.board;
      const database = meddle(server.dataDir, fail);
      theo.move({ type: "flip" });
      await mina.until((state) => state.pausedFor === "storage");
      expect(mina.state).toMatchObject({ phase: "paused", version: 2, board: shown });
      expect(mina.received("events")).toHaveLength(1);
      expect(await mina.refusal("claim", { version: 2 })).toMatchObject({ message: "The game is paused." });

      database.exec(recover);
      await mina.until((state) => state.phase === "playing" && state.version === 3);
      expect(database.prepare("select count(*) as count from actions").get().count).toBe(2);
      mina.move({ type: "flip" });
      await theo.until((state) => state.version === 4);
      database.close();
    },
  );

  test("a verdict is held back with its action", async () => {
    server = await launch(scratchFolder());
    const { mina, theo } = await tableAfterOneFlip();
    const database = meddle(server.dataDir, "begin immediate");
    theo.claim();
    await mina.inPhase("paused");
    expect(mina.claims).toEqual([]);
    database.exec("rollback");
    await mina.until(() => mina.claims.length === 1);
    database.close();
  });

  test("a new table or guest is refused with a 503", async () => {
    server = await launch(scratchFolder());
    const database = meddle(server.dataDir, "begin immediate");
    await expect(enter(server, "create", "numba")).rejects.toMatchObject({ code: 503 });
    expect((await api(server, "POST", "/api/guests", { body: {} })).body.code).toBe("unavailable");
    database.exec("rollback");
    database.close();
  });
});
