import { setImmediate as nextTurn } from "node:timers/promises";
import { type AliasedRawBuilder, type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { ACTIONS_PER_PAGE, countActions } from "../match/load-match.ts";
import { ABANDONED_AT, deleteMatch } from "../match/queries.ts";
import { DAY_MS } from "../platform/clock.ts";
import { ROWS_PER_SLICE } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";
import type { Settings } from "../platform/settings.ts";
import type { GuestEraser } from "../players/guests.ts";
import { deleteGuest } from "../players/guests.ts";
import { erasersOf, FEATURES } from "./features.ts";

export interface Pruned {
  readonly matches: number;
  readonly tables: number;
  readonly guests: number;
}

/** A row that is old enough, in the order of `time` and `id`. Something may still refer to it. */
interface Aged {
  readonly time: number | null;
  readonly id: string;
  readonly isNeeded: SqlBool;
}

function after(timeColumn: string, idColumn: string, { time, id }: Pick<Aged, "time" | "id">): RawBuilder<boolean> {
  return sql<boolean>`(${sql.ref(timeColumn)}, ${sql.ref(idColumn)}) > (${time}, ${id})`;
}

/** Not `exists`, which PostgreSQL may answer by hashing the whole of the other table. */
function isFound(oneRow: Expression<unknown>): AliasedRawBuilder<SqlBool, "isNeeded"> {
  return sql<SqlBool>`${oneRow} is not null`.as("isNeeded");
}

/** Walks along an index a slice at a time, so that rows which must stay are passed over once. Returns how many went. */
async function sweep(
  sliceAfter: (last: Aged) => Promise<Aged[]>,
  remove: (id: string) => Promise<unknown>,
): Promise<number> {
  let count = 0;
  for (let last: Aged | undefined = { time: -1, id: "", isNeeded: true }; last; await nextTurn()) {
    const rows: Aged[] = await sliceAfter(last);
    for (const { id } of rows.filter(({ isNeeded }) => !isNeeded)) {
      await remove(id);
      count++;
    }
    last = rows[ROWS_PER_SLICE - 1];
  }
  return count;
}

/** A long match is first made to look unfinished, so that nobody is served what is left of it. */
async function deleteMatchInSlices(store: Store, id: string): Promise<void> {
  for (let kept = (await countActions(store.db, id)) - ACTIONS_PER_PAGE; kept > 0; kept -= ACTIONS_PER_PAGE) {
    await store.commitSlice(async (db) => {
      await db.updateTable("matches").set({ winner: null }).where("id", "=", id).execute();
      for (const table of ["actions", "claims"] as const) {
        await db.deleteFrom(table).where("match_id", "=", id).where("sequence", ">=", kept).execute();
      }
    });
  }
  await store.commitSlice((db) => deleteMatch(db, id));
}

function pruneMatches(store: Store, before: number): Promise<number> {
  const old = store.db
    .selectFrom("matches")
    .select(({ selectFrom, eb }) => [
      "ended_at as time",
      "id",
      eb(selectFrom("tables").select("status").whereRef("code", "=", "table_code"), "<>", "closed").as("isNeeded"),
    ])
    .where("ended_at", "<", before)
    .orderBy("ended_at")
    .orderBy("id")
    .limit(ROWS_PER_SLICE);
  return sweep(
    (last) => old.where(after("ended_at", "id", last)).execute(),
    (id) => deleteMatchInSlices(store, id),
  );
}

function pruneTables(store: Store, before: number): Promise<number> {
  const old = store.db
    .selectFrom("tables")
    .select(({ selectFrom }) => [
      "created_at as time",
      "code as id",
      isFound(selectFrom("matches").select("first_version").whereRef("table_code", "=", "code").limit(1)),
    ])
    .where("status", "=", "closed")
    .where("created_at", "<", before)
    .orderBy("created_at")
    .orderBy("code")
    .limit(ROWS_PER_SLICE);
  return sweep(
    (last) => old.where(after("created_at", "code", last)).execute(),
    (code) => store.commitSlice((db) => db.deleteFrom("tables").where("code", "=", code).execute()),
  );
}

function pruneGuests(store: Store, before: number, erasers: readonly GuestEraser[]): Promise<number> {
  const idle = store.db
    .selectFrom("guests")
    .select(({ selectFrom }) => [
      "seen_at as time",
      "id",
      isFound(selectFrom("table_seats").select("seat").whereRef("player_id", "=", "guests.id").limit(1)),
    ])
    // A visit is noted only once a day.
    .where("seen_at", "<", before - DAY_MS)
    .orderBy("seen_at")
    .orderBy("id")
    .limit(ROWS_PER_SLICE);
  return sweep(
    (last) => idle.where(after("seen_at", "id", last)).execute(),
    (id) => deleteGuest(store, id, erasers),
  );
}

/** Deletes what is past its time, where 0 days means never. An open or damaged table keeps all that it refers to. */
export async function prune(
  store: Store,
  keep: Pick<Settings, "matchDays" | "guestDays">,
  features = FEATURES,
): Promise<Pruned> {
  const limit = (days: number): number => (days === 0 ? 0 : Date.now() - days * DAY_MS);
  for (const feature of features) await feature.prune?.(store, keep);
  return {
    matches: await pruneMatches(store, Math.max(limit(keep.matchDays), ABANDONED_AT + 1)),
    tables: await pruneTables(store, limit(keep.matchDays)),
    guests: await pruneGuests(store, limit(keep.guestDays), erasersOf(features)),
  };
}
