import { deleteMatches } from "../match/queries.ts";
import type { Store } from "../platform/db/store.ts";
import type { Settings } from "../platform/settings.ts";
import type { GuestEraser } from "../players/guests.ts";
import { deleteGuest } from "../players/guests.ts";
import { erasersOf, FEATURES } from "./features.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Small, because tables' writes wait behind each batch. */
const BATCH = 20;

export interface Pruned {
  readonly matches: number;
  readonly tables: number;
  readonly guests: number;
}

async function inBatches(
  find: () => Promise<{ id: string }[]>,
  remove: (ids: string[]) => Promise<unknown>,
): Promise<number> {
  let count = 0;
  for (let rows = await find(); rows.length > 0; rows = await find()) {
    await remove(rows.map(({ id }) => id));
    count += rows.length;
  }
  return count;
}

function pruneMatches(store: Store, before: number): Promise<number> {
  const old = store.db
    .selectFrom("matches")
    .innerJoin("tables", "tables.code", "matches.table_code")
    .select("id")
    .where("ended_at", "<", before)
    .where("status", "=", "closed");
  return inBatches(
    () => old.limit(BATCH).execute(),
    (ids) => store.commit((db) => deleteMatches(db, ids)),
  );
}

function pruneTables(store: Store, before: number): Promise<number> {
  const old = store.db
    .selectFrom("tables")
    .select("code as id")
    .where("status", "=", "closed")
    .where("created_at", "<", before)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("matches").select("matches.id").whereRef("table_code", "=", "tables.code"))),
    );
  return inBatches(
    () => old.limit(BATCH).execute(),
    (codes) => store.commit((db) => db.deleteFrom("tables").where("code", "in", codes).execute()),
  );
}

function pruneGuests(store: Store, before: number, erasers: readonly GuestEraser[]): Promise<number> {
  const idle = store.db
    .selectFrom("guests")
    .select("id")
    // A visit is noted only once a day.
    .where("seen_at", "<", before - DAY_MS)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("table_seats").select("seat").whereRef("player_id", "=", "guests.id"))),
    );
  return inBatches(
    () => idle.limit(BATCH).execute(),
    (ids) => Promise.all(ids.map((id) => deleteGuest(store, id, erasers))),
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
    matches: await pruneMatches(store, limit(keep.matchDays)),
    tables: await pruneTables(store, limit(keep.matchDays)),
    guests: await pruneGuests(store, limit(keep.guestDays), erasersOf(features)),
  };
}
