import type { Game } from "../../shared/game.ts";
import type { Match } from "../../shared/match.ts";
import type { TableOptions } from "../../shared/table.ts";
import { deleteUnfinishedMatch, type StoredMatch } from "../match/queries.ts";
import type { LeaseHolder } from "../platform/db/lease.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { ERASED_GUEST } from "../players/guests.ts";
import type { Identity } from "./people.ts";

/** A bot plays for a player who has `left` until they return, and for one who has `resigned` until the next match. */
export const SEAT_STATUSES = ["player", "left", "resigned", "bot"] as const;

export interface StoredSeat extends Identity {
  readonly status: (typeof SEAT_STATUSES)[number];
}

/** What can change about a table, apart from its match. */
export interface TableSetup {
  readonly options: TableOptions;
  readonly isPausedByHost: boolean;
  readonly seats: readonly StoredSeat[];
}

export interface StoredTable extends TableSetup {
  readonly code: string;
  /** A table keeps the rules version of its first deal. */
  readonly game: Game;
  readonly kind: string;
  /** The winning seat of each match that was finished here. */
  readonly winners: readonly number[];
  /** The last match that was dealt here, replayed as far as it got. */
  readonly latest: { readonly stored: StoredMatch; readonly match: Match } | undefined;
}

/** False if the code is taken. */
export async function insertTable(
  db: Db,
  code: string,
  game: Game,
  kind: string,
  options: TableOptions,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("tables")
    .values({
      code,
      game: game.id,
      kind,
      options: JSON.stringify(options),
      status: "open",
      paused: 0,
      created_at: Date.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function saveTable(db: Db, code: string, { options, isPausedByHost, seats }: TableSetup): Promise<void> {
  await db
    .updateTable("tables")
    .set({ options: JSON.stringify(options), paused: isPausedByHost ? 1 : 0 })
    .where("code", "=", code)
    .execute();
  await db.deleteFrom("table_seats").where("table_code", "=", code).execute();
  const rows = seats.map(({ playerId, name, face, status }, seat) => ({
    table_code: code,
    seat,
    player_id: playerId || null,
    name,
    face,
    status,
  }));
  if (rows.length > 0) await db.insertInto("table_seats").values(rows).execute();
}

/** The row stays, so that its code can still be told from a mistyped one. */
export async function closeTable(db: Db, code: string): Promise<void> {
  await db.updateTable("tables").set({ status: "closed", match_id: null }).where("code", "=", code).execute();
  await db.deleteFrom("table_seats").where("table_code", "=", code).execute();
  await deleteUnfinishedMatch(db, code);
}

/** Keeps everything, for whoever wants to find out what went wrong. */
export async function setTableAside(db: Db, code: string, problem: string): Promise<void> {
  await db
    .updateTable("tables")
    .set({ status: "damaged", problem: problem.replaceAll("\0", "") })
    .where("code", "=", code)
    .execute();
}

export async function tableStatus(db: Db, code: string): Promise<Schema["tables"]["status"] | undefined> {
  return (await db.selectFrom("tables").select("status").where("code", "=", code).executeTakeFirst())?.status;
}

/** An open table: who holds it, and what a node needs to run it. */
export interface OpenTable extends LeaseHolder {
  readonly game: string;
  readonly kind: string;
  /** Null before the first deal. */
  readonly rulesVersion: number | null;
}

export function findOpenTable(db: Db, code: string): Promise<OpenTable | undefined> {
  return db
    .selectFrom("tables")
    .leftJoin("matches", "matches.id", "tables.match_id")
    .select(["code", "tables.game", "kind", "rules_version as rulesVersion", "node_id as nodeId", "lease as leaseId"])
    .where("code", "=", code)
    .where("status", "=", "open")
    .executeTakeFirst();
}

export async function eraseFromTables(db: Db, playerId: string): Promise<void> {
  await db.updateTable("table_seats").set(ERASED_GUEST).where("player_id", "=", playerId).execute();
}

export interface HeldSeat {
  readonly code: string;
  readonly game: string;
  readonly kind: string;
  /** Whether the player has a game to go back to there. */
  readonly isUnfinished: boolean;
}

/** Newest first. */
export async function seatsHeldBy(db: Db, playerId: string): Promise<HeldSeat[]> {
  const rows = await db
    .selectFrom("table_seats")
    .innerJoin("tables", "tables.code", "table_seats.table_code")
    .leftJoin("matches", "matches.id", "tables.match_id")
    .select(["tables.code", "tables.game", "tables.kind", "table_seats.status", "matches.winner"])
    .where("table_seats.player_id", "=", playerId)
    .where("tables.status", "=", "open")
    .orderBy("tables.created_at", "desc")
    .execute();
  return rows.map(({ code, game, kind, status, winner }) => ({
    code,
    game,
    kind,
    isUnfinished: winner === null && status !== "resigned",
  }));
}
