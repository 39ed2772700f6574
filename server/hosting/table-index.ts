import { dequal } from "dequal/lite";
import { sum } from "../../shared/lists.ts";
import { type Company, hasRoom, type ListedTable, type TableList } from "../../shared/table.ts";
import { now } from "../platform/clock.ts";
import type { Load } from "./capacity.ts";
import type { Listing } from "./listing.ts";
import type { Entry, ListingStore, NodeReport } from "./listing-store.ts";

/** How many tables of a set quick match tries. Whoever the oldest all refuse meets others like them at the newest. */
export const TRIED = { oldest: 16, newest: 4 };

/** Each open home page asks every 2 s, so on a busy server all who ask within `KEPT_MS` share one reading. */
export const BUSY_FROM_TABLES = 100;
const KEPT_MS = 1000;
/** A reading goes to the first of these depths that covers the limit, or else to the end. */
const DEPTHS = [16, 256, 4096];

/** The first three are one set for each game. The last three hold the public tables that have someone at them. */
const SETS = {
  waiting: (game: string) => `waiting:${game}`,
  withBots: (game: string) => `bots:${game}`,
  company: (game: string) => `company:${game}`,
  withRoom: "room",
  withoutRoom: "full",
};

interface Reading extends TableList {
  readonly withRoomFirst: readonly ListedTable[];
}

function setsOf(listing: Listing): string[] {
  const { game, isOpen, isOpenToTakeover, isPublic, peopleHere } = listing;
  const sets = [];
  if (isOpen) sets.push(SETS.waiting(game));
  if (isOpenToTakeover) sets.push(SETS.withBots(game));
  if (isPublic && peopleHere > 0)
    sets.push(...(hasRoom(listing) ? [SETS.withRoom, SETS.company(game)] : [SETS.withoutRoom]));
  return sets;
}

function entryOf({ code, game, phase, players, seats, botSeats }: Listing, since: number): Entry {
  return { table: { code, game, phase, players, seats, botSeats }, since };
}

/** A table that changed while it was being read may have come twice. */
function tablesOf(entries: readonly Entry[]): ListedTable[] {
  return [...new Map(entries.map(({ table }) => [table.code, table])).values()];
}

const byAge = (a: Entry, b: Entry): number => a.since - b.since;

/**
 * The tables of all nodes that answer, sorted into sets and counted as they change, so that a reader gets only what it
 * asks for. It may lag behind the tables, so each has the last word on its own seats.
 */
export class TableIndex {
  private readonly store: ListingStore;
  /** This node's tables, by code. */
  private readonly own = new Map<string, { readonly listing: Listing; readonly since: number }>();
  private readonly counts: { playing: number; queued: number; company: Record<string, number> } = {
    playing: 0,
    queued: 0,
    company: {},
  };
  private lastSince = 0;
  /** By depth. */
  private readonly kept = new Map<number, { readonly reading: Promise<Reading>; readonly until: number }>();
  private isBusy = false;

  constructor(openStore: (report: () => NodeReport) => ListingStore, load: () => Load) {
    this.store = openStore(() => ({ load: load(), ...this.counts }));
  }

  put(listing: Listing): void {
    const before = this.own.get(listing.code);
    if (before && dequal(before.listing, listing)) return;
    const since = before?.since ?? this.nextSince();
    this.own.set(listing.code, { listing, since });
    if (before) this.count(before.listing, -1);
    this.count(listing, 1);
    const sets = setsOf(listing);
    if (sets.length > 0 || (before && setsOf(before.listing).length > 0))
      this.store.file(entryOf(listing, since), sets);
    else if (listing.peopleHere !== before?.listing.peopleHere) this.store.reportChanged();
  }

  remove(code: string): void {
    const before = this.own.get(code);
    if (!before) return;
    this.own.delete(code);
    this.count(before.listing, -1);
    this.store.file(entryOf(before.listing, before.since), []);
  }

  /** How many people wait on this node to be sent to a table. */
  setQueued(people: number): void {
    this.counts.queued = people;
    this.store.reportChanged();
  }

  /** The codes of the tables that quick match should try, in order: those that wait, then those with bots. */
  async *candidates(game: string, mayTakeOver: boolean): AsyncGenerator<string> {
    for (const set of mayTakeOver ? [SETS.waiting(game), SETS.withBots(game)] : [SETS.waiting(game)]) {
      const oldest = await this.store.codes(set, TRIED.oldest, "oldest");
      yield* oldest;
      if (oldest.length < TRIED.oldest) continue;
      const newest = await this.store.codes(set, TRIED.newest, "newest");
      yield* newest.filter((code) => !oldest.includes(code)).reverse();
    }
  }

  /** Public tables, oldest first, and the count of people. With a `limit`, those that have room come first. */
  async page(limit: number | undefined): Promise<TableList> {
    const depth = DEPTHS.find((depth) => limit !== undefined && limit <= depth) ?? Number.POSITIVE_INFINITY;
    let kept = this.kept.get(depth);
    if (!kept || now() >= kept.until) {
      kept = { reading: this.read(depth), until: this.isBusy ? now() + KEPT_MS : 0 };
      this.kept.set(depth, kept);
    }
    const { tables, withRoomFirst, ...counts } = await kept.reading;
    return { tables: limit === undefined ? tables : withRoomFirst.slice(0, limit), ...counts };
  }

  /** By node. */
  async loads(): Promise<Map<string, Load>> {
    return new Map([...(await this.store.reports())].map(([id, { load }]) => [id, load]));
  }

  mend(): Promise<void> {
    return this.store.mend();
  }

  private nextSince(): number {
    this.lastSince = Math.max(Date.now() * 1000, this.lastSince + 1);
    return this.lastSince;
  }

  private count(listing: Listing, sign: 1 | -1): void {
    const { game, isPublic, peopleHere } = listing;
    const { company } = this.counts;
    this.counts.playing += sign * peopleHere;
    if (isPublic && hasRoom(listing)) company[game] = (company[game] ?? 0) + sign * peopleHere;
  }

  private async read(depth: number): Promise<Reading> {
    const reports = [...(await this.store.reports()).values()];
    const total = (count: (report: NodeReport) => number): number => sum(reports.map(count));
    this.isBusy = total(({ load }) => load.tables) >= BUSY_FROM_TABLES;
    const [playing, queued] = [total(({ playing }) => playing), total(({ queued }) => queued)];
    const [withRoom, withoutRoom, company] = await Promise.all([
      this.store.entries(SETS.withRoom, depth),
      this.store.entries(SETS.withoutRoom, depth),
      this.companyIn(reports),
    ]);
    const entries = [...withRoom, ...withoutRoom];
    return { tables: tablesOf(entries.toSorted(byAge)), withRoomFirst: tablesOf(entries), playing, queued, company };
  }

  private async companyIn(reports: readonly NodeReport[]): Promise<Company[]> {
    const people = new Map<string, number>();
    for (const [game, count] of reports.flatMap(({ company }) => Object.entries(company))) {
      if (count > 0) people.set(game, (people.get(game) ?? 0) + count);
    }
    const oldest = await Promise.all([...people.keys()].map((game) => this.store.entries(SETS.company(game), 1)));
    return tablesOf(oldest.flat().sort(byAge)).map(({ game, code }) => ({ game, code, people: people.get(game) ?? 0 }));
  }
}
