import { sum } from "../../shared/lists.ts";
import { hasRoom, type ListedTable, type TableList } from "../../shared/table.ts";
import { findListings } from "../hosting/table-index.ts";
import { now } from "../platform/clock.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";

/** Each open home page asks every 2 s, so on a busy server all who ask within `KEPT_MS` share one reading. */
export const BUSY_FROM_TABLES = 100;
const KEPT_MS = 1000;

interface Reading extends TableList {
  readonly withRoomFirst: readonly ListedTable[];
}

/** The public tables of all nodes. */
export class PublicTables {
  private kept: { readonly reading: Promise<Reading>; readonly until: number } | undefined;
  private isBusy = false;

  constructor(private readonly cluster: Cluster) {}

  /** Oldest first. With a `limit`, those that have room come before the others. */
  async list(limit: number | undefined): Promise<TableList> {
    if (!this.kept || now() >= this.kept.until) {
      this.kept = { reading: this.read(), until: this.isBusy ? now() + KEPT_MS : 0 };
    }
    const { tables, withRoomFirst, playing } = await this.kept.reading;
    return { tables: limit === undefined ? tables : withRoomFirst.slice(0, limit), playing };
  }

  private async read(): Promise<Reading> {
    const listings = await findListings(this.cluster, {});
    this.isBusy = listings.length >= BUSY_FROM_TABLES;
    const tables = listings
      .filter(({ isPublic, peopleHere }) => isPublic && peopleHere > 0)
      .map(({ code, game, phase, players, seats }) => ({ code, game, phase, players, seats }));
    return {
      tables,
      withRoomFirst: tables.toSorted((a, b) => Number(hasRoom(b)) - Number(hasRoom(a))),
      playing: sum(listings.map(({ peopleHere }) => peopleHere)),
    };
  }
}
