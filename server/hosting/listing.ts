import type { ListedTable } from "../../shared/table.ts";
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

export function listingOf(table: TableView): Listing {
  const { code, game, mode, phase, options, people, seats, door, takeovers } = table;
  const botSeats = mode.listing === "hidden" ? 0 : takeovers.seatsOnOffer;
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
