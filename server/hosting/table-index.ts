import type { ListedTable, TableList } from "../../shared/table.ts";
import type { TableView } from "../table/table.ts";

/** What a table tells the index about itself. */
export interface Listing extends ListedTable {
  readonly isPublic: boolean;
  /** Whether quick match may send a player here. */
  readonly isOpen: boolean;
  readonly peopleHere: number;
}

/** The tables of all nodes that answer. It may lag behind them, so a table has the last word on its own seats. */
export interface TableIndex {
  put(listing: Listing): void;
  remove(code: string): void;
  /** The codes of the tables to which quick match may send a player, oldest first. */
  oldestOpen(game: string): Promise<string[]>;
  /** Public tables, oldest first, and the count of people. With a `limit`, those that have room come first. */
  page(limit: number | undefined): Promise<TableList>;
}

export function listingOf({ code, game, mode, phase, options, people, seats, door }: TableView): Listing {
  return {
    code,
    game: game.id,
    phase,
    players: seats.all.length,
    seats: options.seats,
    isPublic: mode.listing !== "hidden",
    isOpen: mode.listing === "quick-match" && phase === "waiting" && door.freeSeats > 0,
    peopleHere: people.connected.length,
  };
}
