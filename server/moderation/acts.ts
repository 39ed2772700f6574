// The record of what the host has done. It is also how nodes learn of an act, whether it came from another node or
// from the command line: see enforcer.ts.

import { ACTS_PER_PAGE, type Act, type ActKind, type ActSource } from "../../shared/admin.ts";
import { DAY_MS } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, ROWS_PER_SLICE, someRowsOf } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";

const ERASED_ACT = { player_id: null, text: null, due_at: null };

export interface NewAct {
  readonly kind: ActKind;
  readonly source: ActSource;
  readonly playerId?: string | undefined;
  readonly text?: string | undefined;
  /** Given if a server has yet to carry it out. */
  readonly dueAt?: number | undefined;
}

/** 0 if there is none. */
export async function lastSequence(db: Db): Promise<number> {
  const last = await db
    .selectFrom("admin_acts")
    .select(({ fn }) => fn.max<number | null>("sequence").as("sequence"))
    .executeTakeFirst();
  return last?.sequence ?? 0;
}

/**
 * For the act's own transaction. A rival for the same number waits and then takes the next, so acts are committed in
 * the order of their numbers, and a node that reads on from the last one that it saw misses none.
 */
export async function recordAct(db: Db, { kind, source, playerId, text, dueAt }: NewAct): Promise<void> {
  const act = { kind, source, player_id: playerId, text, due_at: dueAt, made_at: Date.now() };
  for (;;) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("admin_acts")
      .values({ ...act, sequence: (await lastSequence(db)) + 1 })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows) return;
  }
}

function selectActs(db: Db) {
  return db
    .selectFrom("admin_acts")
    .select(["sequence", "kind", "player_id as playerId", "text", "source", "made_at as madeAt"])
    .select(({ selectFrom }) => selectFrom("guests").select("name").whereRef("id", "=", "player_id").as("playerName"))
    .limit(ACTS_PER_PAGE);
}

/** One page, newest first. */
export async function actsBefore(db: Db, sequence?: number): Promise<Act[]> {
  const before = sequence ?? (await lastSequence(db)) + 1;
  return selectActs(db).where("sequence", "<", before).orderBy("sequence", "desc").execute();
}

/** One page, oldest first. */
export function actsAfter(db: Db, sequence: number): Promise<Act[]> {
  return selectActs(db).where("sequence", ">", sequence).orderBy("sequence").execute();
}

/** The latest page, newest first. */
export function actsAbout(db: Db, playerId: string): Promise<Act[]> {
  return selectActs(db).where("player_id", "=", playerId).orderBy("sequence", "desc").execute();
}

/** One page: about this player, or else about any. */
export function dueActs(db: Db, playerId?: string): Promise<Act[]> {
  const due = selectActs(db).where("due_at", "<=", Date.now());
  return (playerId ? due.where("player_id", "=", playerId).orderBy("sequence") : due.orderBy("due_at")).execute();
}

export async function setDue(db: Db, sequence: number, dueAt: number | null): Promise<void> {
  await db.updateTable("admin_acts").set({ due_at: dueAt }).where("sequence", "=", sequence).execute();
}

/** That the host did something stays on record, but not to whom, nor any name. */
export async function eraseFromActs(db: Db, playerId: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("admin_acts")
    .set(ERASED_ACT)
    .where(someRowsOf("admin_acts", ["sequence"], ["player_id", "sequence"], playerId))
    .executeTakeFirstOrThrow();
  return mayBeMore(numUpdatedRows);
}

/** 0 days means for ever. The newest act is only erased, or its number would be given again. */
export async function pruneActs(store: Store, keptDays: number): Promise<void> {
  const [newest, before] = [await lastSequence(store.db), Date.now() - keptDays * DAY_MS];
  if (keptDays === 0 || newest === 0) return;
  await store.commitSlice((db) =>
    db.updateTable("admin_acts").set(ERASED_ACT).where("sequence", "=", newest).where("made_at", "<", before).execute(),
  );
  const oldest = store.db
    .selectFrom("admin_acts")
    .select(["sequence", "made_at"])
    .where("sequence", "<", newest)
    .orderBy("sequence")
    .limit(ROWS_PER_SLICE);
  for (;;) {
    const last = (await oldest.execute()).findLast(({ made_at }) => made_at < before);
    if (!last) return;
    await store.commitSlice((db) => db.deleteFrom("admin_acts").where("sequence", "<=", last.sequence).execute());
  }
}
