// What the routes say of tournaments. It is all read from the database, so any node can answer.
import type { ListedTournament, TournamentReport } from "../../shared/tournament.ts";
import type { Db } from "../platform/db/schema.ts";
import { remainingMsOf } from "./arena.ts";
import { type StoredTournament, tournamentOf } from "./queries.ts";
import type { Standings } from "./standings.ts";

const MOST_LISTED = 50;

function listingOf({ setup, progress, players }: StoredTournament): ListedTournament {
  const { code, name, game, seconds, options, startsAt } = setup;
  const { phase } = progress;
  return {
    code,
    name,
    game,
    phase,
    seconds,
    seats: options.seats,
    players,
    remainingMs: remainingMsOf(setup, progress),
    startsAt: phase === "waiting" ? startsAt : undefined,
  };
}

const isDeserted = ({ phase, players }: ListedTournament): boolean => phase === "playing" && players === 0;

/** Those that are being played, the soonest to start, those that wait for their organiser, and last the deserted. */
export async function listPublic(db: Db): Promise<ListedTournament[]> {
  const rows = await db
    .selectFrom("tournaments")
    .selectAll()
    .where("is_private", "=", 0)
    .where("due_at", "is not", null)
    .orderBy("due_at")
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => listingOf(tournamentOf(row))).sort((a, b) => Number(isDeserted(a)) - Number(isDeserted(b)));
}

export function reportOn(
  stored: StoredTournament,
  { standings, quickest }: Standings,
  callerId?: string,
): TournamentReport {
  const { setup, progress } = stored;
  const entered = standings.some(({ playerId }) => playerId === callerId);
  return {
    ...listingOf({ ...stored, players: standings.length }),
    private: setup.options.private,
    locked: progress.isLocked,
    options: setup.options,
    standings,
    quickest,
    me: callerId === undefined ? undefined : { organiser: callerId === setup.organiserId, entered },
  };
}
