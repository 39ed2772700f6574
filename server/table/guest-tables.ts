// The tables at which one guest is known.
import type { Db } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";

/** The codes of the tables that have the guest in a seat, or among those removed. */
export async function tablesThatKnow(db: Db, playerId: string): Promise<string[]> {
  const codesIn = (table: "table_seats" | "table_removals") =>
    db.selectFrom(table).select("table_code").where("player_id", "=", playerId);
  return (await codesIn("table_seats").union(codesIn("table_removals")).execute()).map((row) => row.table_code);
}

export interface HeldSeat {
  readonly code: string;
  readonly game: string;
  readonly kind: string;
  readonly standing: (typeof STANDINGS)[number];
}

/** The most pressing first. Only with `done` does the player have no match to go back to. */
const STANDINGS = ["playing", "waiting", "left", "done"] as const;

/** By standing, and then newest first. */
export async function seatsHeldBy(db: Db, playerId: string): Promise<HeldSeat[]> {
  const rows = await db
    .selectFrom("table_seats")
    .innerJoin("tables", "tables.code", "table_seats.table_code")
    .leftJoin("matches", "matches.id", "tables.match_id")
    .select(["tables.code", "tables.game", "tables.kind", "tables.match_id", "table_seats.status", "matches.winner"])
    .where("table_seats.player_id", "=", playerId)
    .where("tables.status", "=", "open")
    .orderBy(({ fn }) => fn.coalesce("matches.started_at", "tables.created_at"), "desc")
    .execute();
  const standingOf = ({ winner, status, match_id }: (typeof rows)[number]): HeldSeat["standing"] => {
    if (winner !== null || status === "resigned" || status === "former") return "done";
    if (status === "left") return "left";
    return match_id === null ? "waiting" : "playing";
  };
  return rows
    .map((row) => ({ code: row.code, game: row.game, kind: row.kind, standing: standingOf(row) }))
    .sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
}

/** For the tables that no room holds. A room stores its own seats. */
export async function renameAtTables(store: Store, playerId: string, name: string): Promise<void> {
  for (const code of await tablesThatKnow(store.db, playerId)) {
    await store.commitSlice(async (db) => {
      for (const table of ["table_seats", "table_removals"] as const) {
        await db
          .updateTable(table)
          .set({ name })
          .where("table_code", "=", code)
          .where("player_id", "=", playerId)
          .execute();
      }
    });
  }
}
