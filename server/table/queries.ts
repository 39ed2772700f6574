import { dequal } from "dequal/lite";
import type { Updateable } from "kysely";
import * as z from "zod";
import type { Takeover } from "../../shared/ending.ts";
import { FACES } from "../../shared/faces.ts";
import type { Game } from "../../shared/game.ts";
import type { Seat } from "../../shared/seats.ts";
import { MAX_DELAY_MS, SEAT_STATUSES, type TableOptions } from "../../shared/table.ts";
import type { RestoredMatch } from "../match/load-match.ts";
import { abandonUnfinishedMatch } from "../match/queries.ts";
import { saveTakeovers } from "../match/takeover-queries.ts";
import { compiledOnce, insertRows } from "../platform/db/compiled-once.ts";
import type { LeaseHolder } from "../platform/db/lease.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import { ERASED_GUEST } from "../players/guests.ts";
import type { Identity } from "./people.ts";

/** Stored as JSON. Each may be missing, as all are in rows from before format 4. */
export const seatDetailsSchema = z
  .object({
    wins: z.int().min(0),
    /** `wins` includes every match that was dealt up to this version. The same in all of a table's seats. */
    scoredTo: z.int().min(0),
    wantsRematch: z.boolean(),
    hasStandIn: z.boolean(),
    isFirst: z.boolean(),
    leftAt: z.int().min(0),
    wasRemoved: z.boolean(),
    delayMs: z.int().min(0).max(MAX_DELAY_MS),
    successorsDelayMs: z.int().min(0).max(MAX_DELAY_MS),
    isNewcomer: z.boolean(),
    displaced: z.object({ name: z.string(), face: z.enum(FACES), wins: z.int().min(0) }),
    sitsOut: z.boolean(),
    declaredBot: z.boolean(),
    /** A person's place in the order in which they came, which decides who is the host. */
    arrival: z.int().min(0),
  })
  .partial();
export type SeatDetails = z.infer<typeof seatDetailsSchema>;

/** The version at which the host last set each of the options for which that makes a difference. */
const setAtSchema = z.object({ bots: z.int(), first: z.int(), turnSeconds: z.int() }).partial();
export type SetAt = z.infer<typeof setAtSchema>;

export const tableDetailsSchema = z
  .object({
    isRematchDue: z.boolean(),
    isRetired: z.boolean(),
    isHeld: z.boolean(),
    /** Where the version stood when the table went back to its waiting room. */
    gatheredAt: z.int().min(0),
    setAt: setAtSchema,
    /** The first version of the coming match, if its deal will end a sitting out, or a removed guest's claim to a seat. */
    lapsesAt: z.int().min(0),
  })
  .partial();

/** The rows after a table's seats are for the people who have none. */
export const STORED_STATUSES = [...SEAT_STATUSES, "benched", "former"] as const;

export interface StoredSeat extends Identity {
  readonly status: (typeof STORED_STATUSES)[number];
  readonly details: SeatDetails;
}

/** A guest whom the host has removed, with what they get back if they are let in again. */
export interface Removal extends Identity {
  /** In the match on the table, or NOBODY. */
  readonly seat: Seat;
  readonly wins: number;
  /** They wait for a seat to be free between matches. */
  readonly isLetBack: boolean;
}

/** What can change about a table, apart from its match. */
export interface TableSetup {
  readonly options: TableOptions;
  readonly isPausedByHost: boolean;
  readonly details: z.infer<typeof tableDetailsSchema>;
  readonly seats: readonly StoredSeat[];
  /** Oldest first. */
  readonly removals: readonly Removal[];
}

/** The setup, and the rest of what a table's row says. */
export interface SavedTable extends TableSetup {
  readonly game: string;
  /** They belong to the match, but are stored with the seats that they change. */
  readonly takeovers: { readonly matchId: string; readonly all: readonly Takeover[] };
}

export interface StoredTable extends TableSetup {
  readonly code: string;
  /** Until it goes back to its waiting room, a table keeps the rules version of its first deal. */
  readonly game: Game;
  readonly kind: string;
  /** Of the finished matches that the seats' wins do not yet include, oldest first. */
  readonly results: readonly { readonly firstVersion: number; readonly winner: Seat; readonly isLeaversWin: boolean }[];
  /** The last match that was dealt here, replayed as far as it got. */
  readonly latest: RestoredMatch | undefined;
}

type NewRow = Record<"code" | "game" | "kind" | "options", string> & Omit<LeaseHolder, "code"> & { time: number };

const insertOpenTable = compiledOnce((db, { code, game, kind, options, time, nodeId, leaseId }: NewRow) =>
  db
    .insertInto("tables")
    .values({ code, game, kind, options, status: "open", paused: 0, created_at: time, node_id: nodeId, lease: leaseId })
    .onConflict((conflict) => conflict.doNothing()),
);

/** False if the code is taken. */
export async function insertTable(
  db: Db,
  code: string,
  game: Game,
  kind: string,
  options: TableOptions,
  holder: Omit<LeaseHolder, "code"> = { nodeId: null, leaseId: null },
): Promise<boolean> {
  const row = { code, game: game.id, kind, options: JSON.stringify(options), time: Date.now(), ...holder };
  return (await insertOpenTable(db, row)).numAffectedRows === 1n;
}

function rowOf({ game, options, isPausedByHost, details }: SavedTable): Updateable<Schema["tables"]> {
  return { game, options: JSON.stringify(options), paused: isPausedByHost ? 1 : 0, details: JSON.stringify(details) };
}

/** Writes only what differs. Without `storedSeats`, all the seats are written. */
export async function saveTable(
  db: Db,
  code: string,
  table: SavedTable,
  before: SavedTable,
  storedSeats: readonly StoredSeat[] | undefined,
): Promise<void> {
  const { details, seats, removals, takeovers } = table;
  const row = rowOf(table);
  if (!dequal(row, rowOf(before))) {
    // Back in its waiting room, the table has no match.
    const match_id = details.gatheredAt === before.details.gatheredAt ? undefined : null;
    await db
      .updateTable("tables")
      .set({ ...row, match_id })
      .where("code", "=", code)
      .execute();
  }
  await saveSeats(db, code, seats, storedSeats);
  if (!dequal(removals, before.removals)) await saveRemovals(db, code, removals);
  if (takeovers.all.length > 0 && !dequal(takeovers, before.takeovers))
    await saveTakeovers(db, takeovers.matchId, takeovers.all);
}

/** Given the seats that are stored, it keeps those before the first difference, so that a newcomer is one insert. */
export async function saveSeats(
  db: Db,
  code: string,
  seats: readonly StoredSeat[],
  stored?: readonly StoredSeat[],
): Promise<void> {
  let kept = 0;
  while (stored?.[kept] && dequal(stored[kept], seats[kept])) kept++;
  if (kept !== stored?.length) {
    await db.deleteFrom("table_seats").where("table_code", "=", code).where("seat", ">=", kept).execute();
  }
  const rows = seats.slice(kept).map(({ playerId, name, face, status, details }, index) => ({
    table_code: code,
    seat: kept + index,
    player_id: playerId || null,
    name,
    face,
    status,
    details: JSON.stringify(details),
  }));
  await insertRows(db, "table_seats", rows);
}

async function saveRemovals(db: Db, code: string, removals: readonly Removal[]): Promise<void> {
  await db.deleteFrom("table_removals").where("table_code", "=", code).execute();
  const rows = removals.map(({ playerId, isLetBack, ...rest }, ordinal) => ({
    table_code: code,
    ordinal,
    player_id: playerId,
    let_back: isLetBack ? (1 as const) : (0 as const),
    ...rest,
  }));
  if (rows.length > 0) await db.insertInto("table_removals").values(rows).execute();
}

/** The row stays, so that its code can still be told from a mistyped one. */
export async function closeTable(db: Db, code: string): Promise<void> {
  await db.updateTable("tables").set({ status: "closed", match_id: null }).where("code", "=", code).execute();
  await saveSeats(db, code, []);
  await saveRemovals(db, code, []);
  await abandonUnfinishedMatch(db, code);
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

/** The kind of thing that has reserved the code, if it is no table's. */
export async function kindReserving(db: Db, code: string): Promise<string | undefined> {
  const row = db.selectFrom("tables").select("kind").where("code", "=", code).where("status", "=", "reserved");
  return (await row.executeTakeFirst())?.kind;
}

/** An open table: who holds it, and what a node needs to run it. */
export interface OpenTable extends LeaseHolder {
  readonly game: string;
  readonly kind: string;
  /** Null before the first deal. */
  readonly rulesVersion: number | null;
}

const selectOpenTable = compiledOnce((db, { code }: { code: string }) =>
  db
    .selectFrom("tables")
    .leftJoin("matches", "matches.id", "tables.match_id")
    .select(["code", "tables.game", "kind", "rules_version as rulesVersion", "node_id as nodeId", "lease as leaseId"])
    .where("code", "=", code)
    .where("status", "=", "open"),
);

export async function findOpenTable(db: Db, code: string): Promise<OpenTable | undefined> {
  return (await selectOpenTable(db, { code })).rows[0];
}

export async function eraseFromTables(db: Db, playerId: string): Promise<boolean> {
  const rows = (table: "table_seats" | "table_removals", key: "seat" | "player_id") =>
    someRowsOf(table, ["table_code", key], ["player_id"], playerId);
  const seats = await db
    .updateTable("table_seats")
    .set(ERASED_GUEST)
    .where(rows("table_seats", "seat"))
    .executeTakeFirstOrThrow();
  const removals = await db
    .deleteFrom("table_removals")
    .where(rows("table_removals", "player_id"))
    .executeTakeFirstOrThrow();
  return mayBeMore(seats.numUpdatedRows, removals.numDeletedRows);
}
