import { describe, expect, test } from "vitest";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

const statuses = ({ table }) => table.seats.all.map(({ status }) => status);

describe("a stand-in that is called", () => {
  async function hostHasClosedTheTab() {
    const sim = await simulatedTable(numba, { turnSeconds: 0 });
    await sim.start();
    await sim.drop(0);
    return sim;
  }

  test("is refused until the seat has been away for 30 s, and then plays until its player is back", async () => {
    const sim = await hostHasClosedTheTab();
    await sim.wait(29_999);
    expect(sim.table.mayStandIn(0)).toBe(false);
    expect(await sim.send(1, "standIn", { seat: 0 })).toMatchObject({ reason: "not-away" });
    await sim.wait(1);
    expect(await sim.send(1, "standIn", { seat: 0 })).toBeUndefined();
    expect(await sim.send(1, "standIn", { seat: 0 })).toBeUndefined();
    await sim.wait(5000);
    expect([sim.table.version, sim.table.play.match.state.turn]).toEqual([2, 1]);
    await sim.join(0);
    expect(sim.table.seats.at(0).driver).toBe("player");
  });

  test("outlasts a restart", async () => {
    const sim = await hostHasClosedTheTab();
    await sim.wait(30_000);
    await sim.send(1, "standIn", { seat: 0 });
    await sim.restart();
    expect(sim.table.seats.at(0).driver).toBe("stand-in");
  });

  test.each([1, 7])("is refused for seat %i, which is not away", async (seat) => {
    const sim = await hostHasClosedTheTab();
    await sim.wait(60_000);
    expect(await sim.send(1, "standIn", { seat })).toMatchObject({ reason: "not-away" });
  });

  test("never sits down in a duel", async () => {
    const sim = await simulatedTable(numba, { kind: "ranked" });
    await sim.wait(3000);
    await sim.drop(0);
    expect(await sim.send(1, "standIn", { seat: 0 })).toMatchObject({ reason: "no-stand-ins" });
  });
});

test("a move by the turn clock is announced before its events", async () => {
  const sim = await simulatedTable(bananya, { turnSeconds: 3 });
  await sim.start();
  await sim.wait(3000, () => sim.table.version > 1);
  expect(sim.heard().slice(0, 2)).toMatchObject([{ type: "timedOut", seat: 0 }, { type: "drew" }]);
});

describe("a stranger who has dropped before the first deal", () => {
  test.each([
    ["the wait runs out", 2, (sim) => sim.wait(9000)],
    ["the other asks for bots", 2, (sim) => sim.send(0, "start")],
    ["the table fills up", 3, (sim) => sim.join(3)],
  ])("is not dealt in when %s", async (_when, players, goOn) => {
    const sim = await simulatedTable(numba, { kind: "quick", players });
    await sim.wait(7000);
    await sim.drop(1);
    await goOn(sim);
    expect(sim.table.phase).toBe("waiting");
    await sim.wait(60_000, () => sim.table.phase === "playing");
    expect(sim.table.people.all.map(({ playerId }) => playerId)).not.toContain("id1");
    expect([sim.table.phase, sim.table.seats.all.length]).toEqual(["playing", players === 2 ? 4 : 3]);
  });

  test("stops a countdown that has begun, and keeps their seat if they were only reloading", async () => {
    const sim = await simulatedTable(numba, { kind: "quick", players: 4 });
    await sim.wait(2900);
    await sim.drop(2);
    await sim.wait(9000);
    expect(sim.table.phase).toBe("waiting");
    await sim.join(2);
    await sim.wait(3000);
    expect([sim.table.phase, statuses(sim)]).toEqual(["playing", ["player", "player", "player", "player"]]);
  });
});

describe("a duel's ending", () => {
  test.each([
    ["resignation", (sim) => sim.send(1, "resign")],
    ["leaving", (sim) => sim.leave(1)],
    ["absence", (sim) => sim.drop(1).then(() => sim.wait(30_001))],
  ])("by %s says so, also after a restart", async (cause, lose) => {
    const sim = await simulatedTable(numba, { kind: "ranked" });
    await sim.wait(3000);
    await lose(sim);
    expect(sim.heard("resigned")).toMatchObject([{ seat: 1, reason: cause }]);
    await sim.restart();
    expect(sim.table.result).toEqual({ winner: 0, endedBy: cause, leavers: [], takeovers: [], places: [1, 2] });
  });

  test("is foretold by the time that each may still be away", async () => {
    const sim = await simulatedTable(numba, { kind: "ranked" });
    await sim.wait(3000);
    await sim.drop(1);
    await sim.wait(12_000);
    await sim.join(1);
    expect([0, 1].map((seat) => sim.table.mode.graceMsOf(seat))).toEqual([30_000, 18_000]);
  });
});
