import type { Action, SettledClaim } from "./actions.ts";
import { dealtLeavers, type Turnover } from "./ending.ts";
import { type Game, type GameTypes, type Outcome, viewOf } from "./game.ts";
import { at, range } from "./lists.ts";
import { createRandom, type Random } from "./random.ts";
import { illegal, isRefusal, malformed, type Refusal, refuse } from "./refusal.ts";
import { leftOf, NOBODY, type Seat } from "./seats.ts";

/** With its actions, all that a match is. */
export interface Deal<Options = object> {
  readonly seed: string;
  readonly seats: number;
  /** Drawn from the seed unless named. */
  readonly first?: Seat | undefined;
  readonly options: Options;
}

export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly seed: string;
  readonly seats: number;
  readonly first: Seat;
  readonly actionCount: number;
  readonly state: T["state"];
}

export interface Advance<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly events: readonly T["event"][];
}

export function startMatch<T extends GameTypes>(game: Game<T>, deal: Deal<T["options"]>): Match<T> {
  const { seed, seats, options } = deal;
  const first = deal.first ?? createRandom(seed, "first").below(seats);
  const state = game.setup({ seats, first, options }, createRandom(seed, "deal"));
  return { game, seed, seats, first, actionCount: 0, state };
}

export function isOver(match: Match): boolean {
  return match.state.winner !== NOBODY;
}

export function applyAction<T extends GameTypes>(match: Match<T>, action: Action): Advance<T> | Refusal {
  if (isOver(match)) return illegal("over", "The match is over.");
  const { game, seed, seats, first, actionCount } = match;
  const outcome = outcomeOf(match, action, createRandom(seed, `action:${actionCount}`));
  if (isRefusal(outcome)) return outcome;
  const { state, events } = outcome;
  // Field by field, because V8 is slow to spread what was itself made by a spread.
  return { match: { game, seed, seats, first, actionCount: actionCount + 1, state }, events };
}

function outcomeOf<T extends GameTypes>(match: Match<T>, action: Action, random: Random): Outcome<T> | Refusal {
  const { game, state, seats } = match;
  switch (action.type) {
    case "move":
    case "timeout": {
      if (action.seat !== state.turn) return refuse("not-your-turn", "other-turn");
      const move = game.moveSchema.safeParse(action.move);
      return move.success ? game.apply(state, move.data, random) : malformed("That is no move of this game.");
    }
    case "verdict": {
      const { seat, outcome, suddenDeath } = at(action.claims, 0);
      if (seat >= seats || !game.claims?.mayClaim(viewOf(game, state, seat)))
        return illegal("impossible-action", "That seat cannot claim.");
      if (outcome === "late") return illegal("impossible-action", "A late claim decides nothing.");
      return game.claims.settle(state, { seat, right: outcome === "won", suddenDeath }, random);
    }
    case "lapse":
      return game.lastChance?.isOpen(state)
        ? game.lastChance.lapse(state)
        : illegal("impossible-action", "Nobody has a last chance.");
    case "resign":
      if (seats !== 2 || action.seat >= seats)
        return illegal("impossible-action", "Resigning ends only a two-player match.");
      return { state: { ...state, turn: NOBODY, winner: leftOf(action.seat, seats) }, events: [] };
    case "time":
      return { state: { ...state, turn: NOBODY, winner: leaderOf(match, action.last ?? [], random) }, events: [] };
  }
}

/** Above 0 if the first seat stands better than the second. Those in `last` had left. */
function seatComparator({ game, state }: Match, last: readonly Seat[]): (a: Seat, b: Seat) => number {
  const figuresOf = (seat: Seat): number[] => [
    seat === state.winner ? 1 : 0,
    last.includes(seat) ? 0 : 1,
    ...(game.standing?.(state, seat) ?? []),
  ];
  return (a, b) =>
    figuresOf(a)
      .map((figure, index) => figure - at(figuresOf(b), index))
      .find((difference) => difference !== 0) ?? 0;
}

function leaderOf(match: Match, last: readonly Seat[], random: Random): Seat {
  const compare = seatComparator(match, last);
  // The shuffle decides a tie.
  return random.shuffle(range(match.seats)).reduce((best, seat) => (compare(seat, best) > 0 ? seat : best));
}

/** Each seat's place in a finished match, from 1. Ties share one, and the next is left out: 1, 2, 2, 4. */
export function placesOf(match: Match, turnover: Turnover): number[] {
  const compare = seatComparator(
    match,
    dealtLeavers(turnover).map(({ seat }) => seat),
  );
  const seats = range(match.seats);
  return seats.map((seat) => 1 + seats.filter((other) => compare(other, seat) > 0).length);
}

export class ReplayError extends Error {
  constructor(index: number, reason: string) {
    super(`Action ${index + 1}: ${reason}`);
  }
}

/** The match as dealt, then after each action. Throws at the first action that the rules do not bear out. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  deal: Deal<T["options"]>,
  actions: readonly Action[],
): Advance<T>[] {
  return [...replaySteps(game, deal, actions)];
}

/** The same, one at a time, for a caller who has other work to do between them. */
export function* replaySteps<T extends GameTypes>(
  game: Game<T>,
  deal: Deal<T["options"]>,
  actions: readonly Action[],
): Generator<Advance<T>> {
  const history: Advance<T>[] = [{ match: startMatch(game, deal), events: [] }];
  yield at(history, 0);
  for (const [index, action] of actions.entries()) {
    const next = applyAction(at(history, -1).match, action);
    if (isRefusal(next)) throw new ReplayError(index, next.message);
    if (action.type === "verdict" && !isJudgedRightly(at(action.claims, 0), history)) {
      throw new ReplayError(index, "The verdict does not fit the cards that were claimed.");
    }
    history.push(next);
    yield next;
  }
}

function isJudgedRightly(claim: SettledClaim, history: readonly Advance[]): boolean {
  const seen = history[claim.seen]?.match;
  const sight = seen?.game.claims?.sight(viewOf(seen.game, seen.state, claim.seat));
  return sight?.claim === (claim.outcome === "won" ? "right" : "false") && sight.suddenDeath === claim.suddenDeath;
}
