import type { Game } from "../../shared/game.ts";
import type { TableOptions } from "../../shared/table.ts";
import type { LeaseHolder } from "../platform/db/lease.ts";
import type { Db } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";
import { newCode } from "../platform/ids.ts";
import type { Identity } from "./people.ts";
import { insertTable, type StoredTable, saveSeats } from "./queries.ts";

/** Someone for whom a new table keeps a seat: a person, unless it says otherwise. */
export type Seated = Identity & { readonly status?: "bot"; readonly declaredBot?: true | undefined };

/** A table under a random code, as it would be loaded once it has been stored. */
export function newTable(game: Game, kind: string, options: TableOptions, players: readonly Seated[]): StoredTable {
  return {
    code: newCode(),
    game,
    kind,
    options,
    isPausedByHost: false,
    details: {},
    seats: players.map(({ declaredBot, ...player }) => ({ status: "player", ...player, details: { declaredBot } })),
    removals: [],
    results: [],
    latest: undefined,
  };
}

/** With its seats. False if its code is taken. */
export async function insertNewTable(
  db: Db,
  { code, game, kind, options, seats }: StoredTable,
  holder?: Omit<LeaseHolder, "code">,
): Promise<boolean> {
  const isNew = await insertTable(db, code, game, kind, options, holder);
  if (isNew) await saveSeats(db, code, seats, []);
  return isNew;
}

/** The same, in a commit of its own. */
export async function storeNewTable(
  store: Store,
  table: StoredTable,
  holder?: Omit<LeaseHolder, "code">,
): Promise<boolean> {
  let isNew = false;
  await store.commit(async (db) => {
    isNew = await insertNewTable(db, table, holder);
  });
  return isNew;
}
