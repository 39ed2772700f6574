import { MIN_SEATS } from "../../shared/seats.ts";

/** Even a table that could be filled waits this long, so that there is a choice of rivals. */
export const GATHER_MS = 2000;
/** From then on a short table, or the same rivals again, is better than waiting. */
export const PATIENCE_MS = 6000;

export interface Waiting {
  readonly ordinal: number;
  readonly place: number;
  readonly readySince: number;
  /** The ordinals of their last rivals. */
  readonly rivals: readonly number[];
}

export interface Round {
  readonly seats: number;
  readonly time: number;
  /** Whether waiting could bring anyone else. */
  readonly areOthersComing: boolean;
}

function haveJustMet(a: Waiting, b: Waiting): boolean {
  return a.rivals.includes(b.ordinal) || b.rivals.includes(a.ordinal);
}

/** Five at tables of four sit as three and two, so that nobody is left alone. */
function tableSizeFor(waiting: number, seats: number): number {
  return waiting === seats + 1 && seats > MIN_SEATS ? seats - 1 : Math.min(waiting, seats);
}

/**
 * The tables to open now, most urgent first. Whoever has waited longest gets those nearest in the standings, and their
 * last rivals only if there is nobody else.
 */
export function* pair<Player extends Waiting>(ready: readonly Player[], round: Round): Generator<Player[]> {
  const { seats, time, areOthersComing } = round;
  const left = new Set(ready.toSorted((a, b) => a.readySince - b.readySince));
  for (const first of left) {
    const waitedMs = areOthersComing ? time - first.readySince : PATIENCE_MS;
    if (left.size < MIN_SEATS || waitedMs < GATHER_MS) return;
    const distanceOf = (other: Player): number => Math.abs(other.place - first.place);
    const others = [...left]
      .filter((other) => other !== first)
      .sort((a, b) => Number(haveJustMet(first, a)) - Number(haveJustMet(first, b)) || distanceOf(a) - distanceOf(b))
      .slice(0, tableSizeFor(left.size, seats) - 1);
    const isIdeal = left.size >= seats && !others.some((other) => haveJustMet(first, other));
    if (!isIdeal && waitedMs < PATIENCE_MS) continue;
    const table = [first, ...others];
    for (const player of table) left.delete(player);
    yield table;
  }
}
