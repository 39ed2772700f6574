import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { prune } from "../../../server/app/retention.ts";
import { MAX_ACTIONS } from "../../../server/match/play.ts";
import { ACTIONS_PER_POINT } from "../../../server/match/routes.ts";
import { PER_MINUTE } from "../../../server/platform/limits.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { fruitNinja } from "../../../shared/games/fruit-ninja/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { startMatch } from "../../../shared/match.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { advance } from "../../support/playouts.ts";
import { api, launch, newGuest, scratchFolder } from "../../support/server.ts";

describe("stopped for time, the winner is", () => {
  function winnerOf(game, state, action = {}, seed = "seed") {
    const match = startMatch(game, { seed, seats: 3, options: {} });
    return advance({ ...match, state: { ...match.state, ...state } }, { type: "time", ...action }).match.state.winner;
  }
  const pile = (cards, out = false) => ({ hand: range(cards), table: [], out });
  const fruit = (kind, count) => ({ face: { kind, count } });

  test("in Numba whoever is still in with the most cards", () => {
    expect(winnerOf(numba, { piles: [pile(9, true), pile(3), pile(4)] })).toBe(2);
  });

  test("in Bananya whoever holds the most types", () => {
    expect(winnerOf(bananya, { hands: [["baby", "baby", "mouse"], ["baby", "tabby"], ["pirate"]] })).toBe(1);
  });

  test("in Fruit Ninja whoever has saved the most fruit, and then the most kinds", () => {
    const stashes = [[fruit("apple", 2)], [fruit("apple", 1), fruit("lemon", 1)], [fruit("apple", 1)]];
    expect(winnerOf(fruitNinja, { stashes })).toBe(1);
    expect(winnerOf(fruitNinja, { stashes: stashes.with(2, [fruit("apple", 5)]) })).toBe(2);
  });

  test("never a seat that was left, while anyone stayed", () => {
    expect(winnerOf(numba, { piles: [pile(9), pile(3), pile(4)] }, { last: [0, 2] })).toBe(1);
  });

  test("drawn by the seed among those who tie", () => {
    const winners = range(40).map((seed) => winnerOf(numba, { piles: [pile(4), pile(3), pile(4)] }, {}, `${seed}`));
    expect(new Set(winners)).toEqual(new Set([0, 2]));
  });
});

afterEach(leaveAll);

/** A stored Bananya match of so many actions, after a restart. A false NYA can be made for ever. */
async function longMatch(length) {
  const dataDir = scratchFolder();
  const first = await launch(dataDir);
  const guests = [await newGuest(first, "Mina"), await newGuest(first, "Theo")];
  const [{ code, state }] = await startTable(first, "bananya", 2, {}, guests);
  const claim = { seat: 1, outcome: "false", reactionMs: 1, seen: 0, suddenDeath: false, timed: true };
  const action = JSON.stringify({ type: "verdict", claims: [claim] });
  const rows = range(length).map((sequence) => ({ match_id: state.matchId, sequence, action }));
  await first.services.store.commit((db) => db.insertInto("actions").values(rows).execute());
  await first.stop();
  await leaveAll();
  const server = await launch(dataDir, { limits: "on" });
  onTestFinished(() => server.stop());
  return { server, mina: await enter(server, "joinById", code, {}, guests[0]), path: `/api/matches/${state.matchId}` };
}

test("a match goes on just under its limit of length, and is stopped at it", async () => {
  const { server, mina, path } = await longMatch(MAX_ACTIONS - 1);
  await mina.inPhase("playing");
  await mina.roundTrip();
  expect(mina.state.version).toBe(MAX_ACTIONS);
  mina.move({ type: "draw", from: "pile" });
  await mina.inPhase("over");
  expect(mina.state).toMatchObject({ winner: 0, endedBy: "time" });
  const { match } = verifyMatch(JSON.stringify((await api(server, "GET", path)).body));
  expect([match.actions.length, match.actions.at(-1), match.endedBy]).toEqual([
    MAX_ACTIONS + 1,
    { type: "time" },
    "time",
  ]);
});

test("a longer one that is stored opens and is stopped; its record is served within a limit, and deleted whole", async () => {
  const { server, mina, path } = await longMatch(MAX_ACTIONS + 100);
  await mina.inPhase("over");
  const first = await api(server, "GET", path);
  const { store } = server.services;
  await expect
    .poll(() => store.db.selectFrom("matches").select("digest").execute())
    .toEqual([{ digest: first.body.digest }]);
  expect(await api(server, "GET", path)).toEqual(first);
  const statuses = [];
  const allowed = PER_MINUTE / (MAX_ACTIONS / ACTIONS_PER_POINT);
  for (const _ of range(allowed - 1)) statuses.push((await api(server, "GET", path)).status);
  expect(statuses).toEqual([...range(allowed - 2).map(() => 200), 429]);

  await store.commit(async (db) => {
    await db.updateTable("tables").set({ status: "closed" }).execute();
    await db.updateTable("matches").set({ ended_at: 1 }).execute();
  });
  expect(await prune(store, { matchDays: 1, guestDays: 0 })).toMatchObject({ matches: 1 });
  expect(await store.db.selectFrom("actions").selectAll().execute()).toEqual([]);
});
