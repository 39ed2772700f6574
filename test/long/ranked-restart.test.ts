import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { DATABASE_FILE } from "../../server/platform/db/store.ts";
import { enter, leaveAll } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { duel } from "../support/ranked.ts";
import { api, newGuest, scratchFolder } from "../support/server.ts";

test("a result and its ratings are stored together and once, through a failed write and two crashes", async () => {
  const dataDir = scratchFolder();
  let server = await spawnServer(dataDir);
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const [mina] = await duel(server, guests);
  const { matchId } = mina.state;
  const results = async () => ({
    match: (await api(server, "GET", `/api/matches/${matchId}`)).status,
    ratings: (await api(server, "GET", "/api/leaderboard")).body.players.map(({ name, rating, games }) => [
      name,
      rating,
      games,
    ]),
  });
  const crash = async () => {
    await server.kill("SIGKILL");
    await leaveAll();
    server = await spawnServer(dataDir);
  };

  // The very last write of the transaction fails, after the action, the result and both ratings have been written.
  const database = new DatabaseSync(join(dataDir, DATABASE_FILE));
  database.exec(`pragma busy_timeout = 5000; create trigger fails before insert on rated_games
    when new.rating_after < new.rating_before begin select raise(abort, 'disk full'); end`);
  mina.send("resign");
  await mina.until((state) => state.pausedFor === "storage");
  await crash();
  expect(await results()).toEqual({ match: 404, ratings: [] });

  database.exec("drop trigger fails");
  database.close();
  const back = await enter(server, "joinById", mina.code, {}, guests[0]);
  expect(back.state).toMatchObject({ phase: "paused", pausedFor: "away", winner: -1 });
  back.send("resign");
  await back.inPhase("over");
  await crash();
  expect((await enter(server, "joinById", mina.code, {}, guests[1])).state.phase).toBe("over");
  expect(await results()).toEqual({
    match: 200,
    ratings: [
      ["Theo", 1105, 1],
      ["Mina", 895, 1],
    ],
  });
  await leaveAll();
});
