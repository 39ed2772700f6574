import type { Action } from "../../shared/actions.ts";
import { type GameTypes, viewOf } from "../../shared/game.ts";
import { type Advance, applyAction, type Match } from "../../shared/match.ts";
import { isRefusal } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";

/** Where a match is played in the browser alone, the player has the first seat and a coach the second. */
export const PLAYER: Seat = 0;
export const COACH: Seat = 1;

/** For an action that the caller knows to be legal; any other is a bug, so it throws. */
export function advance<T extends GameTypes>(match: Match<T>, action: Action): Advance<T> {
  const next = applyAction(match, action);
  if (isRefusal(next)) throw new Error(next.message);
  return next;
}

/** The verdict on a claim that nobody contests. */
export function loneClaim(match: Match, seat: Seat): Action {
  const sight = match.game.claims?.sight(viewOf(match.game, match.state, seat));
  const outcome = sight?.claim === "right" ? "won" : "false";
  const suddenDeath = sight?.suddenDeath ?? false;
  return {
    type: "verdict",
    claims: [{ seat, outcome, reactionMs: 0, seen: match.actionCount, suddenDeath, timed: false }],
  };
}
