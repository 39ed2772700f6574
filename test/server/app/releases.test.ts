// Each fixture is a database as a release left it, with what that release showed. Never edit one: see docs/storage.md.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterEach, describe, expect, test } from "vitest";
import { verifyMatch } from "../../../shared/verify.ts";
import { onEachDatabase } from "../../support/databases.ts";
import { RELEASE_FIXTURES } from "../../support/paths.ts";
import { enter, leaveAll, playOneSided } from "../../support/players.ts";
import { spawnServer } from "../../support/process.ts";
import { api } from "../../support/server.ts";

/** A fixture only gets older. */
const KEEP_FOR_EVER = { MATCH_DAYS: "0", GUEST_DAYS: "0" };
const LOGGED_ERROR = /"level":[56]0/;

const RESTORE = {
  sqlite(folder, { dataDir }) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".gz"))) {
      writeFileSync(join(dataDir, basename(file, ".gz")), gunzipSync(readFileSync(join(folder, file))));
    }
  },
  async postgres(folder, database) {
    const connection = await database.connect();
    await connection.run(readFileSync(join(folder, "postgres.sql"), "utf8")).finally(connection.close);
  },
};

const get = async (server, path, guest) => (await api(server, "GET", path, guest)).body;

/** In the stored order, since whoever had left comes last, and the others last saw a bot in that seat. */
async function returnTo(server, table) {
  const players = [];
  for (const { token, seat, saw } of table.players) {
    const player = await enter(server, "joinById", table.code, {}, { token });
    expect(player.seat, table.title).toBe(seat);
    expect({ ...player.state, options: JSON.parse(player.state.options) }, table.title).toMatchObject(saw);
    players.push(player);
  }
  expect(players[0].state.pausedFor === "host", table.title).toBe(table.phase === "paused");
  return players;
}

/** Returns the match's record. */
async function playToTheEnd(server, table) {
  const players = await returnTo(server, table);
  const [host] = players;
  const { matchId, seedHash, seats } = host.state;
  if (table.phase === "waiting") host.send("start");
  if (table.phase === "paused") host.send("resume");
  playOneSided(players);
  await host.inPhase("over", 50_000);

  const { winner } = host.state;
  const { match } = verifyMatch(JSON.stringify(await get(server, `/api/matches/${matchId}`)));
  expect(match, table.title).toMatchObject({ seedHash, winner });
  const wins = seats.map(({ wins }, seat) => (seat === winner ? wins + 1 : wins));
  expect(host.state.seats, table.title).toMatchObject(wins.map((wins) => ({ wins })));
  return match;
}

afterEach(leaveAll);

onEachDatabase((newDatabase, engine) => {
  describe.each(readdirSync(RELEASE_FIXTURES))("written by release %s", (release) => {
    const folder = join(RELEASE_FIXTURES, release);
    const { guests, leaderboard, tables, records } = JSON.parse(readFileSync(join(folder, `${engine}.json`), "utf8"));

    async function upgradedServer() {
      const database = await newDatabase();
      await RESTORE[engine](folder, database);
      return spawnServer(database.dataDir, 0, { ...database.env, ...KEEP_FOR_EVER });
    }

    test("records, guests, profiles, the leaderboard and a finished table are as they were", async () => {
      const server = await upgradedServer();
      for (const record of records) {
        const served = await get(server, `/api/matches/${record.id}`);
        expect(served).toMatchObject(record);
        expect(verifyMatch(JSON.stringify(served)).match.digest).toBe(record.digest);
      }
      for (const { token, me, profile } of guests) {
        expect(await get(server, "/api/me", { token })).toMatchObject(me);
        expect(await get(server, `/api/players/${me.id}`, { token })).toMatchObject(profile);
      }
      expect(await get(server, "/api/leaderboard")).toMatchObject(leaderboard);
      const finished = tables.find(({ phase }) => phase === "over");
      expect((await returnTo(server, finished))[0].state.phase).toBe("over");
      expect(server.output).not.toMatch(LOGGED_ERROR);
    });

    test("players get their seats, views and wins back, every match is played to its end, and the duel is rated", async () => {
      const server = await upgradedServer();
      const unfinished = tables.filter(({ phase }) => phase !== "over");
      const played = await Promise.all(unfinished.map((table) => playToTheEnd(server, table)));

      const rated = played.filter(({ ratings }) => ratings.length > 0);
      expect(rated).toHaveLength(1);
      const [{ seats, ratings, winner }] = rated;
      const { players: leaders } = await get(server, "/api/leaderboard");
      for (const [seat, { playerId: id }] of seats.entries()) {
        const { rating, games, wins } = guests.find(({ me }) => me.id === id).profile;
        const { before, after } = ratings[seat];
        const hasWon = seat === winner;
        expect([before, Math.sign(after - before)]).toEqual([rating, hasWon ? 1 : -1]);
        const standing = { id, rating: after, games: games + 1 };
        expect(await get(server, `/api/players/${id}`)).toMatchObject({ ...standing, wins: hasWon ? wins + 1 : wins });
        expect(leaders).toContainEqual(expect.objectContaining(standing));
      }
      expect(server.output).not.toMatch(LOGGED_ERROR);
    });
  });
});
