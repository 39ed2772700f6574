import { afterEach, expect, test } from "vitest";
import { findOpenTable } from "../../../server/table/queries.ts";
import { GameCatalog } from "../../../shared/game-catalog.ts";
import { CATALOG } from "../../../shared/games/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { onEachDatabase } from "../../support/databases.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { api, launch, newGuest } from "../../support/server.ts";

/** It deals other cards from the same seed, and always on a nine. */
const secondNumba = {
  ...numba,
  rulesVersion: 2,
  setup: (setup, random) => ({ ...random.shuffle([1, 2]).map(() => numba.setup(setup, random))[1], number: 9 }),
};
const NEWER = new GameCatalog([...CATALOG.versions, secondNumba]);
const WITHOUT_NUMBA = new GameCatalog(CATALOG.versions.filter(({ id }) => id !== "numba"));

let server;
afterEach(async () => {
  await leaveAll();
  await server.stop();
  server = undefined;
});

async function restart(database, games) {
  await leaveAll();
  await server?.stop();
  server = await launch(database.dataDir, database.flags, { games });
  await server.restored;
}

async function flippedTable() {
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const [mina] = await startTable(server, "numba", 2, {}, guests);
  mina.move({ type: "flip" });
  await mina.until(({ version }) => version === 2);
  return { guests, mina, code: mina.code, state: mina.state };
}

const rejoin = ({ code, guests }) => enter(server, "joinById", code, {}, guests[0]);
const recordOf = ({ state }) => api(server, "GET", `/api/matches/${state.matchId}`);

async function resign(player) {
  player.send("resign");
  await player.inPhase("over");
}

onEachDatabase((newDatabase) => {
  test("under a new rules version, old matches go on and replay as they were, and new tables get the new", async () => {
    const database = await newDatabase();
    await restart(database, CATALOG);
    const [open, finished] = [await flippedTable(), await flippedTable()];
    await resign(finished.mina);
    const record = await recordOf(finished);

    await restart(database, NEWER);
    expect(await recordOf(finished)).toEqual(record);
    const back = await rejoin(open);
    expect(back.state.board).toEqual(open.state.board);
    await resign(back);
    expect(verifyMatch(JSON.stringify((await recordOf(open)).body)).match.rulesVersion).toBe(1);

    const fresh = await flippedTable();
    await restart(database, NEWER);
    const again = await rejoin(fresh);
    expect(again.state.board).toEqual({ ...fresh.state.board, number: 9 });
    await resign(again);
    expect((await recordOf(fresh)).body.rulesVersion).toBe(2);
  });

  test.each([
    ["rules version", CATALOG],
    ["game", WITHOUT_NUMBA],
  ])("a node that lacks a table's %s leaves it, whole and unheld, to another", async (_lack, games) => {
    const database = await newDatabase();
    await restart(database, NEWER);
    const [open, finished] = [await flippedTable(), await flippedTable()];
    await resign(finished.mina);

    await restart(database, games);
    await expect(rejoin(open)).rejects.toMatchObject({ code: 503, message: expect.stringContaining("newer server") });
    expect(await recordOf(finished)).toMatchObject({ status: 503, body: { code: "unavailable" } });
    expect(await findOpenTable(server.services.store.db, open.code)).toMatchObject({ leaseId: null });
    expect(await api(server, "DELETE", "/api/me", finished.guests[0])).toMatchObject({ status: 204 });
    expect(server.logs.filter(({ level }) => level >= 40)).toMatchObject([{ level: 40, game: "numba" }]);

    await restart(database, NEWER);
    expect((await rejoin(open)).state.board).toEqual(open.state.board);
  });
});
