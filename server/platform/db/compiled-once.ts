import { type Compilable, CompiledQuery, type DialectAdapter, type Insertable, type QueryResult } from "kysely";
import type { Db, Schema } from "./schema.ts";

/** Stands for one of the values while a query is built. */
class Blank {
  constructor(readonly name: string | symbol) {}
}

const BLANKS = new Proxy({}, { get: (_target, name) => new Blank(name) });

/**
 * For a query that every join makes, where building the SQL would cost more than running it. `build` is called once for
 * each database, with blanks for the values, so it may only pass them on as parameters.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<QueryResult<Row>> {
  const queries = new WeakMap<DialectAdapter, CompiledQuery<Row>>();
  return (db, values) => {
    const { adapter } = db.getExecutor();
    // The proxy has every field that is asked of it.
    const query = queries.get(adapter) ?? build(db, BLANKS as Values).compile();
    queries.set(adapter, query);
    const parameters = query.parameters.map((each) => (each instanceof Blank ? Reflect.get(values, each.name) : each));
    return db.executeQuery<Row>({ ...query, parameters });
  };
}

/** By database, and then by table, columns and number of rows. */
const inserts = new WeakMap<DialectAdapter, Map<string, string>>();

/** The same for an insert of a few rows, which all name the same columns in the same order, and none undefined. */
export async function insertRows<Name extends keyof Schema>(
  db: Db,
  table: Name,
  rows: readonly Insertable<Schema[Name]>[],
): Promise<void> {
  if (!rows[0]) return;
  const { adapter } = db.getExecutor();
  const known = inserts.get(adapter) ?? new Map<string, string>();
  const shape = `${table} ${Object.keys(rows[0])} ${rows.length}`;
  const text = known.get(shape) ?? db.insertInto(table).values(rows).compile().sql;
  inserts.set(adapter, known.set(shape, text));
  await db.executeQuery(CompiledQuery.raw(text, rows.flatMap(Object.values)));
}
