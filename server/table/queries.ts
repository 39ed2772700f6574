import * as z from "zod";
import type { Game } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import { at } from "../../shared/lists.ts";
import type { Match } from "../../shared/match.ts";
import { describeProblem, readTableOptions } from "../../shared/protocol.ts";
import { RecordError, replayRecord } from "../../shared/record.ts";
import { FACES, type Face, TABLE_KINDS, type TableKind, type TableOptions } from "../../shared/table.ts";
import { deleteUnfinishedMatch, loadMatch, type StoredMatch } from "../match/queries.ts";
import type { Db, Schema } from "../platform/db/schema.ts";

/** A bot plays for a player who has `left` until they return, and for one who has `resigned` until the next match. */
export const SEAT_STATUSES = ["player", "left", "resigned", "bot"] as const;

export interface StoredSeat {
  /** "" for a bot, and for a player without a token. */
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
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
  readonly game: Game;
  readonly kind: TableKind;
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
  kind: TableKind,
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

const tableSchema = z.object({
  kind: z.enum(TABLE_KINDS),
  options: z.record(z.string(), z.unknown()),
  seats: z.array(
    z.object({ playerId: z.string(), name: z.string(), face: z.enum(FACES), status: z.enum(SEAT_STATUSES) }),
  ),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws a RecordError if what is stored makes no sense. */
export async function loadTable(db: Db, code: string): Promise<StoredTable> {
  const row = await db.selectFrom("tables").selectAll().where("code", "=", code).executeTakeFirstOrThrow();
  const seatRows = await db
    .selectFrom("table_seats")
    .selectAll()
    .where("table_code", "=", code)
    .orderBy("seat")
    .execute();
  const results = await db.selectFrom("matches").select("winner").where("table_code", "=", code).execute();
  const match = row.match_id === null ? undefined : await loadMatch(db, row.match_id);

  const game = findGame(row.game);
  if (!game) throw new RecordError(`There is no game ${JSON.stringify(row.game)}.`);
  const parsed = tableSchema.safeParse({
    kind: row.kind,
    options: parseJson(row.options),
    seats: seatRows.map((seat) => ({ ...seat, playerId: seat.player_id ?? "" })),
  });
  if (!parsed.success) throw new RecordError(describeProblem(parsed.error));
  const { kind, seats } = parsed.data;
  const options = readTableOptions(game, parsed.data.options);
  if (typeof options === "string") throw new RecordError(`options.${options}`);
  if (row.match_id !== null && (match?.game !== game.id || match.seats.length !== seats.length)) {
    throw new RecordError("The table's match is missing, or has another game or other seats.");
  }
  const winners = results.flatMap(({ winner }) => winner ?? []);
  const latest = match && { stored: match, match: at(replayRecord(match), -1).match };
  return { code, game, kind, options, isPausedByHost: row.paused === 1, seats, winners, latest };
}
