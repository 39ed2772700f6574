import { readFileSync } from "node:fs";
import { matchMaker } from "@colyseus/core";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { sqliteFileIn } from "../../../server/platform/db/store.ts";
import { onEachDatabase, storeOf } from "../../support/databases.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { api, launch, newGuest } from "../../support/server.ts";

/** Ways for another program to make writes fail, and to let them through again. */
const FAULTS = {
  sqlite: {
    lock: ["begin immediate", "rollback"],
    refusal: [
      "create trigger fails before insert on actions begin select raise(abort, 'disk full'); end",
      "drop trigger fails",
    ],
    closed: "begin immediate",
  },
  postgres: {
    lock: ["begin; lock table actions in exclusive mode", "rollback"],
    refusal: [
      "alter table actions add constraint fails check (false) not valid",
      "alter table actions drop constraint fails",
    ],
    closed: "alter table tables add check (false) not valid; alter table guests add check (false) not valid",
  },
};

let database;
let server;

afterEach(async () => {
  await leaveAll();
  await server?.stop();
  server = undefined;
});

async function start() {
  server = await launch(database.dataDir, database.flags);
  await server.restored;
}

/** Returns another program's connection, after it has run the statements. */
async function meddle(statements) {
  const connection = await database.connect();
  await connection.run(statements);
  return connection;
}

async function restart(statements = "") {
  await server.stop();
  await (await meddle(statements)).close();
  await start();
}

async function tableAfterOneFlip(options = {}) {
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const [mina, theo] = await startTable(server, "numba", 2, options, guests);
  mina.move({ type: "flip" });
  await Promise.all([mina, theo].map((player) => player.until((state) => state.version === 2)));
  return { guests, mina, theo, code: mina.code };
}

onEachDatabase((newDatabase, kind) => {
  beforeEach(async () => {
    database = await newDatabase();
  });

  describe("at start", () => {
    test("an unfinished table comes back under its code, paused until a player returns, then with a countdown", async () => {
      await start();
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
      await start();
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
      ["a lost seat", "delete from table_seats where seat = 1 and table_code = $code", "other seats"],
      ["options that make no sense", "update tables set options = 'null' where code = $code", "options"],
    ])(
      "a match with %s is set aside with the reason logged, and does not stop the others",
      async (_title, damage, reason) => {
        await start();
        const [damaged, whole] = [await tableAfterOneFlip(), await tableAfterOneFlip()];
        await restart(
          damage.replace("$match", `'${damaged.mina.state.matchId}'`).replace("$code", `'${damaged.code}'`),
        );

        const errors = server.logs.filter(({ level }) => level >= 50);
        expect(errors).toMatchObject([{ table: damaged.code, reason: expect.stringContaining(reason) }]);
        expect((await matchMaker.query()).map(({ roomId }) => roomId)).toEqual([whole.code]);
        await expect(enter(server, "joinById", damaged.code, {}, damaged.guests[0])).rejects.toMatchObject({
          code: 410,
        });
        expect((await enter(server, "joinById", whole.code, {}, whole.guests[0])).state.version).toBe(2);
        expect(await server.services.store.db.selectFrom("actions").selectAll().execute()).toHaveLength(2);
      },
    );

    test("a database from a newer release is refused untouched", async () => {
      await (await database.open()).close();
      const checkpoint = kind === "sqlite" ? "pragma wal_checkpoint(truncate)" : "";
      await (await meddle(`insert into kysely_migration values ('999-future', '2030'); ${checkpoint}`)).close();
      const file = () => (kind === "sqlite" ? readFileSync(sqliteFileIn(database.dataDir), "hex") : undefined);
      const before = file();
      await expect(start()).rejects.toThrow(/newer release .* 999-future/);
      expect(file()).toBe(before);
    });
  });

  describe("while the database fails", () => {
    const { lock, refusal, closed } = FAULTS[kind];

    test.each([
      ["because it is locked", ...lock],
      ["because it refuses the write", ...refusal],
    ])(
      "%s, tables pause and say so, show nothing unsaved, and resume when it recovers",
      async (_title, fail, recover) => {
        await start();
        const { mina, theo } = await tableAfterOneFlip();
        const shown = mina.state.board;
        const other = await meddle(fail);
        theo.move({ type: "flip" });
        await mina.until((state) => state.pausedFor === "storage");
        expect(mina.state).toMatchObject({ phase: "paused", version: 2, board: shown });
        expect(mina.received("events")).toHaveLength(1);
        expect(await mina.refusal("claim", { version: 2 })).toMatchObject({ message: "The match is paused." });

        await other.run(recover);
        await mina.until((state) => state.phase === "playing" && state.version === 3);
        mina.move({ type: "flip" });
        await theo.until((state) => state.version === 4);
        // Another connection sees only what has been committed.
        const { db } = await storeOf(database);
        expect(await db.selectFrom("actions").selectAll().execute()).toHaveLength(3);
        await other.close();
      },
    );

    test("a verdict is held back with its action", async () => {
      await start();
      const { mina, theo } = await tableAfterOneFlip();
      const other = await meddle(refusal[0]);
      theo.claim();
      await mina.inPhase("paused");
      expect(mina.claims).toEqual([]);
      await other.run(refusal[1]);
      await mina.until(() => mina.claims.length === 1);
      await other.close();
    });

    test("a new table or guest is refused with a 503", async () => {
      await start();
      const other = await meddle(closed);
      await expect(enter(server, "create", "numba")).rejects.toMatchObject({ code: 503 });
      expect((await api(server, "POST", "/api/guests", { body: {} })).body.code).toBe("unavailable");
      await other.run("rollback");
      await other.close();
    });
  });
});
