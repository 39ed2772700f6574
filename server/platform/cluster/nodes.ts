// Only for PostgreSQL. Times are the database's, so the nodes' own clocks need not agree.
import { sql } from "kysely";
import type { Db } from "../db/schema.ts";

const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
/** The database's own clock may have been set back, and a new node must still be the youngest. */
const AFTER_ALL_OTHERS = sql<number>`greatest(${NOW}, (select max(joined_at) + 1 from nodes))`;
const SILENT_MS = sql<number>`${NOW} - seen_at`;

export interface StoredNode {
  readonly id: string;
  readonly address: string | null;
  readonly joinedAt: number;
  readonly silentMs: number;
}

export async function insertNode(db: Db, id: string, address: string | null): Promise<void> {
  await db.insertInto("nodes").values({ id, address, joined_at: AFTER_ALL_OTHERS, seen_at: NOW }).execute();
}

/** False if the node has been struck off. */
export async function renewNode(db: Db, id: string): Promise<boolean> {
  const result = await db.updateTable("nodes").set({ seen_at: NOW }).where("id", "=", id).executeTakeFirstOrThrow();
  return result.numUpdatedRows === 1n;
}

export async function deleteNode(db: Db, id: string): Promise<void> {
  await db.deleteFrom("nodes").where("id", "=", id).execute();
}

/** Returns their ids. */
export async function strikeOffSilentNodes(db: Db, afterMs: number): Promise<string[]> {
  // With the clock set back, a dead node would otherwise look alive until it had caught up.
  await db.updateTable("nodes").set({ seen_at: NOW }).where("seen_at", ">", NOW).execute();
  const rows = await db.deleteFrom("nodes").where(SILENT_MS, ">", afterMs).returning("id").execute();
  return rows.map(({ id }) => id);
}

/** All of them, oldest first, or only the one with this id. */
export function loadNodes(db: Db, id?: string): Promise<StoredNode[]> {
  const nodes = db.selectFrom("nodes").select(["id", "address", "joined_at as joinedAt", SILENT_MS.as("silentMs")]);
  return (id === undefined ? nodes.orderBy("joined_at").orderBy("id") : nodes.where("id", "=", id)).execute();
}
