import type { ListedTable } from "../../shared/table.ts";
import type { Load } from "./capacity.ts";

export interface Entry {
  readonly table: ListedTable;
  /** When the table came to its node, in µs. No two of one node's are the same. */
  readonly since: number;
}

/** What one node adds to the site's counts. */
export interface NodeReport {
  readonly load: Load;
  readonly playing: number;
  readonly queued: number;
  /** By game, the people at tables that have room. */
  readonly company: Readonly<Record<string, number>>;
}

/** Where a TableIndex keeps its sets of tables, each in order of age. Reads cover all the nodes that answer. */
export interface ListingStore {
  /** Puts one of this node's tables in these sets and no others. */
  file(entry: Entry, sets: readonly string[]): void;
  /** This node's report has changed, though no table has. */
  reportChanged(): void;
  /** The codes of a set's first tables from one end. */
  codes(set: string, count: number, end: "oldest" | "newest"): Promise<string[]>;
  /** Oldest first. */
  entries(set: string, count: number): Promise<Entry[]>;
  /** By node. */
  reports(): Promise<Map<string, NodeReport>>;
  /** Puts right what a failure has left wrong. In a cluster it is called every second. */
  mend(): Promise<void>;
}
