import * as z from "zod";
import { FACES } from "../../shared/faces.ts";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { describeProblem, readTableOptions } from "../../shared/protocol.ts";
import { type MatchRecord, RecordError } from "../../shared/record.ts";
import { NOBODY } from "../../shared/seats.ts";
import { loadMatch, restoreMatch } from "../match/load-match.ts";
import type { Db } from "../platform/db/schema.ts";
import type { StoredTable } from "./queries.ts";
import { STORED_STATUSES, seatDetailsSchema, tableDetailsSchema } from "./queries.ts";
import { isSeat } from "./stored-seats.ts";

const identity = { playerId: z.string(), name: z.string(), face: z.enum(FACES) };
const tableSchema = z.object({
  options: z.record(z.string(), z.unknown()),
  details: tableDetailsSchema,
  seats: z.array(z.object({ ...identity, status: z.enum(STORED_STATUSES), details: seatDetailsSchema })),
  removals: z.array(z.object({ ...identity, seat: z.int(), wins: z.int(), isLetBack: z.boolean() })),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function loadResults(db: Db, code: string, afterVersion: number): Promise<StoredTable["results"]> {
  const rows = await db
    .selectFrom("matches")
    .innerJoin("match_seats", (join) => join.onRef("match_id", "=", "id").onRef("seat", "=", "winner"))
    .select(["first_version", "seat", "left_at"])
    .where("table_code", "=", code)
    .where("first_version", ">", afterVersion)
    .orderBy("first_version")
    .execute();
  return rows.map(({ first_version, seat, left_at }) => ({
    firstVersion: first_version,
    winner: seat,
    isLeaversWin: left_at !== null,
  }));
}

/** After a match newcomers may sit down, and once the next is due it has seats of its own. */
function seatsFit(match: MatchRecord, { seats, details }: Pick<StoredTable, "seats" | "details">): boolean {
  const extra = seats.filter(isSeat).length - match.seats.length;
  return match.winner === NOBODY ? extra === 0 : extra >= 0 || details.isRematchDue === true;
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
    removals: removalRows.map((removal) => ({
      ...removal,
      playerId: removal.player_id,
      isLetBack: removal.let_back === 1,
    })),
  });
  if (!parsed.success) throw new RecordError(describeProblem(parsed.error));
  const { seats, details, removals } = parsed.data;
  const options = readTableOptions(game, parsed.data.options);
  if (typeof options === "string") throw new RecordError(`options.${options}`);
  if (row.match_id !== null && (match?.game !== game.id || !seatsFit(match, parsed.data))) {
    throw new RecordError("The table's match is missing, or has another game or other seats.");
  }
  const results = await loadResults(db, code, seats[0]?.details.scoredTo ?? 0);
  const latest = match && (await restoreMatch(game, match));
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
