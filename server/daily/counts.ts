// A place among any number of runs, from a bounded number of rows. Each listed run is counted twice: under its exact
// total, and under the quarter second that holds it. Ahead of 7,310 ms are the quarters below 7,250, and the exact totals
// from 7,250 to 7,309.
import { MAX_TOTAL_MS } from "../../shared/daily.ts";
import type { Db } from "../platform/db/schema.ts";

const COARSE_MS = 250;

function floorTo(widthMs: number, totalMs: number): number {
  return totalMs - (totalMs % widthMs);
}

export async function countRun(db: Db, date: string, totalMs: number, runs: 1 | -1): Promise<void> {
  await db
    .insertInto("daily_counts")
    .values([COARSE_MS, 1].map((width_ms) => ({ date, width_ms, from_ms: floorTo(width_ms, totalMs), runs })))
    .onConflict((conflict) =>
      conflict
        .columns(["date", "width_ms", "from_ms"])
        .doUpdateSet((eb) => ({ runs: eb("daily_counts.runs", "+", runs) })),
    )
    .execute();
}

async function runsBetween(db: Db, date: string, widthMs: number, fromMs: number, belowMs: number): Promise<number> {
  const { runs } = await db
    .selectFrom("daily_counts")
    .select(({ fn }) => fn.sum<number | null>("runs").as("runs"))
    .where("date", "=", date)
    .where("width_ms", "=", widthMs)
    .where("from_ms", ">=", fromMs)
    .where("from_ms", "<", belowMs)
    .executeTakeFirstOrThrow();
  return runs ?? 0;
}

export function runsOn(db: Db, date: string): Promise<number> {
  return runsBetween(db, date, COARSE_MS, 0, MAX_TOTAL_MS + 1);
}

export async function placeOf(db: Db, date: string, totalMs: number): Promise<number> {
  const fromMs = floorTo(COARSE_MS, totalMs);
  return 1 + (await runsBetween(db, date, COARSE_MS, 0, fromMs)) + (await runsBetween(db, date, 1, fromMs, totalMs));
}
