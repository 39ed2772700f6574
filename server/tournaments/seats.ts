// A seat is opened by its tournament, settled once by its table, and then counted by the tournament.
import type { MatchResult } from "../../shared/ending.ts";
import type { Game } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import type { Seat } from "../../shared/seats.ts";
import { placesFor, pointsFor, TOURNAMENT } from "../../shared/tournament.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { insertNewTable, newTable } from "../table/new-table.ts";
import type { Setup } from "./arena.ts";
import type { Entrant, SeatOutcome, SettledSeat } from "./entrant.ts";

/** Stores a table for these players, and returns its code. */
export async function openSeats(db: Db, game: Game, setup: Setup, players: readonly Entrant[]): Promise<string> {
  const seated = players.map(({ playerId, name, face, bot }) => ({ playerId, name, face, declaredBot: bot }));
  const table = newTable(game, TOURNAMENT, setup.options, seated);
  if (!(await insertNewTable(db, table))) return openSeats(db, game, setup, players);
  const shared = { table_code: table.code, code: setup.code, seated_at: Date.now() };
  await db
    .insertInto("tournament_seats")
    .values(players.map(({ playerId }) => ({ ...shared, player_id: playerId })))
    .execute();
  return table.code;
}

/** Gives this outcome to each seat at the table that has none, but for those of `spared`. */
export async function settleSeats(
  db: Db,
  table: string,
  outcome: SeatOutcome,
  spared: readonly string[] = [],
): Promise<void> {
  const open = db.updateTable("tournament_seats").where("table_code", "=", table).where("outcome", "is", null);
  await (spared.length > 0 ? open.where("player_id", "not in", spared) : open).set({ outcome }).execute();
}

export async function storePoints(
  db: Db,
  table: string,
  matchId: string,
  result: MatchResult,
  outcomeOf: (seat: Seat) => SeatOutcome,
): Promise<void> {
  const places = placesFor(result);
  const players = await db
    .selectFrom("match_seats")
    .select(({ selectFrom }) => [
      "seat",
      "player_id",
      // A hit that could be seen coming says nothing of anyone's speed.
      selectFrom("claims")
        .select(({ fn }) => fn.min("reaction_ms").as("quickest"))
        .where("claims.match_id", "=", matchId)
        .whereRef("claims.seat", "=", "match_seats.seat")
        .where((eb) => eb.and({ outcome: "won", timed: 1, foreseeable: 0 }))
        .as("reaction_ms"),
    ])
    .where("match_id", "=", matchId)
    .execute();
  for (const { seat, player_id, reaction_ms } of players) {
    const place = at(places, seat);
    await db
      .updateTable("tournament_seats")
      .set({ outcome: outcomeOf(seat), match_id: matchId, place, points: pointsFor(places, place), reaction_ms })
      .where("table_code", "=", table)
      .where("player_id", "=", player_id)
      .execute();
  }
}

type ResultColumns = Pick<Schema["tournament_seats"], "match_id" | "place" | "points" | "reaction_ms">;

export function resultOf({ match_id: matchId, place, points, reaction_ms }: ResultColumns): SettledSeat["result"] {
  if (matchId === null || place === null || points === null) return undefined;
  return { matchId, place, points, reactionMs: reaction_ms ?? undefined };
}

/** The seats that are settled and not yet counted. A table that was set aside as damaged counts as called off. */
export async function loadSettledSeats(db: Db, code: string): Promise<(SettledSeat & { readonly table: string })[]> {
  const rows = await db
    .selectFrom("tournament_players as player")
    .innerJoin("tournament_seats as seat", (join) =>
      join.onRef("seat.table_code", "=", "player.table_code").onRef("seat.player_id", "=", "player.player_id"),
    )
    .selectAll("seat")
    .where("player.code", "=", code)
    .where(({ eb, selectFrom }) =>
      eb("outcome", "is not", null).or(
        selectFrom("tables").select("status").whereRef("tables.code", "=", "player.table_code"),
        "<>",
        "open",
      ),
    )
    .execute();
  return rows.map((row) => ({
    playerId: row.player_id,
    table: row.table_code,
    outcome: row.outcome ?? "called-off",
    result: resultOf(row),
  }));
}
