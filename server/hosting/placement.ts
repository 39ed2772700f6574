import { now } from "../platform/clock.ts";
import { isFull, type Load } from "./capacity.ts";

const KEPT_MS = 1000;

type Loads = Map<string, Load>;

function withMore({ tables, maxTables }: Load, more: number): Load {
  return { tables: tables + more, maxTables };
}

/**
 * Chooses the node for a table that the server itself makes. The other nodes' loads are read once a second at most,
 * and each choice is added to them, so that a round of a hundred tables is shared out too.
 */
export class Placement {
  private kept: { readonly loads: Promise<Loads>; readonly until: number } | undefined;
  private openingHere = 0;

  constructor(
    private readonly nodeId: string,
    private readonly ownLoad: Load,
    private readonly readLoads: () => Promise<Loads>,
  ) {}

  async hasSpace(): Promise<boolean> {
    return !isFull(this.ownLoad) || this.leastLoaded(await this.loads()) !== undefined;
  }

  /** Opens it on the node with the fewest tables that answers and is not full. If there is none, or it fails, here. */
  async place<Room>(openHere: () => Promise<Room>, openOn: (nodeId: string) => Promise<Room>): Promise<Room> {
    const loads = await this.loads();
    const [id, load] = this.leastLoaded(loads) ?? [this.nodeId, this.ownLoad];
    if (id === this.nodeId) {
      this.openingHere++;
      return openHere().finally(() => this.openingHere--);
    }
    loads.set(id, withMore(load, 1));
    return openOn(id).catch(openHere);
  }

  private leastLoaded(loads: Loads): [string, Load] | undefined {
    loads.set(this.nodeId, withMore(this.ownLoad, this.openingHere));
    return [...loads].filter(([, load]) => !isFull(load)).sort(([, a], [, b]) => a.tables - b.tables)[0];
  }

  private loads(): Promise<Loads> {
    if (!this.kept || now() >= this.kept.until) this.kept = { loads: this.readLoads(), until: now() + KEPT_MS };
    return this.kept.loads;
  }
}
