// The download of all that is stored about a guest. Each feature says which of its rows are a guest's, in its
// `guestRows`, and this reads them out a slice at a time.
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Db, Schema } from "../platform/db/schema.ts";
import { ROWS_PER_SLICE } from "../platform/db/slices.ts";

interface RowsIn<Table extends keyof Schema, Column = keyof Schema[Table] & string> {
  readonly table: Table;
  /** The column that holds the guest's id, with which an index starts. */
  readonly by: Column;
  /** The rest of that index, then whatever else it takes to tell the guest's rows apart. None may be null. */
  readonly order: readonly Column[];
  /** The server's secrets. */
  readonly omit?: readonly Column[];
}

export type GuestRows = { [Table in keyof Schema]: RowsIn<Table> }[keyof Schema];

export const OWN_ROW: GuestRows = { table: "guests", by: "id", order: [], omit: ["token_hash"] };

type Row = Record<string, unknown>;

async function readSlice(db: Db, { table, by, order }: GuestRows, playerId: string, last?: Row): Promise<Row[]> {
  const key = sql.join((order.length > 0 ? order : [by]).map((column) => sql.ref(column)));
  const after = last ? sql` and (${key}) > (${sql.join(order.map((column) => last[column]))})` : sql``;
  const own = sql`select * from ${sql.table(table)} where ${sql.ref(by)} = ${playerId}${after}`;
  return (await sql<Row>`${own} order by ${key} limit ${sql.lit(ROWS_PER_SLICE)}`.execute(db)).rows;
}

/** The pieces of one JSON object, which has a list of rows under each table's name. */
export async function* guestData(db: Db, sources: readonly GuestRows[], playerId: string): AsyncGenerator<string> {
  yield `{"downloaded_at":${Date.now()}`;
  for (const source of sources) {
    const omitted: readonly string[] = source.omit ?? [];
    const asLine = (row: Row): string =>
      `\n${JSON.stringify(row, (column, value) => (omitted.includes(column) ? undefined : value))}`;
    yield `,\n"${source.table}":[`;
    let last: Row | undefined;
    do {
      await nextTurn();
      const rows = await readSlice(db, source, playerId, last);
      if (rows.length > 0) yield (last ? "," : "") + rows.map(asLine).join(",");
      last = rows[ROWS_PER_SLICE - 1];
    } while (last);
    yield "]";
  }
  yield "}\n";
}
