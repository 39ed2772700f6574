import type { ListedTable, TableList } from "../../shared/table.ts";
import type { TableView } from "../table/table.ts";

/** What a table tells the index about itself. */
export interface Listing extends ListedTable {
  readonly isPublic: boolean;
  /** Whether quick match may send a player here. */
  readonly isOpen: boolean;
  /** Whether it may send one to take over from a bot. */
  readonly isOpenToTakeover: boolean;
  readonly peopleHere: number;
}

/** The tables of all nodes that answer. It may lag behind them, so a table has the last word on its own seats. */
export interface TableIndex {
  put(listing: Listing): void;
  remove(code: string): void;
  /** The codes of the tables to which quick match may send a player, oldest first: those that wait, then those with bots. */
  oldestOpen(game: string, mayTakeOver: boolean): Promise<string[]>;
  /** Public tables, oldest first, and the count of people. With a `limit`, those that have room come first. */
  page(limit: number | undefined): Promise<TableList>;
}

/** What a room in which people wait for a table tells it. */
export interface QueueListing {
  readonly queued: number;
}

function botSeatsAt({ phase, play, people, seats, takeovers }: TableView): number {
  if (people.connected.length === 0) return 0;
  return phase === "starting" && !play ? seats.botCount : takeovers.botSeats.length;
}

export function listingOf(table: TableView): Listing {
  const { code, game, mode, phase, options, people, seats, door } = table;
  const botSeats = mode.listing === "hidden" ? 0 : botSeatsAt(table);
  return {
    code,
    game: game.id,
    phase,
    players: seats.all.length,
    seats: options.seats,
    isPublic: mode.listing !== "hidden",
    isOpen: mode.listing === "quick-match" && phase === "waiting" && door.freeSeats > 0,
    botSeats: botSeats || undefined,
    isOpenToTakeover: mode.listing === "quick-match" && botSeats > 0,
    peopleHere: people.connected.length,
  };
}
