import { describe, expect, test } from "vitest";
import { numba } from "../../../shared/games/numba/index.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

/** Two players, of whom the second has just won. */
async function finished(kind) {
  const sim = await simulatedTable(numba, { kind });
  if (kind === "created") await sim.send(0, "start");
  await sim.wait(20_000, () => sim.table.phase === "playing");
  await sim.send(0, "resign");
  expect(sim.table.phase).toBe("over");
  return sim;
}

const statuses = ({ table }) => table.seats.all.map(({ status }) => status);

describe("at a public table", () => {
  test("it begins 15 s after the first asks, and whoever has not answered watches a bot in their seat", async () => {
    const sim = await finished("quick");
    await sim.wait(60_000);
    await sim.send(0, "rematch");
    expect(sim.table.deadline - performance.now()).toBe(15_000);
    await sim.wait(14_999);
    expect(sim.table.phase).toBe("over");
    await sim.wait(2);
    expect([sim.table.phase, statuses(sim), [...sim.table.door.watchers]]).toEqual([
      "starting",
      ["player", "bot"],
      ["1"],
    ]);
    expect(sim.heard("left")).toMatchObject([{ seat: 1, reason: "no-answer" }]);
    expect(sim.table.seats.at(1).wins).toBe(0);
    expect(await sim.send(1, "rematch")).toMatchObject({ reason: "watching" });
  });

  test("a restart does not shorten anyone's 15 s", async () => {
    const sim = await finished("quick");
    await sim.send(0, "rematch");
    await sim.restart();
    await sim.wait(11_000);
    await sim.join(0);
    await sim.wait(14_999);
    expect(await sim.join(1)).toBeUndefined();
  });

  test("nobody is dealt in against someone who asked and has since gone", async () => {
    const sim = await finished("quick");
    await sim.send(1, "rematch");
    await sim.drop(1);
    await sim.send(0, "rematch");
    await sim.wait(18_001);
    expect([sim.table.phase, statuses(sim)]).toEqual(["playing", ["player", "bot"]]);
  });

  test("nor against someone who leaves during the countdown", async () => {
    const sim = await finished("quick");
    for (const seat of [0, 1]) await sim.send(seat, "rematch");
    await sim.leave(1);
    await sim.wait(3000);
    expect([sim.table.phase, statuses(sim)]).toEqual(["playing", ["player", "bot"]]);
  });

  test("the countdown stops when whoever asked has left", async () => {
    const sim = await finished("quick");
    await sim.send(0, "rematch");
    await sim.leave(0);
    await sim.wait(60_000);
    expect([sim.table.phase, statuses(sim)]).toEqual(["over", ["left", "player"]]);
  });
});

test("at a private table it waits for everyone who is there", async () => {
  const sim = await finished("created");
  await sim.send(0, "rematch");
  await sim.wait(300_000);
  expect(sim.table.phase).toBe("over");
});

describe.each([
  ["quick", "bot", 15],
  ["created", "player", 10],
])("at a %s table", (kind, absentee, seconds) => {
  test("a reload is not a yes", async () => {
    const sim = await finished(kind);
    await sim.send(0, "rematch");
    await sim.drop(1);
    await sim.wait(9999);
    await sim.join(1);
    expect(sim.table.phase).toBe("over");
    await sim.send(1, "rematch");
    expect([sim.table.phase, statuses(sim)]).toEqual(["starting", ["player", "player"]]);
  });

  test(`someone who is away is waited for ${seconds} s, and their seat is then a ${absentee}'s`, async () => {
    const sim = await finished(kind);
    await sim.drop(1);
    await sim.send(0, "rematch");
    await sim.wait(seconds * 1000 - 1);
    expect(sim.table.phase).toBe("over");
    await sim.wait(2);
    expect([sim.table.phase, statuses(sim)]).toEqual(["starting", ["player", absentee]]);
  });
});

describe.each(["quick", "created", "ranked"])("a restart at a %s table", (kind) => {
  test("keeps a press on Rematch, and takes no silence for one", async () => {
    const sim = await finished(kind);
    await sim.send(0, "rematch");
    await sim.restart();
    await sim.join(0);
    await sim.join(1);
    expect([sim.table.phase, sim.table.people.all.map(({ wantsRematch }) => wantsRematch)]).toEqual([
      "over",
      [true, false],
    ]);
    expect(await sim.send(1, "rematch")).toBeUndefined();
    expect(sim.table.phase).toBe("starting");
  });

  test("in the countdown goes on to the deal, with the score and the next first player", async () => {
    const sim = await finished(kind);
    const { first } = sim.table.play.match;
    await sim.send(0, "rematch");
    await sim.send(1, "rematch");
    await sim.restart();
    await sim.join(0);
    await sim.join(1);
    await sim.wait(3000);
    expect(sim.table).toMatchObject({ phase: "playing", version: 3, play: { match: { first: 1 - first } } });
    expect(sim.table.seats.all.map(({ wins }) => wins)).toEqual([0, 1]);
  });
});

test("a yes does not outlast leaving a duel", async () => {
  const sim = await finished("ranked");
  await sim.send(0, "rematch");
  await sim.leave(0);
  await sim.join(0);
  await sim.send(1, "rematch");
  expect(sim.table.phase).toBe("over");
});

/** Three players with a card each, of whom the last to flip wins. `before` runs once the match is under way. */
async function playedOut(before, first = 0) {
  const sim = await simulatedTable(numba, { players: 3, cardsEach: 1, number: 9, first });
  await sim.start();
  await before(sim);
  await sim.wait(60_000, () => sim.table.phase === "over");
  return sim;
}

test("a player who resigned, asks again and then reloads keeps their seat", async () => {
  const sim = await playedOut((table) => table.send(2, "resign"));
  await sim.send(2, "rematch");
  await sim.drop(2);
  for (const seat of [0, 1]) await sim.send(seat, "rematch");
  expect([sim.table.phase, statuses(sim)]).toEqual(["starting", ["player", "player", "player"]]);
});

test("a friend who is let back during a later match is seated after it, also across a restart", async () => {
  const sim = await playedOut((table) => table.send(0, "remove", { seat: 2 }));
  for (const seat of [0, 1]) await sim.send(seat, "rematch");
  await sim.wait(3000);
  await sim.send(0, "letBack", { playerId: "id2" });
  expect([await sim.join(2), sim.table.removals.keptOut]).toMatchObject([{ watchable: true }, []]);
  await sim.restart();
  for (const seat of [0, 1]) await sim.join(seat);
  await sim.wait(60_000, () => sim.table.phase === "over");
  expect([sim.table.result.winner, await sim.join(2), statuses(sim)]).toEqual([
    0,
    undefined,
    ["player", "player", "player"],
  ]);
});

test("a player who is removed while the deal is being stored, or deleted, is among its leavers", async () => {
  const sim = await simulatedTable(numba, { players: 3, pace: "instant" });
  const started = sim.send(0, "start");
  expect(sim.table.dealer.isStoring).toBe(true);
  await Promise.all([started, sim.send(0, "remove", { seat: 2 })]);
  await sim.change(({ removals }) => removals.forget("id1"));
  expect(sim.table.seats.leavers).toEqual([
    { seat: 1, action: 0, reason: "left" },
    { seat: 2, action: 0, reason: "removed" },
  ]);
});

test("a win whose score had not been saved when the server died still counts, once", async () => {
  const sim = await finished("created");
  await sim.store.db.updateTable("table_seats").set({ details: "{}" }).execute();
  for (const _ of [1, 2]) {
    await sim.restart();
    await sim.join(0);
    await sim.send(0, "rematch");
    expect(sim.table.seats.all.map(({ wins }) => wins)).toEqual([0, 1]);
  }
});
