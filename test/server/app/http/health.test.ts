import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { healthCheck } from "../../../../server/app/http/health.ts";
import { range } from "../../../../shared/lists.ts";
import { onEachDatabase } from "../../../support/databases.ts";
import { api, launch } from "../../../support/server.ts";

const DOWN = { status: 503, body: { code: "unavailable", database: "down" } };

async function start(database) {
  const server = await launch(database.dataDir, database.flags);
  onTestFinished(server.stop);
  return { ...server, health: () => api(server, "GET", "/healthz") };
}

onEachDatabase((newDatabase, kind) => {
  test("/healthz is 503 for as long as the database can be read but takes no writes", async () => {
    const database = await newDatabase();
    const { health } = await start(database);
    const other = await database.connect();
    await other.run(kind === "sqlite" ? "begin immediate" : "begin; lock table nodes in exclusive mode");
    expect(await health()).toMatchObject(DOWN);
    await other.run("rollback");
    await expect.poll(health).toMatchObject({ status: 200 });
    await other.close();
  });

  if (kind !== "sqlite") return;

  test("and while it has room for a small write, but none for the real ones", async () => {
    const { health, services } = await start(await newDatabase());
    const { store } = services;
    await sql`pragma max_page_count = 1`.execute(store.db);
    const write = (db) =>
      sql`insert into actions (match_id, sequence, action) values ('match', 1, ${"x".repeat(100_000)})`.execute(db);
    await expect(store.commit(write)).rejects.toThrow();
    expect(await health()).toMatchObject(DOWN);
    await expect.poll(health).toMatchObject({ status: 200 });
  });

  test("callers of /healthz share its write", async () => {
    const { health, services } = await start(await newDatabase());
    const commit = vi.spyOn(services.store, "commit");
    const startedAt = performance.now();
    for (const _ of range(20)) await health();
    expect(commit.mock.calls.length).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 1000);
  });
});

describe("on a clock that the test moves, the database is", () => {
  async function healthWith({ writeMs = 0, outageAgoMs = Number.POSITIVE_INFINITY }) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    const commit = () => new Promise((resolve) => setTimeout(resolve, writeMs));
    const check = healthCheck({ commit, lastOutageAt: performance.now() - outageAgoMs }, { isConnected: true });
    const answer = new Promise((json) => check({}, { set() {}, json }).catch(({ body }) => json(body)));
    await vi.advanceTimersByTimeAsync(writeMs);
    return (await answer).database;
  }

  test.each([
    ["up", { writeMs: 1999 }],
    ["down", { writeMs: 2001 }],
    ["down", { outageAgoMs: 1999 }],
    ["up", { outageAgoMs: 2001 }],
  ])("%s with %o", async (health, facts) => {
    expect(await healthWith(facts)).toBe(health);
  });
});
