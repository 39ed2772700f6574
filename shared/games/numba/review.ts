// The moments of a finished match that a player can learn from: each hit, and each false claim.
import type { Action, LateClaim } from "../../actions.ts";
import { at } from "../../lists.ts";
import type { Advance } from "../../match.ts";
import type { Seat } from "../../seats.ts";
import { type Card, FRUITS, isHit, total } from "./cards.ts";
import { HitLog, type LoggedHit } from "./hit-log.ts";
import type { Numba } from "./types.ts";

interface OnTable {
  /** How many actions had been taken. */
  readonly position: number;
  readonly tops: readonly (Card & { readonly seat: Seat })[];
}

export interface HitMoment extends LoggedHit, OnTable {
  readonly type: "hit";
}

export interface FalseClaim extends OnTable {
  readonly type: "false";
  readonly seat: Seat;
  /** The index of its verdict. */
  readonly action: number;
  /** The fruit whose total came nearest to the number, with that total. Of two as near, the greater. */
  readonly nearest: Card;
  /** What may have misled the player: the last flip covered a hit, or two different fruit make the number. */
  readonly lure: "covered" | "mixed" | undefined;
}

export type Moment = HitMoment | FalseClaim;

interface Played {
  readonly actions: readonly Action[];
  readonly lateClaims: readonly LateClaim[];
  readonly standInMoves: readonly number[];
}

/** In the order in which they were on the table. `history` is the match as dealt, then after each action. */
export function momentsOf({ actions, lateClaims, standInMoves }: Played, history: readonly Advance<Numba>[]): Moment[] {
  const { number } = at(history, 0).match.state;
  const topsAt = (position: number): OnTable["tops"] =>
    at(history, position).match.state.piles.flatMap(({ table }, seat) =>
      table.slice(-1).map((card) => ({ ...card, seat })),
    );

  function lureAt(position: number): FalseClaim["lure"] {
    const lastFlip = actions.findLastIndex((action, index) => index < position && "move" in action);
    if (isHit(topsAt(lastFlip), number)) return "covered";
    const tops = topsAt(position);
    return tops.some((a) => tops.some((b) => a.fruit !== b.fruit && a.count + b.count === number))
      ? "mixed"
      : undefined;
  }

  const log = new HitLog();
  const byStandIn = new Set(standInMoves);
  const falseClaims: FalseClaim[] = [];
  for (const [index, action] of actions.entries()) {
    log.note(action, at(history, index + 1).match.state, byStandIn.has(index));
    const claim = action.type === "verdict" ? action.claims[0] : undefined;
    if (claim?.outcome !== "false") continue;
    const { seat, seen: position } = claim;
    const tops = topsAt(position);
    const nearest = nearestTotal(tops, number);
    falseClaims.push({ type: "false", position, tops, seat, action: index, nearest, lure: lureAt(position) });
  }
  const hits = log.hits(lateClaims).map((hit): HitMoment => ({ ...hit, type: "hit", tops: topsAt(hit.position) }));
  return [...hits, ...falseClaims].sort((a, b) => a.position - b.position);
}

function nearestTotal(tops: readonly Card[], number: number): Card {
  const totals = FRUITS.map((fruit) => ({ fruit, count: total(tops, fruit) })).filter(({ count }) => count > 0);
  const distance = ({ count }: Card): number => Math.abs(count - number);
  return at(
    totals.sort((a, b) => distance(a) - distance(b) || b.count - a.count),
    0,
  );
}
