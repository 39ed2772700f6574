// Reads a stored match a page of actions at a time, so that no length of match holds up the event loop.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Action } from "../../shared/actions.ts";
import { turnoverOf } from "../../shared/ending.ts";
import type { Game, Summariser } from "../../shared/game.ts";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { at } from "../../shared/lists.ts";
import type { Advance, Match } from "../../shared/match.ts";
import { type MatchRecord, RecordError, readAction, readRecord, replayUnder } from "../../shared/record.ts";
import { NOBODY } from "../../shared/seats.ts";
import { endCauseOf } from "../../shared/verify.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import type { StoredMatch } from "./queries.ts";
import { loadTakeovers } from "./takeover-queries.ts";

export const ACTIONS_PER_PAGE = 250;
/** A few milliseconds of work. */
const ACTIONS_PER_SLICE = 50;

export type MatchRow = Schema["matches"];

export function findMatchRow(db: Db, id: string): Promise<MatchRow | undefined> {
  return db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function countActions(db: Db, matchId: string): Promise<number> {
  const last = await db
    .selectFrom("actions")
    .select("sequence")
    .where("match_id", "=", matchId)
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
  return last ? last.sequence + 1 : 0;
}

type ActionRow = Omit<Schema["actions"], "match_id">;

/** Throws a RecordError at a gap. */
export async function* actionPages(db: Db, matchId: string): AsyncGenerator<ActionRow[]> {
  for (let from = 0; ; from += ACTIONS_PER_PAGE) {
    const rows = await db
      .selectFrom("actions")
      .select(["sequence", "action", "stand_in"])
      .where("match_id", "=", matchId)
      .where("sequence", ">=", from)
      .orderBy("sequence")
      .limit(ACTIONS_PER_PAGE)
      .execute();
    const gap = rows.findIndex(({ sequence }, index) => sequence !== from + index);
    if (gap >= 0) throw new RecordError(`Action ${from + gap + 1} is missing.`);
    if (rows.length > 0) yield rows;
    if (rows.length < ACTIONS_PER_PAGE) return;
    await nextTurn();
  }
}

/** All of a match but its actions. Throws a RecordError if what is stored is no record. */
export async function loadHead(
  db: Db,
  row: MatchRow,
  games: GameCatalog,
): Promise<Omit<StoredMatch, "actions" | "endedBy">> {
  const seats = await db.selectFrom("match_seats").selectAll().where("match_id", "=", row.id).orderBy("seat").execute();
  const { actions: _, ...head } = readRecord(games, () => ({
    id: row.id,
    game: row.game,
    rulesVersion: row.rules_version,
    options: JSON.parse(row.options),
    secret: row.secret,
    salts: seats.map(({ salt }) => salt),
    seats: seats.map(({ player_id, name, face, bot }) => ({ playerId: player_id ?? "", name, face, bot: bot === 1 })),
    actions: [],
    winner: row.winner ?? NOBODY,
  }));
  const leavers = seats.flatMap(({ seat, left_at: action, left_by: reason }) =>
    action === null || reason === null ? [] : { seat, action, reason },
  );
  return { ...head, firstVersion: row.first_version, ...turnoverOf(leavers, await loadTakeovers(db, row.id)) };
}

interface LoadedMatch extends StoredMatch {
  /** The indexes of the moves that a bot made in a person's seat. */
  readonly standInMoves: readonly number[];
}

/** Throws a RecordError if what is stored is no record. */
export async function loadMatch(db: Db, id: string, games: GameCatalog): Promise<LoadedMatch | undefined> {
  const row = await findMatchRow(db, id);
  if (!row) return undefined;
  const head = await loadHead(db, row, games);
  const actions: Action[] = [];
  const standInMoves: number[] = [];
  for await (const page of actionPages(db, id)) {
    for (const { sequence, action, stand_in } of page) {
      actions.push(readAction(action));
      if (stand_in === 1) standInMoves.push(sequence);
    }
  }
  return { ...head, actions, standInMoves, endedBy: row.ended_by ?? endCauseOf({ actions }) };
}

export async function replayInSlices(game: Game, record: MatchRecord, onStep?: (match: Match) => void): Promise<Match> {
  const history: Advance[] = [];
  for (const step of replayUnder(game, record)) {
    onStep?.(step.match);
    if (history.push(step) % ACTIONS_PER_SLICE === 0) await nextTurn();
  }
  return at(history, -1).match;
}

/** A match as its table last had it. */
export interface RestoredMatch {
  readonly stored: StoredMatch;
  readonly match: Match;
  readonly summariser: Summariser | undefined;
}

export async function restoreMatch(game: Game, stored: LoadedMatch): Promise<RestoredMatch> {
  const summariser = game.createSummariser?.();
  const byStandIn = new Set(stored.standInMoves);
  const match = await replayInSlices(game, stored, ({ actionCount, state }) => {
    const action = stored.actions[actionCount - 1];
    if (action) summariser?.note(action, state, byStandIn.has(actionCount - 1));
  });
  return { stored, match, summariser };
}
