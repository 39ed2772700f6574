import { newId } from "../ids.ts";
import { compiledOnce } from "./compiled-once.ts";
import type { Db, Schema } from "./schema.ts";
import type { Engine, Store, Write } from "./store.ts";

/** Who holds an open table. Both are null if nobody does. */
export interface LeaseHolder {
  readonly code: string;
  readonly nodeId: string | null;
  readonly leaseId: string | null;
}

/** An insert of one row that checks a lease itself, for each engine. */
export type LeasedInsert = Readonly<Record<Engine, string>>;

const VACANT = { node_id: null, lease: null };

/** The row must have a key, which keeps a second try from being stored twice. */
export function leasedInsert<Name extends keyof Schema>(
  table: Name,
  columns: readonly (keyof Schema[Name] & string)[],
): LeasedInsert {
  const values = columns.map((_, index) => `$${index + 1}`);
  const insert = `insert into ${table} (${columns.join(", ")}) select ${values.join(", ")}
    from tables where code = $${columns.length + 1} and lease = $${columns.length + 2}`;
  // On PostgreSQL the row lock makes a takeover wait, so that the new holder reads all that was written.
  return {
    sqlite: `${insert.replaceAll("$", "?")} on conflict do nothing`,
    postgres: `${insert} for share on conflict do nothing`,
  };
}

/** The codes of the open tables that none of these nodes holds. */
export async function tablesNotHeldBy(db: Db, nodeIds: readonly string[]): Promise<string[]> {
  let query = db.selectFrom("tables").select("code").where("status", "=", "open");
  if (nodeIds.length > 0) query = query.where((eb) => eb("node_id", "is", null).or("node_id", "not in", nodeIds));
  return (await query.execute()).map(({ code }) => code);
}

export async function releaseTablesOf(db: Db, nodeId: string): Promise<void> {
  await db.updateTable("tables").set(VACANT).where("status", "=", "open").where("node_id", "=", nodeId).execute();
}

const countWrite = compiledOnce((db, { code, id, writes }: { code: string; id: string; writes: number }) =>
  db
    .updateTable("tables")
    .set((eb) => ({ writes: eb("writes", "+", 1) }))
    .where("code", "=", code)
    .where("lease", "=", id)
    .where("writes", "=", writes),
);

/**
 * The sole right to write one table, or whatever else has reserved a code in `tables`. Each write checks the lease and counts itself on the table's row, in its own
 * transaction. So a node that has been replaced cannot write, however long it slept, and a write that is tried again
 * because the answer to its commit was lost is stored once.
 */
export class Lease {
  readonly id = newId();
  isLost = false;
  /** Called before the write that found out resolves. */
  onLost = (): void => {};
  private writes = 0;

  private constructor(
    private readonly store: Store,
    readonly code: string,
  ) {}

  /** For a table whose row is yet to be inserted, with this lease in it. */
  static ofNewTable(store: Store, code: string): Lease {
    return new Lease(store, code);
  }

  /** Undefined if the table has changed hands since `holder` was read. */
  static async take(store: Store, { code, leaseId }: LeaseHolder, nodeId: string): Promise<Lease | undefined> {
    const lease = new Lease(store, code);
    let isTaken = false;
    await store.commit(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable("tables")
        .set({ node_id: nodeId, lease: lease.id, writes: 0 })
        .where("code", "=", code)
        .where("status", "in", ["open", "reserved"])
        .where("lease", leaseId === null ? "is" : "=", leaseId)
        .executeTakeFirstOrThrow();
      isTaken = numUpdatedRows === 1n;
    });
    return isTaken ? lease : undefined;
  }

  /** One at a time; after a failure, the same write again. Stores nothing once the lease is lost. */
  async commit(write: Write): Promise<void> {
    if (this.isLost) return;
    let isHeld = true;
    await this.store.commit(async (db) => {
      const { numAffectedRows } = await countWrite(db, { code: this.code, id: this.id, writes: this.writes });
      if (numAffectedRows === 1n) await write(db);
      else isHeld = await this.isOnRecord(db);
    });
    this.writes++;
    if (!isHeld) this.lose();
  }

  /** `commit` for a single row, at a third of the cost. */
  async insert(statement: LeasedInsert, values: readonly (string | number)[]): Promise<void> {
    if (this.isLost) return;
    const { store, code, id } = this;
    const added = await store.commitStatement(statement[store.engine], [...values, code, id]);
    if (added === 0 && !(await this.isOnRecord(store.db))) this.lose();
  }

  lose(): void {
    if (this.isLost) return;
    this.isLost = true;
    this.onLost();
  }

  /** Lets another node take the table at once. */
  release(): Promise<void> {
    return this.store.commit((db) =>
      db.updateTable("tables").set(VACANT).where("code", "=", this.code).where("lease", "=", this.id).execute(),
    );
  }

  private async isOnRecord(db: Db): Promise<boolean> {
    const row = await db.selectFrom("tables").select("lease").where("code", "=", this.code).executeTakeFirst();
    return row?.lease === this.id;
  }
}
