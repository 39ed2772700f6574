/** Counts by key, on this node. */
export class Tally {
  protected readonly here = new Map<string, number>();

  add(key: string, change: number): void {
    const count = (this.here.get(key) ?? 0) + change;
    if (count > 0) this.here.set(key, count);
    else this.here.delete(key);
  }

  total(key: string): number {
    return this.here.get(key) ?? 0;
  }
}
