// SQLite runs on the event loop, and on either engine tables' writes wait behind a long one. So work on rows that have
// no bound in number is done a slice at a time.
import { type RawBuilder, sql } from "kysely";
import type { Schema } from "./schema.ts";

export const ROWS_PER_SLICE = 100;

type Column<Name extends keyof Schema> = keyof Schema[Name] & string;

/**
 * A condition for an update or a delete: one slice of the rows in which the first column of `index` is `value`. They are
 * asked for in the order of that index, or PostgreSQL would look for a common value by scanning the table.
 */
export function someRowsOf<Name extends keyof Schema>(
  table: Name,
  key: readonly Column<Name>[],
  index: readonly [Column<Name>, ...Column<Name>[]],
  value: string,
): RawBuilder<boolean> {
  const list = (names: readonly string[]): RawBuilder<unknown> => sql.join(names.map((name) => sql.ref(name)));
  const columns = list(key);
  const slice = sql`select ${columns} from ${sql.table(table)} where ${sql.ref(index[0])} = ${value} order by ${list(index)}`;
  return sql<boolean>`(${columns}) in (${slice} limit ${sql.lit(ROWS_PER_SLICE)})`;
}

/** Whether any of these counts of changed rows was a whole slice. */
export function mayBeMore(...counts: readonly bigint[]): boolean {
  return counts.some((count) => count >= ROWS_PER_SLICE);
}
