// Which tournaments a guest is in.
import { MIN_SEATS } from "../../shared/seats.ts";
import type { OwnTournament } from "../../shared/tournament.ts";
import { DAY_MS } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";

const RESULTS_OFFERED = { most: 3, forMs: 7 * DAY_MS };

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

/** The unfinished tournaments that have the guest in them, with whether they were removed. */
export async function tournamentsThatKnow(
  db: Db,
  playerId: string,
): Promise<(OwnTournament & { isRemoved: boolean })[]> {
  const all = db.selectFrom("tournaments");
  const [organised, entered] = await Promise.all([
    all.select(["code", "name"]).where("organiser_id", "=", playerId).where("ended_at", "is", null).execute(),
    all
      .innerJoin("tournament_players as player", "player.code", "tournaments.code")
      .select(["tournaments.code", "tournaments.name", "removed", "organiser_id", "table_code"])
      .where("player_id", "=", playerId)
      .where("player.ended_at", "is", null)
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

/** The latest that the guest has held. Nothing else leads an organiser who was not there to the results. */
export async function latelyOrganised(db: Db, playerId: string): Promise<OwnTournament[]> {
  const rows = await db
    .selectFrom("tournaments")
    .select(["code", "name"])
    .where("organiser_id", "=", playerId)
    .where("ended_at", ">", Date.now() - RESULTS_OFFERED.forMs)
    .where("players", ">=", MIN_SEATS)
    .where("elapsed_ms", ">", 0)
    .orderBy("ended_at", "desc")
    .limit(RESULTS_OFFERED.most)
    .execute();
  return rows.map((row) => ({ ...row, organiser: true, over: true }));
}
