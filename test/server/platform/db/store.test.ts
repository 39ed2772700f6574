import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { appendAction } from "../../../../server/match/queries.ts";
import { connectSqlite, openStore, StorageError, sqliteFileIn } from "../../../../server/platform/db/store.ts";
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

test("after a statement has found SQLite locked, later ones are committed", async () => {
  const folder = scratchFolder();
  const [store, other] = [await openStore(folder), connectSqlite(sqliteFileIn(folder), 0)];
  onTestFinished(() => Promise.all([store.close(), other.destroy()]));
  const insert = (sequence) => store.commitStatement("insert into actions values ('match', $1, '{}')", [sequence]);
  await other.transaction().execute(() => expect(insert(0)).rejects.toThrow(StorageError));
  await insert(1);
  expect(await sequences({ db: other })).toEqual([1]);
  await store.commit(append(2));
  expect(await sequences({ db: other })).toEqual([1, 2]);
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

test.each([true, "a\0b", Number.NaN, undefined, {}])("%j is refused before it can reach libsql", async (value) => {
  const store = await openStore(scratchFolder());
  onTestFinished(() => store.close());
  await expect(sql`select ${sql.val(value)}`.execute(store.db)).rejects.toThrow("can be stored");
});
