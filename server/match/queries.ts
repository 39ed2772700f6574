import type { Action } from "../../shared/actions.ts";
import type { MatchResult } from "../../shared/ending.ts";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { type MatchRecord, readRecord } from "../../shared/record.ts";
import { endCauseOf } from "../../shared/verify.ts";
import type { Db } from "../platform/db/schema.ts";
import { ERASED_GUEST } from "../players/guests.ts";

/** Its `endedBy` and `leavers` mean something only once it has a winner. */
export interface StoredMatch extends MatchRecord, MatchResult {
  /** The table's version at the deal. */
  readonly firstVersion: number;
  readonly standInMoves: readonly number[];
}

export type NewMatch = Omit<StoredMatch, "endedBy" | "leavers" | "standInMoves">;

export async function insertMatch(db: Db, tableCode: string, match: NewMatch): Promise<void> {
  await db
    .insertInto("matches")
    .values({
      id: match.id,
      table_code: tableCode,
      game: match.game,
      rules_version: match.rulesVersion,
      options: JSON.stringify(match.options),
      secret: match.secret,
      first_version: match.firstVersion,
      is_private: match.options.private ? 1 : 0,
      started_at: Date.now(),
    })
    .execute();
  const seats = match.seats.map(({ playerId, name, face, bot }, seat) => ({
    match_id: match.id,
    seat,
    player_id: playerId || null,
    name,
    face,
    bot: bot ? (1 as const) : (0 as const),
    salt: match.salts[seat] ?? "",
    started_at: Date.now(),
  }));
  await db.insertInto("match_seats").values(seats).execute();
  await db.updateTable("tables").set({ match_id: match.id }).where("code", "=", tableCode).execute();
}

export interface LogEntry {
  readonly matchId: string;
  readonly sequence: number;
  readonly action: Action;
  /** Whether a bot made this move in a person's seat. */
  readonly isStandIns?: boolean;
}

/** The mark of a stand-in is stored with its move, but is no part of the action, which a record's digest covers. */
export function storedAction({ action, isStandIns }: LogEntry): string {
  return JSON.stringify(isStandIns ? { ...action, standIn: true } : action);
}

/** The key (match, sequence) makes a second writer fail. */
export async function appendAction(db: Db, entry: LogEntry): Promise<void> {
  await db
    .insertInto("actions")
    .values({ match_id: entry.matchId, sequence: entry.sequence, action: storedAction(entry) })
    .execute();
}

export async function finishMatch(db: Db, matchId: string, { winner, endedBy, leavers }: MatchResult): Promise<void> {
  await db
    .updateTable("matches")
    .set({ winner, ended_by: endedBy, ended_at: Date.now() })
    .where("id", "=", matchId)
    .execute();
  for (const { seat, action, reason } of leavers) {
    await db
      .updateTable("match_seats")
      .set({ left_at: action, left_by: reason })
      .where("match_id", "=", matchId)
      .where("seat", "=", seat)
      .execute();
  }
}

export async function deleteMatches(db: Db, ids: readonly string[]): Promise<void> {
  for (const table of ["actions", "claims", "match_seats"] as const) {
    await db.deleteFrom(table).where("match_id", "in", ids).execute();
  }
  await db.deleteFrom("matches").where("id", "in", ids).execute();
}

/** A match that was abandoned is of no use to anyone. */
export async function deleteUnfinishedMatch(db: Db, tableCode: string): Promise<void> {
  const unfinished = await db
    .selectFrom("matches")
    .select("id")
    .where("table_code", "=", tableCode)
    .where("winner", "is", null)
    .executeTakeFirst();
  if (unfinished) await deleteMatches(db, [unfinished.id]);
}

/** A guest's matches stay for the other players' sake, without their name or id. */
export async function eraseFromMatches(db: Db, playerId: string): Promise<void> {
  await db.updateTable("match_seats").set(ERASED_GUEST).where("player_id", "=", playerId).execute();
}

/** Throws a RecordError if what is stored is no record. */
export async function loadMatch(db: Db, id: string, games: GameCatalog): Promise<StoredMatch | undefined> {
  const match = await db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst();
  if (!match) return undefined;
  const seats = await db.selectFrom("match_seats").selectAll().where("match_id", "=", id).orderBy("seat").execute();
  const actions = await db.selectFrom("actions").selectAll().where("match_id", "=", id).orderBy("sequence").execute();
  const standInMoves: number[] = [];
  const record = readRecord(games, () => ({
    id,
    game: match.game,
    rulesVersion: match.rules_version,
    options: JSON.parse(match.options),
    secret: match.secret,
    salts: seats.map(({ salt }) => salt),
    seats: seats.map(({ player_id, name, face, bot }) => ({ playerId: player_id ?? "", name, face, bot: bot === 1 })),
    actions: actions.map(({ sequence, action }, index) => {
      if (sequence !== index) throw new Error(`Action ${index + 1} is missing.`);
      const { standIn, ...taken } = JSON.parse(action);
      if (standIn) standInMoves.push(index);
      return taken;
    }),
    winner: match.winner ?? -1,
  }));
  const leavers = seats.flatMap(({ seat, left_at: action, left_by: reason }) =>
    action === null || reason === null ? [] : { seat, action, reason },
  );
  return {
    ...record,
    firstVersion: match.first_version,
    endedBy: match.ended_by ?? endCauseOf(record),
    leavers,
    standInMoves,
  };
}
