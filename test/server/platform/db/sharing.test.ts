import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { INSERT_ACTION } from "../../../../server/match/match-log.ts";
import { appendAction, insertMatch } from "../../../../server/match/queries.ts";
import { Lease } from "../../../../server/platform/db/lease.ts";
import { openPostgresStore, StorageError } from "../../../../server/platform/db/store.ts";
import { createGuest } from "../../../../server/players/guests.ts";
import { rateDuel, ratingOf } from "../../../../server/ranked/ratings.ts";
import { closeTable, findOpenTable, insertTable, tableStatus } from "../../../../server/table/queries.ts";
import { numba } from "../../../../shared/games/numba/index.ts";
import { range } from "../../../../shared/lists.ts";
import { defaultOptions } from "../../../../shared/protocol.ts";
import { onEachDatabase, storeOf } from "../../../support/databases.ts";

const entry = (sequence) => ({ matchId: "match", sequence, action: { type: "lapse" } });
const append = (sequence) => (db) => appendAction(db, entry(sequence));
const insert = (lease, sequence) =>
  lease.insert(INSERT_ACTION, ["match", sequence, JSON.stringify({ type: "lapse" }), 0]);
/** A lease's two ways to add to the log. */
const WAYS = {
  "in a transaction": (lease, sequence) => lease.commit(append(sequence)),
  "in one statement": (lease, sequence) => insert(lease, sequence),
};
const actionCount = async ({ db }) => (await db.selectFrom("actions").selectAll().execute()).length;

async function newTable(store) {
  await insertTable(store.db, "TABLE", numba, "created", defaultOptions(numba));
  return findOpenTable(store.db, "TABLE");
}

/** PostgreSQL's word that it is ready and in no transaction, so that what came before is committed. */
const IDLE = /(COMMIT|INSERT 0 1).Z.{4}I$/s;

/** A store whose connection, after `loseNextAnswer`, breaks just as PostgreSQL confirms a commit. */
async function storeOnBadLink(database) {
  const url = new URL(database.url);
  const port = Number(url.port);
  let isLosing = false;
  const link = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    near.on("error", () => {}).pipe(far.on("error", () => {}));
    far.on("data", (answer) => {
      if (!(isLosing && IDLE.test(answer))) return near.write(answer);
      isLosing = false;
      near.destroy();
      far.destroy();
    });
    far.on("close", () => near.destroy());
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void link.close());
  url.port = link.address().port;
  const store = await storeOf({ open: () => openPostgresStore(url.href) });
  const loseNextAnswer = () => {
    isLosing = true;
  };
  return { store, loseNextAnswer };
}

onEachDatabase((newDatabase, kind) => {
  test("of two nodes that reach for a table together, one gets it", async () => {
    const database = await newDatabase();
    const stores = [await storeOf(database)];
    // An SQLite file has one writer.
    stores.push(kind === "sqlite" ? stores[0] : await storeOf(database));
    const holder = await newTable(stores[0]);
    const leases = await Promise.all(stores.map((store, node) => Lease.take(store, holder, `node${node}`)));
    expect(leases.filter(Boolean)).toHaveLength(1);
  });

  test("a node that has been replaced can neither add to the log, close the table, nor free it", async () => {
    const store = await storeOf(await newDatabase());
    const old = await Lease.take(store, await newTable(store), "old");
    const current = await Lease.take(store, await findOpenTable(store.db, "TABLE"), "new");
    await old.commit((db) => append(0)(db).then(() => closeTable(db, "TABLE")));
    await old.release();
    expect([old.isLost, await actionCount(store), await tableStatus(store.db, "TABLE")]).toEqual([true, 0, "open"]);
    await current.commit(append(0));
    expect([current.isLost, await actionCount(store)]).toEqual([false, 1]);
  });

  test("nor can it append an action", async () => {
    const store = await storeOf(await newDatabase());
    const old = await Lease.take(store, await newTable(store), "old");
    const current = await Lease.take(store, await findOpenTable(store.db, "TABLE"), "new");
    await insert(old, 0);
    expect([old.isLost, await actionCount(store)]).toEqual([true, 0]);
    await insert(current, 0);
    expect([current.isLost, await actionCount(store)]).toEqual([false, 1]);
  });

  if (kind === "sqlite") return;

  test("an append that meets a takeover waits for it, and then stores nothing", async () => {
    const database = await newDatabase();
    const [old, other] = [await storeOf(database), await storeOf(database)];
    const lease = await Lease.take(old, await newTable(old), "old");
    const waiting = () => sql`select 1 from pg_locks where not granted`.execute(other.db);
    let appending;
    await other.commit(async (db) => {
      await db.updateTable("tables").set({ lease: "another" }).execute();
      appending = insert(lease, 0);
      await expect.poll(async () => (await waiting()).rows.length).toBeGreaterThan(0);
    });
    await appending;
    expect([lease.isLost, await actionCount(other)]).toEqual([true, 0]);
  });

  test.each(Object.keys(WAYS))("a write %s that went unanswered is stored once, and costs no lease", async (way) => {
    const { store, loseNextAnswer } = await storeOnBadLink(await newDatabase());
    const lease = await Lease.take(store, await newTable(store), "node");
    loseNextAnswer();
    await expect(WAYS[way](lease, 0)).rejects.toThrow(StorageError);
    expect(await actionCount(store)).toBe(1);
    await WAYS[way](lease, 0);
    await WAYS[way](lease, 1);
    expect([lease.isLost, await actionCount(store)]).toEqual([false, 2]);
  });

  test("a node that freezes in the middle of a write does not keep its table, and the write is undone", async () => {
    const database = await newDatabase();
    const [frozen, other] = [await storeOf(database), await storeOf(database)];
    const lease = await Lease.take(frozen, await newTable(frozen), "frozen");
    const holder = await findOpenTable(other.db, "TABLE");
    let successor;
    const write = async (db) => {
      await append(0)(db);
      successor = await Lease.take(other, holder, "other");
    };
    await expect(lease.commit(write)).rejects.toThrow(StorageError);
    await lease.commit(append(0));
    expect([successor?.isLost, lease.isLost, await actionCount(other)]).toEqual([false, true, 0]);
  });

  test("nodes that start together migrate once", async () => {
    const database = await newDatabase();
    const [{ db }] = await Promise.all(range(6).map(() => storeOf(database)));
    const applied = await db.selectFrom("kysely_migration").select("name").orderBy("name").execute();
    expect(applied.slice(0, 2)).toEqual([{ name: "001-first" }, { name: "002-leases" }]);
  });

  test("results for one player that arrive on several nodes at once all count", async () => {
    const database = await newDatabase();
    const stores = await Promise.all(range(4).map(() => storeOf(database)));
    const mina = await createGuest(stores[0], "Mina", "tabby");
    for (const [node, store] of stores.entries()) {
      const rival = await createGuest(store, "Theo", "tabby");
      const seats = [mina, rival].map(({ id, name, face }) => ({ playerId: id, name, face }));
      const match = { id: `${node}`, game: "numba", rulesVersion: 1, options: {}, secret: "", firstVersion: 1 };
      await insertMatch(store.db, "TABLE", { ...match, seats, salts: [] });
    }
    await Promise.all(stores.map((store, node) => store.commit((db) => rateDuel(db, `${node}`, 0))));
    expect(await ratingOf(stores[0].db, mina.id)).toMatchObject({ games: 4, wins: 4 });
  });

  test("a result stores no rating for a guest whom another node has just deleted", async () => {
    const store = await storeOf(await newDatabase());
    const mina = await createGuest(store, "Mina", "tabby");
    const seats = [mina.id, "deleted"].map((playerId) => ({ playerId, name: "Mina", face: "tabby" }));
    const match = { id: "0", game: "numba", rulesVersion: 1, options: {}, secret: "", firstVersion: 1 };
    await insertMatch(store.db, "TABLE", { ...match, seats, salts: [] });
    await store.commit((db) => rateDuel(db, "0", 0));
    expect(await store.db.selectFrom("ratings").selectAll().execute()).toEqual([]);
  });
});
