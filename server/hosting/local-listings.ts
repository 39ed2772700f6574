import type { Entry, ListingStore, NodeReport } from "./listing-store.ts";

/** Where an entry of this age is or belongs, by binary search. */
function positionIn(entries: readonly Entry[], since: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle]?.since ?? since) < since) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A lone node's listings, in its own memory. */
export class LocalListings implements ListingStore {
  private readonly sets = new Map<string, Entry[]>();

  constructor(
    private readonly nodeId: string,
    private readonly report: () => NodeReport,
  ) {}

  file(entry: Entry, sets: readonly string[]): void {
    for (const name of sets) if (!this.sets.has(name)) this.sets.set(name, []);
    for (const [name, entries] of this.sets) {
      const position = positionIn(entries, entry.since);
      const replaced = entries[position]?.since === entry.since ? 1 : 0;
      if (sets.includes(name)) entries.splice(position, replaced, entry);
      else if (replaced) entries.splice(position, 1);
    }
  }

  reportChanged(): void {}

  async codes(set: string, count: number, end: "oldest" | "newest"): Promise<string[]> {
    const entries = this.sets.get(set) ?? [];
    return (end === "oldest" ? entries.slice(0, count) : entries.slice(-count).reverse()).map(
      ({ table }) => table.code,
    );
  }

  async entries(set: string, count: number): Promise<Entry[]> {
    return this.sets.get(set)?.slice(0, count) ?? [];
  }

  async reports(): Promise<Map<string, NodeReport>> {
    return new Map([[this.nodeId, this.report()]]);
  }

  async mend(): Promise<void> {}
}
