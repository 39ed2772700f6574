import { expect, test } from "vitest";
import { numba } from "../../../shared/games/numba/index.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

test("an option that no longer fits the seats gives way, and the others stay", async () => {
  const sim = await simulatedTable(numba, { players: 1, seats: 2, cardsEach: 20, number: 4, first: 1 });
  expect(await sim.send(0, "configure", { seats: 3 })).toBeUndefined();
  expect(sim.table.options).toMatchObject({ seats: 3, cardsEach: 20 });
  expect(await sim.send(0, "configure", { seats: 4, first: 3 })).toBeUndefined();
  expect(sim.table.options).toMatchObject({ seats: 4, number: 4, first: 3 });
  expect(sim.table.options).not.toHaveProperty("cardsEach");
  expect(await sim.send(0, "configure", { seats: 2 })).toBeUndefined();
  expect(sim.table.options).not.toHaveProperty("first");
});

test("options that are named together and conflict are refused by name", async () => {
  const sim = await simulatedTable(numba);
  const { options } = sim.table;
  const refusal = await sim.send(0, "configure", { seats: 4, cardsEach: 20 });
  expect([refusal.message, sim.table.options]).toEqual([expect.stringMatching(/cardsEach.*15 with 4 seats/), options]);
});

test("the first player whom the host names stays first as others come and go, also across a restart", async () => {
  const sim = await simulatedTable(numba, { seats: 5, bots: 1 });
  const first = () => sim.table.seats.names[sim.table.options.first];
  await sim.send(0, "configure", { first: 2 });
  const bot = first();
  await sim.join(2);
  expect([first(), sim.table.options.first]).toEqual([bot, 3]);
  await sim.send(0, "configure", { first: 2 });
  await sim.restart();
  await sim.join(0);
  await sim.send(0, "remove", { seat: 1 });
  expect(first()).toBe("Ama");
  await sim.send(0, "remove", { seat: 1 });
  expect(sim.table.options).not.toHaveProperty("first");
});

test("a first seat that was given to create stays a seat", async () => {
  const sim = await simulatedTable(numba, { bots: 1, first: 1 });
  expect([sim.table.options.first, sim.table.seats.names[1]]).toEqual([1, "Theo"]);
});

test("removing a bot removes that bot", async () => {
  const sim = await simulatedTable(numba, { players: 1, bots: 3 });
  const { names } = sim.table.seats;
  await sim.send(0, "remove", { seat: 1 });
  expect([sim.table.seats.names, sim.table.options.bots]).toEqual([names.toSpliced(1, 1), 2]);
});
