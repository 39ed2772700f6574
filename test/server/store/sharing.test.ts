import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createGuest } from "../../../server/players/guests.ts";
import { rateDuel, ratingOf } from "../../../server/players/ratings.ts";
import { Lease, tenureOf } from "../../../server/store/leases.ts";
import { appendAction, insertMatch } from "../../../server/store/matches.ts";
import { openPostgresStore, StorageError } from "../../../server/store/store.ts";
import { closeTable, insertTable, tableStatus } from "../../../server/store/tables.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { defaultOptions } from "../../../shared/protocol.ts";
import { onEachDatabase, storeOf } from "../../support/databases.ts";

const append = (sequence) => (db) => appendAction(db, "match", sequence, { type: "lapse" });
const actionCount = async ({ db }) => (await db.selectFrom("actions").selectAll().execute()).length;

async function newTable(store) {
  await insertTable(store.db, "TABLE", numba, "created", defaultOptions(numba));
  return tenureOf(store.db, "TABLE");
}

/** A store whose connection, after `loseNextAnswer`, breaks just as PostgreSQL confirms a commit. */
async function storeOnBadLink(database) {
  const url = new URL(database.url);
  const port = Number(url.port);
  let isLosing = false;
  const link = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    near.on("error", () => {}).pipe(far.on("error", () => {}));
    far.on("data", (answer) => {
      if (!(isLosing && answer.includes("COMMIT"))) return near.write(answer);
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
    const tenure = await newTable(stores[0]);
    const leases = await Promise.all(stores.map((store, node) => Lease.take(store, tenure, `node${node}`)));
    expect(leases.filter(Boolean)).toHaveLength(1);
  });

  test("a node that has been replaced can neither add to the log, close the table, nor free it", async () => {
    const store = await storeOf(await newDatabase());
    const old = await Lease.take(store, await newTable(store), "old");
    const current = await Lease.take(store, await tenureOf(store.db, "TABLE"), "new");
    await old.commit((db) => append(0)(db).then(() => closeTable(db, "TABLE")));
    await old.release();
    expect([old.isLost, await actionCount(store), await tableStatus(store.db, "TABLE")]).toEqual([true, 0, "open"]);
    await current.commit(append(0));
    expect([current.isLost, await actionCount(store)]).toEqual([false, 1]);
  });

  if (kind === "sqlite") return;

  test("a write whose commit went unanswered is stored once, and costs no lease", async () => {
    const { store, loseNextAnswer } = await storeOnBadLink(await newDatabase());
    const lease = await Lease.take(store, await newTable(store), "node");
    loseNextAnswer();
    await expect(lease.commit(append(0))).rejects.toThrow(StorageError);
    expect(await actionCount(store)).toBe(1);
    await lease.commit(append(0));
    await lease.commit(append(1));
    expect([lease.isLost, await actionCount(store)]).toEqual([false, 2]);
  });

  test("a node that freezes in the middle of a write does not keep its table, and the write is undone", async () => {
    const database = await newDatabase();
    const [frozen, other] = [await storeOf(database), await storeOf(database)];
    const lease = await Lease.take(frozen, await newTable(frozen), "frozen");
    const tenure = await tenureOf(other.db, "TABLE");
    let successor;
    const write = async (db) => {
      await append(0)(db);
      successor = await Lease.take(other, tenure, "other");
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
});
