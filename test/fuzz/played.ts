import { FACES } from "../../shared/faces.ts";
import { GAMES } from "../../shared/games/index.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { range } from "../../shared/lists.ts";
import { defaultOptions } from "../../shared/protocol.ts";
import { dealOf } from "../../shared/record.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import { proofOf } from "../../shared/verify.ts";
import { NAMES, SHORT_GAME } from "../support/players.ts";
import { randomPlayout } from "../support/playouts.ts";
import { SEED } from "./run.ts";

export const RACE = { cardsEach: 12, hitsToWin: 3, evenUp: true };

/** Each game, and each variant that changes its rules or what its records hold. */
export const PLAYED = [
  ...GAMES.map((game) => ({ name: game.id, game, options: SHORT_GAME[game.id] })),
  { name: "a race with handicaps", game: numba, options: RACE },
];

function delayed(action) {
  return action.claims ? { ...action, claims: action.claims.map((claim) => ({ ...claim, delayMs: 400 })) } : action;
}

/** A match played at random for each size of table: its steps, and its record as the server would give it out. */
export function playedMatches(game, options) {
  return range(game.maxSeats + 1)
    .slice(MIN_SEATS)
    .map((size) => {
      const dealt = {
        id: "0".repeat(32),
        game: game.id,
        rulesVersion: game.rulesVersion,
        options: { ...defaultOptions(game), ...options, private: true, seats: size },
        secret: SEED.padStart(64, "0"),
        salts: range(size).map(String),
        seats: range(size).map((seat) => ({ playerId: "", name: NAMES[seat], face: FACES[seat], bot: false })),
      };
      const steps = [...randomPlayout(game, dealOf(dealt))];
      const actions = steps.map(({ action }) => (options?.evenUp ? delayed(action) : action));
      const record = { ...dealt, actions, winner: steps.at(-1).match.state.winner };
      const lateClaims = actions.flatMap(({ claims }, action) =>
        claims ? [{ action, seat: (claims[0].seat + 1) % size, reactionMs: 600, behindMs: 100 }] : [],
      );
      const ratings = range(size).map(() => ({ before: 1000, after: 1010 }));
      return {
        steps,
        record: { ...record, ...proofOf(record), lateClaims, ratings, leavers: [], standInMoves: [], endedBy: "play" },
      };
    });
}
