import { expect, test } from "vitest";
import { compiledOnce, insertRows } from "../../../../server/platform/db/compiled-once.ts";
import { onEachDatabase, storeOf } from "../../../support/databases.ts";

const row = (sequence, rest = {}) => ({ match_id: "match", sequence, action: `it's ${sequence}`, ...rest });

onEachDatabase((newDatabase) => {
  test("inserts that differ in their values, rows or columns each store their own", async () => {
    const store = await storeOf(await newDatabase());
    const reordered = { action: "reordered", sequence: 5, match_id: "match" };
    const inserts = [[], [row(0)], [row(1)], [row(2), row(3)], [row(4, { stand_in: 1 })], [reordered]];
    for (const rows of inserts) await store.commit((db) => insertRows(db, "actions", rows));
    expect(await store.db.selectFrom("actions").selectAll().orderBy("sequence").execute()).toEqual(
      inserts.flat().map((each) => ({ stand_in: null, ...each })),
    );
  });

  test("a query is built once, and takes each call's values", async () => {
    const store = await storeOf(await newDatabase());
    await store.commit((db) => insertRows(db, "actions", [row(0), row(1)]));
    let builds = 0;
    const find = compiledOnce((db, { sequence }) => {
      builds++;
      return db.selectFrom("actions").select("action").where("match_id", "=", "match").where("sequence", "=", sequence);
    });
    const found = [await find(store.db, { sequence: 1 }), await find(store.db, { sequence: 0 })];
    expect(found.map(({ rows }) => rows)).toEqual([[{ action: "it's 1" }], [{ action: "it's 0" }]]);
    expect(builds).toBe(1);
  });
});
