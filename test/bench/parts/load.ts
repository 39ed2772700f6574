import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../shared/lists.ts";

const SEATED_AT_ONCE = 10;

export async function seatTables(count, seat) {
  const tables = [];
  while (tables.length < count) {
    tables.push(...(await Promise.all(range(Math.min(SEATED_AT_ONCE, count - tables.length)).map(() => seat()))));
  }
  return tables;
}

/**
 * Calls `act` on each table once in each period, spread evenly over it, and resolves with how long each call took.
 * That time counts from the call, and a table whose last call is overdue goes on as soon as it can.
 */
export async function playEvenly(tables, rounds, act, periodMs = 1000) {
  const tookMs = [];
  const startedAt = performance.now();
  await Promise.all(
    tables.map(async (table, index) => {
      for (let round = 0; round < rounds; round++) {
        await sleep(Math.max(0, startedAt + periodMs * (round + index / tables.length) - performance.now()));
        const calledAt = performance.now();
        await act(table);
        tookMs.push(performance.now() - calledAt);
      }
    }),
  );
  return tookMs;
}

export function startEvenly(tables) {
  return playEvenly(tables, 1, (table) => table.start());
}
