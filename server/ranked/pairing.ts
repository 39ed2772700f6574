export interface Queued {
  readonly playerId: string;
  readonly rating: number;
  readonly queuedAt: number;
}

const FIRST_REACH = 100;
const REACH_PER_SECOND = 25;

/** How far from their own rating a player will be paired, by now. */
export function reachOf({ queuedAt }: Queued, now: number): number {
  return FIRST_REACH + (REACH_PER_SECOND * (now - queuedAt)) / 1000;
}

/** Whoever has waited longest chooses first, and takes the closest rating within their reach. Time is passed in. */
export function pair<Entry extends Queued>(queue: readonly Entry[], now: number): [Entry, Entry][] {
  const free = new Set(queue.toSorted((a, b) => a.queuedAt - b.queuedAt));
  const pairs: [Entry, Entry][] = [];
  for (const chooser of free) {
    free.delete(chooser);
    const gapTo = (entry: Entry): number => Math.abs(entry.rating - chooser.rating);
    let closest: Entry | undefined;
    for (const entry of free) {
      if (entry.playerId !== chooser.playerId && (!closest || gapTo(entry) < gapTo(closest))) closest = entry;
    }
    if (!closest || gapTo(closest) > reachOf(chooser, now)) continue;
    free.delete(closest);
    pairs.push([chooser, closest]);
  }
  return pairs;
}
