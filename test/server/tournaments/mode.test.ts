import { expect, test } from "vitest";
import { ARRIVAL_MS, HURRIED_TURN_MS, LONGEST_TURN_MS, RESULT_SHOWN_MS } from "../../../server/tournaments/mode.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

/** A tournament's table for `seats`, of whom the first `players` come. */
async function tableFor(seats, players, turnSeconds = 10) {
  const sim = await simulatedTable(numba, { kind: "tournament", seats, players, turnSeconds, hitsToWin: 5 });
  const rows = range(seats).map((seat) => ({ table_code: "TABLE", player_id: `id${seat}`, code: "CUP", seated_at: 0 }));
  await sim.store.commit((db) => db.insertInto("tournament_seats").values(rows).execute());
  const settled = sim.store.db.selectFrom("tournament_seats").select(["outcome", "points"]).orderBy("player_id");
  sim.settled = async () => (await settled.execute()).map(({ outcome, points }) => [outcome, points]);
  sim.until = (phase) => sim.wait(1_000_000, () => sim.table.phase === phase);
  return sim;
}

test("it is dealt without whoever does not sit down, and they can no longer come in", async () => {
  const sim = await tableFor(3, 2);
  await sim.wait(ARRIVAL_MS - 1);
  expect(sim.table.phase).toBe("waiting");
  await sim.until("playing");
  expect(sim.table.seats.names).toEqual(["Mina", "Theo"]);
  expect(await sim.settled()).toEqual([
    [null, null],
    [null, null],
    ["absent", null],
  ]);
  expect(await sim.join(2)).toMatchObject({ failure: "full" });
});

test("with fewer than two it is called off, with no points", async () => {
  const sim = await tableFor(2, 1);
  await sim.wait(ARRIVAL_MS + 1);
  expect(sim.heard("dismissed")).toMatchObject([{ closeCode: 4105 }]);
  expect(await sim.settled()).toEqual([
    ["called-off", null],
    ["absent", null],
  ]);
});

test("someone who has stopped playing is hurried by the turn clock, never replaced by a bot, and rested", async () => {
  const sim = await tableFor(2, 2);
  await sim.until("playing");
  const turnsMs = [];
  while (turnsMs.length < 3) {
    await sim.flip(0);
    await sim.wait(2000, () => sim.table.play.match.state.turn === 1);
    const from = performance.now();
    await sim.wait(20_000, () => sim.table.play.match.state.turn === 0);
    turnsMs.push(performance.now() - from);
  }
  // Each turn's clock starts once the last card has shown for 1.2 s.
  expect(turnsMs).toEqual([11_200, 11_200, HURRIED_TURN_MS + 1200]);
  expect(sim.table.driverOf(1)).toBe("player");
  await sim.send(0, "resign");
  expect(await sim.settled()).toEqual([
    ["played", 0],
    ["idle", 2],
  ]);
});

test("when nobody plays, it is stopped for time, and closes after showing the result", async () => {
  const sim = await tableFor(2, 2);
  await sim.until("over");
  expect([sim.table.result.endedBy, sim.heard("timedOut").length]).toEqual(["time", 20]);
  await sim.wait(RESULT_SHOWN_MS + 1);
  expect(sim.heard("dismissed")).toMatchObject([{ closeCode: 4103 }]);
  expect((await sim.settled()).map(([outcome]) => outcome)).toEqual(["idle", "idle"]);
});

test("even where the organiser asked for no turn clock, nobody can hold a rival up for good", async () => {
  const sim = await tableFor(2, 2, 0);
  await sim.until("playing");
  await sim.flip(0);
  await sim.wait(LONGEST_TURN_MS + 2000);
  expect(sim.heard("timedOut")).toMatchObject([{ seat: 1 }]);
});

test("a leaver's turns are played at once, and keep nobody waiting", async () => {
  const sim = await tableFor(3, 3);
  await sim.until("playing");
  await sim.leave(1);
  await sim.flip(0);
  await sim.wait(1200);
  expect(sim.heard("timedOut")).toMatchObject([{ seat: 1 }]);
});

test("after a restart it waits for those who are not back, but not for ever", async () => {
  const sim = await tableFor(2, 2);
  await sim.until("playing");
  await sim.restart();
  await sim.join(0);
  await sim.wait(ARRIVAL_MS - 1);
  expect([sim.table.phase, sim.table.pauseReason]).toEqual(["paused", "away"]);
  await sim.wait(3001);
  expect([sim.table.phase, sim.table.seats.names]).toEqual(["playing", ["Mina", "Theo"]]);
});
