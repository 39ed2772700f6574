import { matchMaker } from "@colyseus/core";
import type { ListedTable } from "../../shared/table.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { requireRedis } from "../platform/cluster/reach.ts";
import { isConnected } from "../table/seats.ts";
import type { Table } from "../table/table.ts";

/** What a table tells the matchmaker about itself. */
export interface Listing extends ListedTable {
  readonly isPublic: boolean;
  /** Whether quick match may send a player here. */
  readonly isOpen: boolean;
  readonly peopleHere: number;
}

export function listingOf({ code, game, kind, phase, options, seats, door }: Table): Listing {
  return {
    code,
    game: game.id,
    phase,
    players: seats.all.length,
    seats: options.seats,
    isPublic: !options.private,
    isOpen: kind === "quick" && phase === "waiting" && door.freeSeats > 0,
    peopleHere: seats.all.filter(isConnected).length,
  };
}

/** Oldest first, and only those on nodes that answer. */
export async function findListings(cluster: Cluster, conditions: Partial<Listing>): Promise<Listing[]> {
  requireRedis(cluster);
  const [rooms, nodes] = await Promise.all([matchMaker.query(conditions, { createdAt: 1 }), cluster.nodes()]);
  const answering = nodes.filter(({ isSilent }) => !isSilent).map(({ id }) => id);
  return rooms.flatMap(({ metadata, processId }): Listing[] =>
    metadata?.code && answering.includes(processId) ? [metadata] : [],
  );
}
