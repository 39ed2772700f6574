// Players' reports of each other. `report_counts` sums them up, so that the host's list is read from one index.

import { MAX_REPORTS_A_DAY, REPORT_DAYS, type ReportCount, type ReportReason } from "../../shared/safety.ts";
import { DAY_MS } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";
import { ROWS_PER_SLICE } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";
import { newId } from "../platform/ids.ts";
import type { GuestRows } from "../players/guest-data.ts";
import { ERASED_GUEST, lockGuest } from "../players/guests.ts";

/** Of one player for one reason. More would tell the host nothing new, and this bounds every count and dismissal. */
export const MAX_REPORTERS = 100;
/** The longest list that the host is given. */
const MAX_REPORT_COUNTS = 200;

/** Those that a guest made. The ones about them would tell them who had complained. */
export const REPORTS_MADE: GuestRows = {
  table: "reports",
  by: "reporter_id",
  order: ["made_at", "player_id", "reason"],
};

export interface Report {
  readonly playerId: string;
  readonly reason: ReportReason;
  readonly reporterId: string;
}

async function recount(db: Db, player_id: string, reason: ReportReason): Promise<void> {
  const key = { player_id, reason };
  const reports = await db
    .selectFrom("reports")
    .select("made_at")
    .where((eb) => eb.and(key))
    .execute();
  await db
    .deleteFrom("report_counts")
    .where((eb) => eb.and(key))
    .execute();
  if (reports.length === 0) return;
  const counted = { reporters: reports.length, latest_at: Math.max(...reports.map(({ made_at }) => made_at)) };
  await db
    .insertInto("report_counts")
    .values({ ...key, ...counted })
    .onConflict((conflict) => conflict.columns(["player_id", "reason"]).doUpdateSet(counted))
    .execute();
}

/** For a transaction that has locked both guests. A report that was made before changes nothing. */
export async function addReport(db: Db, { playerId, reason, reporterId }: Report): Promise<void> {
  const key = { player_id: playerId, reason };
  const counted = await db
    .selectFrom("report_counts")
    .select("reporters")
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (counted && counted.reporters >= MAX_REPORTERS) return;
  await db
    .insertInto("reports")
    .values({ ...key, reporter_id: reporterId, made_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await recount(db, playerId, reason);
}

export async function hasReportedEnough(db: Db, reporterId: string): Promise<boolean> {
  const today = await db
    .selectFrom("reports")
    .select("made_at")
    .where("reporter_id", "=", reporterId)
    .where("made_at", ">", Date.now() - DAY_MS)
    .limit(MAX_REPORTS_A_DAY)
    .execute();
  return today.length >= MAX_REPORTS_A_DAY;
}

/** Most reporters first, and among equals the latest. */
export async function reportCounts(db: Db): Promise<ReportCount[]> {
  const rows = await db
    .selectFrom("report_counts")
    .select(({ selectFrom }) => [
      "player_id as playerId",
      selectFrom("guests").select("name").whereRef("id", "=", "player_id").as("name"),
      "reason",
      "reporters as count",
    ])
    .where("reporters", ">", 0)
    .orderBy("reporters", "desc")
    .orderBy("latest_at", "desc")
    .limit(MAX_REPORT_COUNTS)
    .execute();
  return rows.map((row) => ({ ...row, name: row.name ?? ERASED_GUEST.name }));
}

/** For a transaction. The player may have been deleted, and those who reported them may do so again. */
export async function dismissReports(db: Db, playerId: string): Promise<void> {
  await lockGuest(db, playerId);
  for (const table of ["reports", "report_counts"] as const) {
    await db.deleteFrom(table).where("player_id", "=", playerId).execute();
  }
}

/** What a deleted guest reported still counts: whoever leaves because of someone should not clear them by leaving. */
export async function eraseReporter(db: Db, reporterId: string): Promise<boolean> {
  await lockGuest(db, reporterId);
  const made = await db
    .selectFrom("reports")
    .select(["player_id", "reason", "reporter_id"])
    .where("reporter_id", "=", reporterId)
    .orderBy("made_at")
    .limit(ROWS_PER_SLICE)
    .execute();
  for (const key of made) {
    await db
      .updateTable("reports")
      .set({ reporter_id: newId() })
      .where((eb) => eb.and(key))
      .execute();
  }
  return made.length === ROWS_PER_SLICE;
}

export async function pruneReports(store: Store): Promise<void> {
  const old = store.db
    .selectFrom("reports")
    .select(["player_id", "reason", "reporter_id"])
    .where("made_at", "<", Date.now() - REPORT_DAYS * DAY_MS)
    .orderBy("made_at")
    .limit(ROWS_PER_SLICE);
  for (let keys = await old.execute(); keys.length > 0; keys = await old.execute()) {
    for (const key of keys) {
      await store.commitSlice(async (db) => {
        await lockGuest(db, key.player_id);
        await db
          .deleteFrom("reports")
          .where((eb) => eb.and(key))
          .execute();
        await recount(db, key.player_id, key.reason);
      });
    }
  }
}
