// What the routes say of tournaments. It is all read from the database, so any node can answer.
import { stringify } from "csv-stringify/sync";
import type {
  ListedTournament,
  OwnTournament,
  Standing,
  TournamentMatch,
  TournamentReport,
} from "../../shared/tournament.ts";
import type { Db } from "../platform/db/schema.ts";
import { remainingMsOf } from "./arena.ts";
import { entrantDetailsSchema, withResult } from "./entrant.ts";
import { loadEntrants, type StoredTournament, tournamentOf } from "./queries.ts";
import { loadSettledSeats } from "./seats.ts";
import { standingsOf } from "./standings.ts";

const MOST_LISTED = 50;
const MOST_MATCHES = 200;

function listingOf({ setup, progress, players }: StoredTournament): ListedTournament {
  const { code, name, game, seconds, options, startsAt } = setup;
  const { phase } = progress;
  return {
    ...{ code, name, game, phase, seconds, seats: options.seats, players },
    remainingMs: remainingMsOf(setup, progress),
    startsAt: phase === "waiting" ? startsAt : undefined,
  };
}

/** Those that are being played, then the soonest to start, then those that wait for their organiser. */
export async function listPublic(db: Db): Promise<ListedTournament[]> {
  const rows = await db
    .selectFrom("tournaments")
    .selectAll()
    .where("is_private", "=", 0)
    .where("due_at", "is not", null)
    .orderBy("due_at")
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => listingOf(tournamentOf(row)));
}

/** A result is in it from the moment that it is stored, whether or not the tournament's node has counted it. */
export async function reportOn(db: Db, stored: StoredTournament, callerId?: string): Promise<TournamentReport> {
  const { setup, progress } = stored;
  // In this order, so that a seat which is counted between the two readings is found once.
  const settled = new Map((await loadSettledSeats(db, setup.code)).map((seat) => [seat.playerId, seat]));
  const entrants = (await loadEntrants(db, setup.code)).map((entrant) => {
    const seat = settled.get(entrant.playerId);
    return seat && seat.table === entrant.table ? withResult(entrant, seat.result) : entrant;
  });
  const { standings, quickest } = standingsOf(entrants);
  const entered = standings.some(({ playerId }) => playerId === callerId);
  return {
    ...listingOf({ ...stored, players: standings.length }),
    ...{ private: setup.options.private, locked: progress.isLocked, options: setup.options, standings, quickest },
    me: callerId === undefined ? undefined : { organiser: callerId === setup.organiserId, entered },
  };
}

/** Excel takes a file for UTF-8 only after a byte order mark, and where it writes 1,5 it expects semicolons. */
export function csvOf(standings: readonly Standing[], delimiter: "," | ";"): string {
  const columns = ["place", "name", "points", "matches", "wins"];
  return stringify([...standings], {
    ...{ columns, delimiter, header: true, bom: true, record_delimiter: "windows" },
    ...{ escape_formulas: true, quoted_string: true },
  });
}

/** Whether the guest is its organiser, or has entered and not been removed. */
export async function isMember(db: Db, code: string, playerId: string): Promise<boolean> {
  const entered = db
    .selectFrom("tournament_players")
    .select("code")
    .where((eb) => eb.and({ code, player_id: playerId, removed: 0 }));
  const organised = db
    .selectFrom("tournaments")
    .select("code")
    .where((eb) => eb.and({ code, organiser_id: playerId }));
  return (await entered.unionAll(organised).execute()).length > 0;
}

/** Newest first. */
export async function matchesOf(db: Db, code: string, playerId: string): Promise<TournamentMatch[]> {
  const seats = await db
    .selectFrom("tournament_seats")
    .select(["table_code", "match_id as matchId", "place", "points"])
    .where((eb) => eb.and({ player_id: playerId, code }))
    .where("match_id", "is not", null)
    .$narrowType<{ matchId: string; place: number; points: number }>()
    .orderBy("seated_at", "desc")
    .limit(MOST_MATCHES)
    .execute();
  if (seats.length === 0) return [];
  const tables = seats.map((seat) => seat.table_code);
  const others = await db
    .selectFrom("tournament_seats as seat")
    .innerJoin("tournament_players as player", (join) =>
      join.onRef("player.code", "=", "seat.code").onRef("player.player_id", "=", "seat.player_id"),
    )
    .select(["seat.match_id", "seat.player_id as playerId", "name", "details"])
    .where("seat.table_code", "in", tables)
    .where("seat.player_id", "<>", playerId)
    .where("removed", "=", 0)
    .execute();
  return seats.map(({ matchId, place, points }) => ({
    ...{ matchId, place, points },
    rivals: others
      .filter((other) => other.match_id === matchId)
      .map(({ playerId, name, details }) => ({
        playerId,
        name,
        bot: entrantDetailsSchema.parse(JSON.parse(details)).bot,
      })),
  }));
}

/** The unfinished tournaments that have the guest in them, with whether they were removed. */
export async function tournamentsThatKnow(
  db: Db,
  playerId: string,
): Promise<(OwnTournament & { isRemoved: boolean })[]> {
  const unfinished = db.selectFrom("tournaments").where("due_at", "is not", null);
  const [organised, entered] = await Promise.all([
    unfinished.select(["code", "name"]).where("organiser_id", "=", playerId).execute(),
    unfinished
      .innerJoin("tournament_players as player", "player.code", "tournaments.code")
      .select(["tournaments.code", "tournaments.name", "removed", "organiser_id", "table_code"])
      .where("player_id", "=", playerId)
      .execute(),
  ]);
  const tableIn = (code: string): string | undefined =>
    entered.find((row) => row.code === code)?.table_code ?? undefined;
  return [
    ...entered
      .filter((row) => row.organiser_id !== playerId)
      .map(({ code, name, removed }) => ({ code, name, organiser: false, isRemoved: removed === 1 })),
    ...organised.map(({ code, name }) => ({ code, name, organiser: true, isRemoved: false })),
  ].map((own) => ({ ...own, table: tableIn(own.code) }));
}
