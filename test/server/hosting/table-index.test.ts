import { expect, onTestFinished, test, vi } from "vitest";
import { LocalListings } from "../../../server/hosting/local-listings.ts";
import { BUSY_FROM_TABLES } from "../../../server/hosting/table-index.ts";
import { range } from "../../../shared/lists.ts";
import { enter, startTable } from "../../support/players.ts";
import { api, useServer } from "../../support/server.ts";

const server = useServer();

const create = (options = {}) => enter(server, "create", "numba", options);
const list = (query = "") => api(server, "GET", `/api/tables${query}`);
const codesIn = async (query) => (await list(query)).body.tables.map(({ code }) => code);

test("the list shows public tables only, and counts everyone who is playing", async () => {
  const open = await create({ seats: 3 });
  await startTable(server, "bananya", 2);
  expect((await list()).body).toEqual({
    tables: [{ code: open.code, game: "numba", phase: "waiting", players: 1, seats: 3 }],
    playing: 3,
    queued: 0,
    company: [{ game: "numba", people: 1, code: open.code }],
  });
});

test("a limit keeps the tables that have room, and still counts everyone", async () => {
  const full = await create({ seats: 2 });
  await enter(server, "joinById", full.code);
  const [older, newer] = [await create(), await create()];
  expect(await codesIn()).toEqual([full.code, older.code, newer.code]);
  expect(await codesIn("?limit=9")).toEqual([older.code, newer.code, full.code]);
  expect(await codesIn("?limit=1")).toEqual([older.code]);
  expect((await list("?limit=0")).body).toMatchObject({ tables: [], playing: 4 });
});

test.each(["", "-1", "1.5", "many", "1&limit=2"])("limit=%s is refused by name", async (limit) => {
  expect(await list(`?limit=${limit}`)).toMatchObject({
    status: 400,
    body: { code: "bad-request", message: expect.stringContaining("limit") },
  });
});

test("from 100 tables on, callers share one reading, which is soon replaced", async () => {
  const query = vi.spyOn(LocalListings.prototype, "reports");
  onTestFinished(() => query.mockRestore());
  async function readingsForTwenty() {
    await list();
    query.mockClear();
    await Promise.all(range(20).map(() => list()));
    return query.mock.calls.length;
  }

  await Promise.all(range(BUSY_FROM_TABLES - 1).map(() => create({ private: true })));
  expect(await readingsForTwenty()).toBe(20);
  await create({ private: true });
  expect(await readingsForTwenty()).toBeLessThan(10);

  const { code } = await create();
  await expect.poll(codesIn, { timeout: 10_000 }).toEqual([code]);
});
