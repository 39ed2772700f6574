import * as z from "zod";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { at } from "../../shared/lists.ts";
import { describeProblem, readTableOptions } from "../../shared/protocol.ts";
import { RecordError, replayUnder } from "../../shared/record.ts";
import { FACES, SEAT_STATUSES } from "../../shared/table.ts";
import { loadMatch } from "../match/queries.ts";
import type { Db } from "../platform/db/schema.ts";
import type { StoredTable } from "./queries.ts";
import { seatDetailsSchema, tableDetailsSchema } from "./queries.ts";

const identity = { playerId: z.string(), name: z.string(), face: z.enum(FACES) };
const tableSchema = z.object({
  options: z.record(z.string(), z.unknown()),
  details: tableDetailsSchema,
  seats: z.array(z.object({ ...identity, status: z.enum(SEAT_STATUSES), details: seatDetailsSchema })),
  removals: z.array(z.object({ ...identity, seat: z.int(), wins: z.int() })),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function loadResults(db: Db, code: string): Promise<StoredTable["results"]> {
  const rows = await db
    .selectFrom("matches")
    .innerJoin("match_seats", (join) => join.onRef("match_id", "=", "id").onRef("seat", "=", "winner"))
    .select(["seat", "left_at"])
    .where("table_code", "=", code)
    .orderBy("first_version")
    .execute();
  return rows.map(({ seat, left_at }) => ({ winner: seat, isLeaversWin: left_at !== null }));
}

/** Throws a RecordError if what is stored makes no sense. */
export async function loadTable(db: Db, code: string, games: GameCatalog): Promise<StoredTable> {
  const row = await db.selectFrom("tables").selectAll().where("code", "=", code).executeTakeFirstOrThrow();
  const seatRows = await db
    .selectFrom("table_seats")
    .selectAll()
    .where("table_code", "=", code)
    .orderBy("seat")
    .execute();
  const removalRows = await db
    .selectFrom("table_removals")
    .selectAll()
    .where("table_code", "=", code)
    .orderBy("ordinal")
    .execute();
  const results = await loadResults(db, code);
  const match = row.match_id === null ? undefined : await loadMatch(db, row.match_id, games);

  const game = games.find(row.game, match?.game === row.game ? match.rulesVersion : undefined);
  if (!game) throw new RecordError(`There is no game ${JSON.stringify(row.game)}.`, "unknown-rules");
  const parsed = tableSchema.safeParse({
    options: parseJson(row.options),
    seats: seatRows.map((seat) => ({
      ...seat,
      playerId: seat.player_id ?? "",
      details: parseJson(seat.details ?? "{}"),
    })),
    details: parseJson(row.details ?? "{}"),
    removals: removalRows.map((removal) => ({ ...removal, playerId: removal.player_id })),
  });
  if (!parsed.success) throw new RecordError(describeProblem(parsed.error));
  const { seats, details, removals } = parsed.data;
  const options = readTableOptions(game, parsed.data.options);
  if (typeof options === "string") throw new RecordError(`options.${options}`);
  if (row.match_id !== null && (match?.game !== game.id || match.seats.length !== seats.length)) {
    throw new RecordError("The table's match is missing, or has another game or other seats.");
  }
  const latest = match && { stored: match, match: at(replayUnder(game, match), -1).match };
  return {
    code,
    game,
    kind: row.kind,
    options,
    isPausedByHost: row.paused === 1,
    details,
    seats,
    removals,
    results,
    latest,
  };
}
