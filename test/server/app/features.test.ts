import { readdirSync, readFileSync } from "node:fs";
import { Router } from "express";
import { sql } from "kysely";
import { afterEach, expect, test } from "vitest";
import { FEATURES } from "../../../server/app/features.ts";
import { prune } from "../../../server/app/retention.ts";
import { admit } from "../../../server/hosting/room-calls.ts";
import { NEVER } from "../../../server/platform/clock.ts";
import { defaultOptions } from "../../../shared/protocol.ts";
import { illegal } from "../../../shared/refusal.ts";
import { enter, leaveAll } from "../../support/players.ts";
import { api, launch, newGuest, scratchFolder } from "../../support/server.ts";

/** One guest against one bot, at once, unlisted and only once. It notes each result in a table of its own. */
const toy = {
  modes: {
    toy: (table) => ({
      admitsNewcomers: false,
      botCount: 1,
      listing: "hidden",
      deadline: NEVER,
      isWaitingForPlayer: false,
      allowsStandIns: false,
      refusalOfRematch: illegal("over"),
      review: () => table.phase === "waiting" && table.people.host && table.start(),
      agenda: () => [],
      requestStart: () => illegal("under-way"),
      departed: () => {},
      logHooks: {
        withResult: (db, matchId, { winner }) =>
          sql`insert into toy values (${matchId}, ${winner}, ${table.people.all[0].playerId})`.execute(db),
      },
    }),
  },
  eraseGuest: (db, playerId) => sql`delete from toy where player_id = ${playerId}`.execute(db).then(() => false),
  prune: (store) => store.commit((db) => sql`delete from toy where id not in (select id from matches)`.execute(db)),
  describeMatch: async (db, id) => ({ toy: (await sql`select winner from toy where id = ${id}`.execute(db)).rows }),
  async start({ services: { store, games }, tables }) {
    await sql`create table if not exists toy (id text, winner integer, player_id text)`.execute(store.db);
    const game = games.find("numba");
    const options = { ...defaultOptions(game), pace: "instant", turnSeconds: 0, first: 0 };
    const open = async (visitor) => admit(await tables.create(game, "toy", options, [visitor]), visitor);
    const results = async (_request, response) => response.json((await sql`select * from toy`.execute(store.db)).rows);
    return { entrances: { toy: open }, routes: Router().get("/api/toy", results) };
  },
};

let server;
afterEach(async () => {
  await leaveAll();
  await server?.stop();
  server = undefined;
});

async function restart(dataDir, features) {
  await leaveAll();
  await server?.stop();
  server = await launch(dataDir, {}, { features });
  await server.restored;
}

test("a new kind of table is a feature: it is joined, restored, played, recorded and erased", async () => {
  const dataDir = scratchFolder();
  await restart(dataDir, [...FEATURES, toy]);
  const guest = await newGuest(server, "Mina");
  const first = await enter(server, "joinOrCreate", "toy", {}, guest);
  await first.inPhase("playing");
  expect(first.state).toMatchObject({ kind: "toy", seats: [{ name: "Mina" }, { bot: true }] });
  expect((await api(server, "GET", "/api/tables")).body).toMatchObject({ tables: [], playing: 1 });
  await expect(enter(server, "joinById", first.code)).rejects.toMatchObject({ code: 409 });

  await restart(dataDir, FEATURES);
  await expect(enter(server, "joinById", first.code, {}, guest)).rejects.toMatchObject({ code: 503 });

  await restart(dataDir, [...FEATURES, toy]);
  const mina = await enter(server, "joinById", first.code, {}, guest);
  await mina.inPhase("playing");
  mina.send("resign");
  await mina.inPhase("over");
  expect(await mina.refusal("rematch")).toMatchObject({ reason: "over" });
  expect((await api(server, "GET", `/api/matches/${mina.state.matchId}`)).body.toy).toEqual([{ winner: 1 }]);
  expect((await api(server, "GET", "/api/toy")).body).toHaveLength(1);
  const { store } = server.services;
  await sql`insert into toy values ('of a match that is gone', 0, '')`.execute(store.db);
  await prune(store, { matchDays: 90, guestDays: 365 }, [...FEATURES, toy]);
  expect((await api(server, "GET", "/api/toy")).body).toMatchObject([{ id: mina.state.matchId }]);
  await api(server, "DELETE", "/api/me", guest);
  expect((await api(server, "GET", "/api/toy")).body).toEqual([]);
});

test.each(["table", "match", "hosting"])("nothing in server/%s names ranked play", (name) => {
  const folder = new URL(`../../../server/${name}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  expect(files.length).toBeGreaterThan(5);
  const namesIt = (file) => /ranked|duel|\brating/i.test(readFileSync(new URL(file, folder), "utf8"));
  expect(files.filter(namesIt)).toEqual([]);
});
