import { REASONS } from "../../shared/reasons.ts";
import { Tally } from "../platform/cluster/tally.ts";
import { RequestError } from "../platform/errors.ts";

export interface Load {
  /** With those that are being opened, and rooms of other kinds that count as one. */
  readonly tables: number;
  /** 0 for no cap. */
  readonly maxTables: number;
}

export function isFull({ tables, maxTables }: Load): boolean {
  return maxTables > 0 && tables >= maxTables;
}

/** What one table takes of its node. */
export interface Space {
  /** The first address to be named is the one that it counts against. */
  chargeTo(address: string): void;
  /** May be called more than once. */
  free(): void;
}

/** How many tables this node has, and for whom. */
export class Capacity implements Load {
  tables = 0;
  private readonly byAddress = new Tally();

  constructor(readonly maxTables: number) {}

  /** Throws a 503 if this node is full, or full for the address, so that a proxy tries another. */
  require(address = ""): void {
    if (isFull(this) || this.hasItsShare(address))
      throw new RequestError(503, "full", REASONS["server-full"], { reason: "server-full" });
  }

  /** Never refuses, because a stored table is always taken up. */
  take(): Space {
    let [isHeld, charged]: [boolean, string | undefined] = [true, undefined];
    this.tables++;
    return {
      chargeTo: (address) => {
        if (!isHeld || charged !== undefined) return;
        charged = address;
        this.byAddress.add(address, 1);
      },
      free: () => {
        if (!isHeld) return;
        isHeld = false;
        this.tables--;
        if (charged !== undefined) this.byAddress.add(charged, -1);
      },
    };
  }

  /** Once a node is half full, an address that holds a quarter of it gets no more, however it keeps its tables open. */
  private hasItsShare(address: string): boolean {
    const { tables, maxTables } = this;
    if (address === "" || maxTables === 0 || tables < maxTables / 2) return false;
    return this.byAddress.total(address) >= maxTables / 4;
  }
}
