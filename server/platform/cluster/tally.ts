import { now } from "../clock.ts";

/** A node that stops reporting has died, and its sockets with it. */
const REPORT_LASTS_MS = 5000;

export type Counts = [key: string, count: number][];

/** Counts that each node keeps for itself and reports to the others, so that reading a total never has to wait. */
export class Tally {
  private readonly here = new Map<string, number>();
  private readonly elsewhere = new Map<string, { readonly counts: Map<string, number>; readonly until: number }>();

  get report(): Counts {
    return [...this.here];
  }

  add(key: string, change: number): void {
    const count = (this.here.get(key) ?? 0) + change;
    if (count > 0) this.here.set(key, count);
    else this.here.delete(key);
  }

  hear(nodeId: string, counts: Counts): void {
    this.elsewhere.set(nodeId, { counts: new Map(counts), until: now() + REPORT_LASTS_MS });
  }

  total(key: string): number {
    let total = this.here.get(key) ?? 0;
    for (const [nodeId, { counts, until }] of this.elsewhere) {
      if (until < now()) this.elsewhere.delete(nodeId);
      else total += counts.get(key) ?? 0;
    }
    return total;
  }
}
