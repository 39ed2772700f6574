import type { Action } from "../../shared/actions.ts";
import { dealtLeavers, type MatchResult, type Turnover } from "../../shared/ending.ts";
import type { MatchRecord } from "../../shared/record.ts";
import { compiledOnce, insertRows } from "../platform/db/compiled-once.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import { ERASED_GUEST } from "../players/guests.ts";

/** Its `endedBy` and `leavers` mean something only once it has a winner. */
export interface StoredMatch extends MatchRecord, Omit<MatchResult, "places"> {
  /** The table's version at the deal. */
  readonly firstVersion: number;
}

export type NewMatch = Omit<StoredMatch, "endedBy" | keyof Turnover>;

const putOnTable = compiledOnce((db, { tableCode, matchId }: { tableCode: string; matchId: string }) =>
  db.updateTable("tables").set({ match_id: matchId }).where("code", "=", tableCode),
);

export async function insertMatch(db: Db, tableCode: string, match: NewMatch): Promise<void> {
  await insertRows(db, "matches", [
    {
      id: match.id,
      table_code: tableCode,
      game: match.game,
      rules_version: match.rulesVersion,
      options: JSON.stringify(match.options),
      secret: match.secret,
      first_version: match.firstVersion,
      is_private: match.options.private ? 1 : 0,
      started_at: Date.now(),
    },
  ]);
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
  await insertRows(db, "match_seats", seats);
  await putOnTable(db, { tableCode, matchId: match.id });
}

export interface LogEntry {
  readonly matchId: string;
  readonly sequence: number;
  readonly action: Action;
  /** Whether a bot made this move in a person's seat. */
  readonly isStandIns?: boolean;
}

/** The key (match, sequence) makes a second writer fail. */
export async function appendAction(db: Db, entry: LogEntry): Promise<void> {
  await db
    .insertInto("actions")
    .values({
      match_id: entry.matchId,
      sequence: entry.sequence,
      action: JSON.stringify(entry.action),
      stand_in: entry.isStandIns ? 1 : 0,
    })
    .execute();
}

/** Returns how long the match lasted, in milliseconds, pauses included. */
export async function finishMatch(db: Db, matchId: string, result: MatchResult): Promise<number> {
  const { winner, endedBy, places } = result;
  const endedAt = Date.now();
  const { started_at } = await db
    .updateTable("matches")
    .set({ winner, ended_by: endedBy, places: JSON.stringify(places), ended_at: endedAt })
    .where("id", "=", matchId)
    .returning("started_at")
    .executeTakeFirstOrThrow();
  for (const { seat, action, reason } of dealtLeavers(result)) {
    await db
      .updateTable("match_seats")
      .set({ left_at: action, left_by: reason })
      .where("match_id", "=", matchId)
      .where("seat", "=", seat)
      .execute();
  }
  return endedAt - started_at;
}

export async function deleteMatch(db: Db, id: string): Promise<void> {
  for (const table of ["actions", "claims", "match_seats", "match_summaries", "takeovers"] as const) {
    await db.deleteFrom(table).where("match_id", "=", id).execute();
  }
  await db.deleteFrom("matches").where("id", "=", id).execute();
}

/** As a match's end, this is long enough ago for retention to delete it, however long matches are kept. */
export const ABANDONED_AT = 0;

/** A match that was abandoned is of no use to anyone. It may be long, so retention deletes it, in slices. */
export async function abandonUnfinishedMatch(db: Db, tableCode: string): Promise<void> {
  const latest = await db
    .selectFrom("matches")
    .select(["id", "winner"])
    .where("table_code", "=", tableCode)
    .orderBy("first_version", "desc")
    .limit(1)
    .executeTakeFirst();
  if (latest?.winner !== null) return;
  await db.updateTable("matches").set({ ended_at: ABANDONED_AT }).where("id", "=", latest.id).execute();
}

/** A guest's matches stay for the other players' sake, without their name or id. */
export async function eraseFromMatches(db: Db, playerId: string): Promise<boolean> {
  const rows = someRowsOf("match_seats", ["match_id", "seat"], ["player_id", "started_at"], playerId);
  const { numUpdatedRows } = await db
    .updateTable("match_seats")
    .set(ERASED_GUEST)
    .where(rows)
    .executeTakeFirstOrThrow();
  return mayBeMore(numUpdatedRows);
}
