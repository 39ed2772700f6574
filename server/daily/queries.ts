import type { Expression, ExpressionBuilder, NotNull, SqlBool } from "kysely";
import type { ReviewedClaim } from "../../shared/admin.ts";
import { costOf, HITS_PER_RUN, totalOf } from "../../shared/daily.ts";
import type { Flag } from "../../shared/ranked.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";
import { lockGuest } from "../players/guests.ts";
import { isListed } from "../players/listing.ts";
import { countRun } from "./counts.ts";
import { daysBefore, oldestResumable, today, yesterday } from "./days.ts";
import { findFlag, type StoredScore } from "./fair-play.ts";

export type RunRow = Schema["daily_runs"];

/** A run, and the one room that may write it. */
export type RunLease = Pick<RunRow, "player_id" | "date" | "lease">;

/** Gives the guest this flag, unless they have one. */
export type RaiseFlag = (db: Db, playerId: string, flag: Flag) => Promise<void>;

const NO_SCORE: StoredScore = { hits: [], falseClaims: 0 };

export function scoreOf({ score }: Pick<RunRow, "score">): StoredScore {
  return JSON.parse(score);
}

export function findRun(db: Db, playerId: string, date: string): Promise<RunRow | undefined> {
  return db
    .selectFrom("daily_runs")
    .selectAll()
    .where("player_id", "=", playerId)
    .where("date", "=", date)
    .executeTakeFirst();
}

/** The run that a join is about: one that midnight has cut short, or else today's if it has begun. */
export async function currentRun(db: Db, playerId: string): Promise<RunRow | undefined> {
  const run = await findRun(db, playerId, oldestResumable());
  return run && (run.total_ms === null || run.date === today()) ? run : findRun(db, playerId, today());
}

export async function flagOf(db: Db, playerId: string): Promise<Flag | undefined> {
  const row = await db.selectFrom("ratings").select("flag").where("player_id", "=", playerId).executeTakeFirst();
  return row?.flag ?? undefined;
}

/** Begins today's run, or takes up `known`. Undefined if another room has done so first, or the guest is gone. */
export async function takeRun(
  db: Db,
  playerId: string,
  known: RunRow | undefined,
  holder: Pick<RunRow, "node_id" | "lease">,
): Promise<RunRow | undefined> {
  if (!known) {
    if (!(await lockGuest(db, playerId))) return undefined;
    return db
      .insertInto("daily_runs")
      .values({ player_id: playerId, date: today(), ...holder, score: JSON.stringify(NO_SCORE), listed: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
  }
  return db.updateTable("daily_runs").set(holder).where(isOpenUnder(known)).returningAll().executeTakeFirst();
}

function isOpenUnder({ player_id, date, lease }: RunLease) {
  return (eb: ExpressionBuilder<Schema, "daily_runs">): Expression<SqlBool> =>
    eb.and({ player_id, date, lease }).and("total_ms", "is", null);
}

/**
 * False if the lease has been lost. The twelfth hit finishes the run in the same transaction, and closes the row to
 * further writes, so a run is counted once even if that write is tried again.
 */
export async function saveScore(db: Db, held: RunLease, score: StoredScore, raiseFlag: RaiseFlag): Promise<boolean> {
  const { player_id: playerId, date } = held;
  const isFinished = score.hits.length === HITS_PER_RUN;
  if (isFinished) await lockGuest(db, playerId);
  const result = isFinished && {
    total_ms: totalOf(score),
    streak: 1 + ((await findRun(db, playerId, daysBefore(date, 1)))?.streak ?? 0),
    finished_at: Date.now(),
  };
  const { numUpdatedRows } = await db
    .updateTable("daily_runs")
    .set({ score: JSON.stringify(score), ...result })
    .where(isOpenUnder(held))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return (await findRun(db, playerId, date))?.lease === held.lease;
  if (!isFinished) return true;
  const flag = findFlag(score);
  if (flag) await raiseFlag(db, playerId, flag);
  if (await mayBeListed(db, playerId)) await setListed(db, playerId, 1);
  return true;
}

async function mayBeListed(db: Db, playerId: string): Promise<boolean> {
  return !(await flagOf(db, playerId)) && isListed(db, playerId);
}

export async function relistRuns(db: Db, playerId: string): Promise<void> {
  await setListed(db, playerId, (await mayBeListed(db, playerId)) ? 1 : 0);
}

/** Puts the guest's finished runs on the boards that can still be asked for, or takes them off. */
async function setListed(db: Db, playerId: string, listed: 0 | 1): Promise<void> {
  const changed = await db
    .updateTable("daily_runs")
    .set({ listed })
    .where("player_id", "=", playerId)
    .where("date", ">=", yesterday())
    .where("listed", "<>", listed)
    .where("total_ms", "is not", null)
    .returning(["date", "total_ms"])
    .$narrowType<{ total_ms: NotNull }>()
    .execute();
  for (const { date, total_ms } of changed) await countRun(db, date, total_ms, listed ? 1 : -1);
}

/** The timed hits of the last run that was finished by then, which is the one that raised any flag of that time. */
export async function claimsOfLastRun(db: Db, playerId: string, until: number): Promise<ReviewedClaim[]> {
  const run = await db
    .selectFrom("daily_runs")
    .select(["score", "finished_at"])
    .where("player_id", "=", playerId)
    .where("finished_at", "<=", until)
    .$narrowType<{ finished_at: NotNull }>()
    .orderBy("date", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!run) return [];
  const common = { madeAt: run.finished_at, wasRight: true, wasForeseeable: false };
  return scoreOf(run).hits.flatMap((hit) =>
    hit.evidence ? { ...common, reactionMs: costOf(hit), slackMs: hit.evidence.slackMs } : [],
  );
}

export async function eraseFromRuns(db: Db, playerId: string): Promise<boolean> {
  // Or a run that another node is beginning or finishing would outlast its guest, as a row or in the counts.
  await lockGuest(db, playerId);
  await setListed(db, playerId, 0);
  const rows = someRowsOf("daily_runs", ["player_id", "date"], ["player_id", "date"], playerId);
  const { numDeletedRows } = await db.deleteFrom("daily_runs").where(rows).executeTakeFirstOrThrow();
  return mayBeMore(numDeletedRows);
}

/** A run that ends after midnight takes its streak from the day before yesterday. */
const FEWEST_DAYS_KEPT = 2;

const ROWS_OF_DAY = {
  daily_runs: (date: string) =>
    someRowsOf("daily_runs", ["player_id", "date"], ["date", "listed", "finished_at"], date),
  daily_counts: (date: string) =>
    someRowsOf("daily_counts", ["date", "width_ms", "from_ms"], ["date", "width_ms", "from_ms"], date),
};

/** Runs are kept as long as matches, where 0 days means for ever. Counts go once their board cannot be asked for. */
export async function pruneRuns(store: Store, keptDays: number): Promise<void> {
  await pruneDays(store, "daily_counts", yesterday());
  if (keptDays > 0) await pruneDays(store, "daily_runs", daysBefore(today(), Math.max(keptDays, FEWEST_DAYS_KEPT)));
}

async function pruneDays(store: Store, table: keyof typeof ROWS_OF_DAY, oldestKept: string): Promise<void> {
  const oldest = store.db.selectFrom(table).select("date").where("date", "<", oldestKept).orderBy("date").limit(1);
  for (let row = await oldest.executeTakeFirst(); row; row = await oldest.executeTakeFirst()) {
    const slice = ROWS_OF_DAY[table](row.date);
    await store.commitSlice((db) => db.deleteFrom(table).where(slice).execute());
  }
}
