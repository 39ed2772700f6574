import { matchMaker, type Room } from "@colyseus/core";
import type { Logger } from "pino";
import { sum } from "../../shared/lists.ts";
import { type Company, hasRoom, type ListedTable, type TableList } from "../../shared/table.ts";
import { now } from "../platform/clock.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { requireRedis } from "../platform/cluster/reach.ts";
import type { Listing, QueueListing, TableIndex } from "./table-index.ts";

/** Each open home page asks every 2 s, so on a busy server all who ask within `KEPT_MS` share one reading. */
export const BUSY_FROM_TABLES = 100;
const KEPT_MS = 1000;

interface Reading extends TableList {
  readonly withRoomFirst: readonly ListedTable[];
}

function isTable(listing: Listing | QueueListing): listing is Listing {
  return "code" in listing;
}

function companyAt(tables: readonly Listing[]): Company[] {
  const byGame = new Map<string, Company>();
  for (const { game, code, peopleHere } of tables) {
    const known = byGame.get(game) ?? { game, code, people: 0 };
    byGame.set(game, { ...known, people: known.people + peopleHere });
  }
  return [...byGame.values()];
}

/** The index as Colyseus's matchmaker keeps it: each listing is its room's metadata. */
export class MatchmakerIndex implements TableIndex {
  /** This node's listings as last put, in JSON. */
  private readonly own = new Map<string, string>();
  private kept: { readonly reading: Promise<Reading>; readonly until: number } | undefined;
  private isBusy = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly log: Logger,
    private readonly rooms: ReadonlyMap<string, Pick<Room<{ metadata: Listing }>, "setMetadata">>,
  ) {}

  put(listing: Listing): void {
    const [room, text] = [this.rooms.get(listing.code), JSON.stringify(listing)];
    if (!room || text === this.own.get(listing.code)) return;
    this.own.set(listing.code, text);
    room.setMetadata(listing).catch((err: unknown) => this.log.warn({ err }, "Cannot update the table list"));
  }

  /** Colyseus drops the metadata with its room. */
  remove(code: string): void {
    this.own.delete(code);
  }

  async oldestOpen(game: string, mayTakeOver: boolean): Promise<string[]> {
    const waiting = await this.find({ game, isOpen: true });
    const withBots = mayTakeOver ? await this.find({ game, isOpenToTakeover: true }) : [];
    return [...waiting, ...withBots].filter(isTable).map(({ code }) => code);
  }

  async page(limit: number | undefined): Promise<TableList> {
    if (!this.kept || now() >= this.kept.until) {
      this.kept = { reading: this.read(), until: this.isBusy ? now() + KEPT_MS : 0 };
    }
    const { tables, withRoomFirst, ...counts } = await this.kept.reading;
    return { tables: limit === undefined ? tables : withRoomFirst.slice(0, limit), ...counts };
  }

  private async read(): Promise<Reading> {
    const found = await this.find({});
    const listings = found.filter(isTable);
    this.isBusy = listings.length >= BUSY_FROM_TABLES;
    const shown = listings.filter(({ isPublic, peopleHere }) => isPublic && peopleHere > 0);
    const tables = shown.map(({ code, game, phase, players, seats, botSeats }) => ({
      code,
      game,
      phase,
      players,
      seats,
      botSeats,
    }));
    return {
      tables,
      withRoomFirst: tables.toSorted((a, b) => Number(hasRoom(b)) - Number(hasRoom(a))),
      playing: sum(listings.map(({ peopleHere }) => peopleHere)),
      queued: sum(found.map((listing) => (isTable(listing) ? 0 : listing.queued))),
      company: companyAt(shown.filter(hasRoom)),
    };
  }

  private async find(conditions: Partial<Listing>): Promise<(Listing | QueueListing)[]> {
    requireRedis(this.cluster);
    const [rooms, nodes] = await Promise.all([matchMaker.query(conditions, { createdAt: 1 }), this.cluster.nodes()]);
    const answering = nodes.filter(({ isSilent }) => !isSilent).map(({ id }) => id);
    return rooms.flatMap(({ metadata, processId }) => (metadata && answering.includes(processId) ? [metadata] : []));
  }
}
