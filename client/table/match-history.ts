import type { Action } from "../../shared/actions.ts";
import type { Game, GameTypes } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import { ReplayError, replay } from "../../shared/match.ts";
import type { Seat } from "../../shared/seats.ts";
import type { PublishedMatch } from "../../shared/verify.ts";

/** All that happened in a finished match. */
export interface MatchHistory<T extends GameTypes = GameTypes> {
  readonly actions: readonly Action[];
  readonly events: readonly T["event"][];
  readonly end: T["state"];
}

/** One number that the end card tells about a player's match. */
export interface MatchFigure<T extends GameTypes = GameTypes> {
  readonly name: string;
  of(history: MatchHistory<T>, seat: Seat): number | string | undefined;
}

/** From the action of index `from` on. Undefined if this page's rules do not bear the record out, as after an upgrade of the server. */
export function historyOf(
  game: Game,
  { seed, seats, options, actions }: PublishedMatch,
  from = 0,
): MatchHistory | undefined {
  try {
    const steps = replay(game, { seed, seats: seats.length, first: options.first, options }, actions);
    const events = steps.slice(from + 1).flatMap((step) => step.events);
    return { actions: actions.slice(from), events, end: at(steps, -1).match.state };
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

export function countEvents<T extends GameTypes>(
  { events }: MatchHistory<T>,
  type: T["event"]["type"],
  seat: Seat,
): number {
  return events.filter((event) => event.type === type && "seat" in event && event.seat === seat).length;
}
