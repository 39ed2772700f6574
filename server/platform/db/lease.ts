import type { LogEntry } from "../../match/queries.ts";
import { newId } from "../ids.ts";
import type { Db } from "./schema.ts";
import type { Engine, Store, Write } from "./store.ts";

/** Who holds an open table. Both are null if nobody does. */
export interface LeaseHolder {
  readonly code: string;
  readonly game: string;
  readonly nodeId: string | null;
  readonly leaseId: string | null;
}

const HOLDER = ["code", "game", "node_id as nodeId", "lease as leaseId"] as const;
const VACANT = { node_id: null, lease: null };

const APPEND_IF_HELD = `insert into actions (match_id, sequence, action)
  select $1, $2, $3 from tables where code = $4 and lease = $5`;
/** On PostgreSQL the row lock makes a takeover wait, so that the new holder reads the whole log. */
const APPEND: Record<Engine, string> = {
  sqlite: `${APPEND_IF_HELD.replaceAll("$", "?")} on conflict do nothing`,
  postgres: `${APPEND_IF_HELD} for share on conflict do nothing`,
};

/** Undefined unless the table is open. */
export function leaseHolderOf(db: Db, code: string): Promise<LeaseHolder | undefined> {
  return db
    .selectFrom("tables")
    .select(HOLDER)
    .where("code", "=", code)
    .where("status", "=", "open")
    .executeTakeFirst();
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

/**
 * The sole right to write one table. Each write checks the lease and counts itself on the table's row, in its own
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

  /** Undefined if the table has changed hands since `holder` was read. */
  static async take(store: Store, { code, leaseId }: LeaseHolder, nodeId: string): Promise<Lease | undefined> {
    const lease = new Lease(store, code);
    let isTaken = false;
    await store.commit(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable("tables")
        .set({ node_id: nodeId, lease: lease.id, writes: 0 })
        .where("code", "=", code)
        .where("status", "=", "open")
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
      const { numUpdatedRows } = await db
        .updateTable("tables")
        .set({ writes: this.writes + 1 })
        .where("code", "=", this.code)
        .where("lease", "=", this.id)
        .where("writes", "=", this.writes)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 1n) await write(db);
      else isHeld = await this.isOnRecord(db);
    });
    this.writes++;
    if (!isHeld) this.lose();
  }

  /**
   * `commit` for nearly every action, at a third of the cost: one statement, written by hand, checks the lease, and
   * the log's key keeps a second try from being stored twice.
   */
  async append({ matchId, sequence, action }: LogEntry): Promise<void> {
    if (this.isLost) return;
    const { store, code, id } = this;
    const added = await store.commitStatement(APPEND[store.engine], [
      matchId,
      sequence,
      JSON.stringify(action),
      code,
      id,
    ]);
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
