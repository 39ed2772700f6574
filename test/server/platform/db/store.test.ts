import { statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { appendAction } from "../../../../server/match/queries.ts";
import { Checkpointer } from "../../../../server/platform/db/checkpointer.ts";
import {
  CHECKPOINT_EVERY_COMMITS,
  connectSqlite,
  MAX_LOG_PAGES,
  openStore,
  StorageError,
  sqliteFileIn,
} from "../../../../server/platform/db/store.ts";
import { createGuest } from "../../../../server/players/guests.ts";
import { onEachDatabase, storeOf } from "../../../support/databases.ts";
import { scratchFolder } from "../../../support/server.ts";

const append = (sequence) => (db) => appendAction(db, { matchId: "match", sequence, action: { type: "lapse" } });
const sequences = async ({ db }) =>
  (await db.selectFrom("actions").select("sequence").orderBy("sequence").execute()).map((row) => row.sequence);

onEachDatabase((newDatabase) => {
  test("writes that fall due together share a transaction", async () => {
    const store = await storeOf(await newDatabase());
    const transactions = new Set();
    await Promise.all([1, 2, 3].map(() => store.commit(async (db) => transactions.add(db))));
    expect(transactions.size).toBe(1);
  });

  test("a second writer of one sequence number fails, and takes no other write with it", async () => {
    const store = await storeOf(await newDatabase());
    const results = await Promise.allSettled([append(0), append(0), append(1)].map((write) => store.commit(write)));
    expect(results.map(({ reason }) => reason instanceof StorageError)).toEqual([false, true, false]);
    expect(await sequences(store)).toEqual([0, 1]);
  });

  test("a write that fails half way leaves nothing", async () => {
    const store = await storeOf(await newDatabase());
    await expect(store.commit((db) => append(0)(db).then(() => append(0)(db)))).rejects.toThrow(StorageError);
    expect(await sequences(store)).toEqual([]);
  });

  test("a time comes back as a number", async () => {
    const store = await storeOf(await newDatabase());
    const before = Date.now();
    await createGuest(store, "Mina", "tabby");
    const { created_at } = await store.db.selectFrom("guests").selectAll().executeTakeFirst();
    expect(created_at).toBeGreaterThanOrEqual(before);
  });
});

/** A store, and what another connection finds committed in it. */
async function watchedStore() {
  const folder = scratchFolder();
  const [store, other] = [await openStore(folder), connectSqlite(sqliteFileIn(folder), 0)];
  onTestFinished(() => Promise.all([store.close(), other.destroy()]));
  const insert = (sequence, action = "{}") =>
    store.commitStatement("insert into actions (match_id, sequence, action) values ('match', ?, ?)", [
      sequence,
      action,
    ]);
  return { store, other, insert, file: sqliteFileIn(folder), committed: () => sequences({ db: other }) };
}

test("after a statement has found SQLite locked, later ones are committed", async () => {
  const { store, other, insert } = await watchedStore();
  await other.transaction().execute(() => expect(insert(0)).rejects.toThrow(StorageError));
  await insert(1);
  expect(await sequences({ db: other })).toEqual([1]);
  await store.commit(append(2));
  expect(await sequences({ db: other })).toEqual([1, 2]);
});

test("a lone statement is committed when it resolves, and never when it fails, queued or not", async () => {
  const { other, insert, committed } = await watchedStore();
  const stored = [];
  // Enough to be queued several times, before and after a lock and a refusal.
  for (let sequence = 0; sequence < 70; sequence++) {
    if (sequence % 7 === 0) await other.transaction().execute(() => expect(insert(-1)).rejects.toThrow(StorageError));
    expect(await insert(sequence)).toBe(1);
    stored.push(sequence);
    expect(await committed()).toEqual(stored);
    if (sequence % 5 === 0) await expect(insert(sequence)).rejects.toThrow(StorageError);
  }
});

test("a lone statement does not join a transaction that is open, and so is not rolled back with it", async () => {
  const { store, insert, committed } = await watchedStore();
  const transaction = await store.db.startTransaction().execute();
  const inserted = insert(0);
  await transaction.rollback().execute();
  await inserted;
  expect(await committed()).toEqual([0]);
});

test("a full database is given as the cause, and takes writes again once it has room", async () => {
  const { store, insert, committed } = await watchedStore();
  const long = "x".repeat(100_000);
  const full = { cause: { message: expect.stringContaining("full") } };
  await sql`pragma max_page_count = 1`.execute(store.db);
  await expect(insert(0, long)).rejects.toMatchObject(full);
  const write = (db) => sql`insert into actions (match_id, sequence, action) values ('match', 1, ${long})`.execute(db);
  await expect(store.commit(write)).rejects.toMatchObject(full);
  await sql`pragma max_page_count = 10000`.execute(store.db);
  await insert(2, long);
  await store.commit(append(3));
  expect(await committed()).toEqual([2, 3]);
});

test("statements that follow one another without a pause still let the event loop turn", async () => {
  const store = await openStore(scratchFolder());
  onTestFinished(() => store.close());
  let hasTurned = false;
  setImmediate(() => {
    hasTurned = true;
  });
  for (let count = 0; count < 20; count++) await store.commitStatement("delete from nodes", []);
  expect(hasTurned).toBe(true);
});

const logOf = async ({ db }) => (await sql`pragma wal_checkpoint(noop)`.execute(db)).rows[0];

test("the log is copied into the database long before SQLite would do so itself, and closing empties it", async () => {
  const { store, insert, file } = await watchedStore();
  for (let sequence = 0; sequence < CHECKPOINT_EVERY_COMMITS - 1; sequence++) await insert(sequence);
  expect(await logOf(store)).toMatchObject({ checkpointed: 0 });
  await insert(-1);
  const { log } = await logOf(store);
  expect(log).toBeLessThan(MAX_LOG_PAGES);
  await expect.poll(() => logOf(store)).toMatchObject({ checkpointed: log });
  await store.close();
  expect(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
});

test("the log stays bounded under writes that never pause", async () => {
  const { store, insert } = await watchedStore();
  const pagesEach = 20;
  let longest = 0;
  for (let sequence = 0; sequence * pagesEach < 3 * MAX_LOG_PAGES; sequence++) {
    await insert(sequence, "x".repeat(1024 * pagesEach));
    const { log } = await logOf(store);
    longest = Math.max(longest, log);
    // Gives the other thread its turn on a busy machine, since SQLite cannot checkpoint until that one has finished.
    if (log > MAX_LOG_PAGES) await store.checkpointer.running;
  }
  expect(longest).toBeLessThan(1.1 * MAX_LOG_PAGES);
});

test("a checkpoint that fails is passed over, and the next one works", async () => {
  const folder = join(scratchFolder(), "not-yet");
  const checkpointer = new Checkpointer(sqliteFileIn(folder));
  await checkpointer.run();
  const store = await openStore(folder);
  onTestFinished(() => checkpointer.close().then(() => store.close()));
  await store.commit(append(0));
  await checkpointer.run();
  const { log, checkpointed } = await logOf(store);
  expect([log > 0, checkpointed]).toEqual([true, log]);
});

test.each([true, "a\0b", Number.NaN, undefined, {}])("%j is refused before it can reach SQLite", async (value) => {
  const store = await openStore(scratchFolder());
  onTestFinished(() => store.close());
  await expect(sql`select ${sql.val(value)}`.execute(store.db)).rejects.toThrow("can be stored");
});
