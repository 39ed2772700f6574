import { type QuickestShout, rank, type Standing } from "../../shared/tournament.ts";
import { type Entrant, rowOf } from "./entrant.ts";

export interface Standings {
  readonly standings: readonly Standing[];
  readonly quickest: QuickestShout | undefined;
}

/** `entrants` are in the order of entering, which ties keep. Whoever was removed is in neither. */
export function standingsOf(entrants: readonly Entrant[]): Standings {
  const present = entrants.filter(({ isRemoved }) => !isRemoved);
  const shouts = present.flatMap(({ playerId, name, bot, reactionMs }) =>
    reactionMs === undefined ? [] : { playerId, name, ...(bot && { bot }), reactionMs },
  );
  return { standings: rank(present.map(rowOf)), quickest: shouts.sort((a, b) => a.reactionMs - b.reactionMs)[0] };
}
