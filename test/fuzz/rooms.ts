// The rooms that are no tables.
import fc from "fast-check";
import { commandSchemas } from "../../server/tournaments/commands.ts";
import { DAILY_ROOM } from "../../shared/daily.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { RANKED_ROOM } from "../../shared/ranked.ts";
import { TOURNAMENT } from "../../shared/tournament.ts";
import { enter } from "../support/players.ts";
import { newTournament } from "../support/tournament.ts";
import { mostly } from "./junk.ts";
import { message, messageOf, valid } from "./valid.ts";

const byName = (room) => ({
  open: async (server, guests) => [await enter(server, "joinOrCreate", room, {}, guests[0])],
  messages: () => message(numba),
});

/** For each room, how to get clients of each role into one, and its well-formed messages. */
export const VISITS = {
  [RANKED_ROOM]: byName(RANKED_ROOM),
  [DAILY_ROOM]: byName(DAILY_ROOM),
  [TOURNAMENT]: {
    async open(server, guests) {
      const { code } = await newTournament(server, guests[0]);
      const players = await Promise.all(guests.map((guest) => enter(server, "joinById", code, {}, guest)));
      return [...players, await enter(server, "joinById", code, { watch: true })];
    },
    messages(guests) {
      const playerId = fc.constantFrom(...guests.map(({ id }) => id));
      const onePlayer = mostly(fc.record({ playerId }, { noNullPrototype: true }), valid(commandSchemas.remove));
      return messageOf(commandSchemas, { remove: onePlayer, letBack: onePlayer });
    },
  },
};
