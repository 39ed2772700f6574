import { defineRoom } from "@colyseus/core";
import { TOURNAMENT } from "../../shared/tournament.ts";
import type { Feature } from "../hosting/feature.ts";
import { PeriodicTask } from "../platform/periodic-task.ts";
import { enteredSince, relistOrganised, renameInResults } from "./guests.ts";
import { isMember, latelyOrganised, tournamentsThatKnow } from "./membership.ts";
import { TournamentMode } from "./mode.ts";
import { findTournament } from "./queries.ts";
import { TournamentRegistry } from "./registry.ts";
import { eraseFromTournaments, pruneTournaments } from "./retention.ts";
import { tournamentRoutes } from "./routes.ts";
import { LINGER_MS, TournamentRoom } from "./tournament-room.ts";

const ADOPT_EVERY_MS = 1000;
const MOST_OWN = 10;

export const tournaments: Feature = {
  modes: { [TOURNAMENT]: (table) => new TournamentMode(table) },
  rooms: () => ({ [TOURNAMENT]: defineRoom(TournamentRoom) }),
  eraseGuest: eraseFromTournaments,
  guestRows: [
    { table: "tournaments", by: "organiser_id", order: ["code"] },
    { table: "tournament_players", by: "player_id", order: ["code"] },
    { table: "tournament_seats", by: "player_id", order: ["code", "seated_at", "table_code"] },
  ],
  relistGuest: relistOrganised,
  organiserOf: async (db, code) => (await findTournament(db, code))?.setup.organiserId,
  prune: (store, { matchDays }) => pruneTournaments(store, matchDays),

  async start(context) {
    const { store, log } = context.services;
    const registry = new TournamentRegistry(context);
    await registry.listen();
    const adoption = new PeriodicTask("tournaments", ADOPT_EVERY_MS, log, () => registry.adopt());
    return {
      routes: tournamentRoutes(context),
      venues: {
        [TOURNAMENT]: {
          admit: (code, visitor) => registry.admit(code, visitor),
          holdsPlace: (code, playerId) => isMember(store.db, code, playerId),
        },
      },
      async describeGuest(playerId, strangers) {
        const [known, ended] = await Promise.all([
          tournamentsThatKnow(store.db, playerId),
          latelyOrganised(store.db, playerId),
        ]);
        const own = known.flatMap(({ isRemoved, ...tournament }) => (isRemoved ? [] : [tournament])).slice(-MOST_OWN);
        const shown = await strangers.filter([...own, ...ended], ({ code }) => code);
        return shown.length > 0 ? { tournaments: shown } : {};
      },
      async expelGuest(playerId) {
        const unfinished = (await tournamentsThatKnow(store.db, playerId)).map(({ code }) => code);
        // The room of one that has just ended would store them again.
        const recent = await enteredSince(store.db, playerId, Date.now() - LINGER_MS);
        for (const code of new Set([...unfinished, ...recent])) await registry.expel(code, playerId);
      },
      async renameGuest(playerId, name) {
        for (const code of await enteredSince(store.db, playerId, Date.now() - LINGER_MS))
          await registry.rename(code, playerId, name);
        await renameInResults(store, playerId, name);
      },
      stop() {
        registry.stop();
        return adoption.stop();
      },
    };
  },
};
