import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { viewOf } from "../../shared/game.ts";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { range } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { replayRecord } from "../../shared/record.ts";
import { onEachDatabase } from "../support/databases.ts";
import { enter, leaveAll, SHORT_GAME, startTable, withoutEmptyLists } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { startProxy } from "../support/proxy.ts";
import { api, newGuest } from "../support/server.ts";

/** The cluster's tests kill nodes on PostgreSQL too. */
const KILLS = { sqlite: 20, postgres: 4 };

async function survivesKills({ dataDir, env }, kills) {
  const random = createRandom("crash", "moments");
  let server = await spawnServer(dataDir, 0, env);
  // One player at each table is far away, which keeps each claim's window open for long enough to be hit.
  const far = await startProxy(server.port, () => 15);
  const tables = await Promise.all(
    [...GAMES, findGame("numba")].map(async (game) => {
      const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
      const [{ code, state }] = await startTable(server, game.id, 2, { bots: 1, ...SHORT_GAME[game.id] }, guests);
      return { game, guests, code, lastVersion: state.version, seen: [] };
    }),
  );

  async function sitDown(table, life, wantsRematch) {
    const players = [await enter(server, "joinById", table.code, {}, table.guests[0])];
    expect(players[0].state.version, `${table.game.id} in life ${life}`).toBeGreaterThanOrEqual(table.lastVersion);
    players.push(await enter(far, "joinById", table.code, {}, table.guests[1]));
    for (const [seat, player] of players.entries()) {
      expect(player.seat).toBe(seat);
      const remember = () => {
        const { matchId, version, dealt, phase, seats } = player.state;
        table.lastVersion = Math.max(table.lastVersion, version);
        if (dealt) table.seen.push({ matchId, version, view: player.view });
        if (phase === "over" && wantsRematch && !seats[seat].rematch) player.send("rematch");
      };
      player.onChange(remember);
      remember();
      player.autoplay(createRandom(`${life}`, `${seat}`));
    }
    return players;
  }

  let killsInClaimWindow = 0;
  for (const life of range(kills)) {
    const players = (await Promise.all(tables.map((table) => sitDown(table, life, true)))).flat();
    const isContested = (player) => player.received("shout").length > player.claims.length;
    const nearOnes = players.filter(({ seat }) => seat === 0);
    // The wait is the point here: it picks the moment of the crash.
    await sleep(random.below(300));
    const shouts = nearOnes.map((player) => player.until(() => isContested(player)));
    if (life % 2 === 0) await Promise.any(shouts);
    for (const shout of shouts) shout.catch(() => {});
    const { output } = await server.kill("SIGKILL");
    expect(output).not.toContain('"level":50');
    if (nearOnes.some(isContested)) killsInClaimWindow++;
    far.cut();
    await leaveAll();
    server = await spawnServer(dataDir, server.port, env);
  }

  const lastPlayers = (await Promise.all(tables.map((table) => sitDown(table, kills, false)))).flat();
  await Promise.all(lastPlayers.map((player) => player.inPhase("over", 60_000)));
  for (const { game, seen } of tables) {
    // Versions run on from one match to the next, and each deal is one.
    let firstVersion = 1;
    for (const id of new Set(seen.map(({ matchId }) => matchId))) {
      const history = replayRecord((await api(server, "GET", `/api/matches/${id}`)).body);
      for (const { version, view } of seen.filter(({ matchId }) => matchId === id)) {
        const stored = viewOf(game, history[version - firstVersion].match.state, view.viewer);
        expect(withoutEmptyLists(view)).toEqual(withoutEmptyLists(stored));
      }
      firstVersion += history.length;
    }
    expect(firstVersion).toBeGreaterThan(kills);
  }
  await leaveAll();
  far.close();
  return killsInClaimWindow;
}

onEachDatabase((newDatabase, kind) => {
  test(`after each of ${KILLS[kind]} SIGKILLs every table is at or past all that was seen, with the same cards, and is played to its end`, async () => {
    const killsInClaimWindow = await survivesKills(await newDatabase(), KILLS[kind]);
    // A few kills may all miss, on a busy machine.
    if (kind === "sqlite") expect(killsInClaimWindow).toBeGreaterThanOrEqual(3);
  }, 240_000);
});
