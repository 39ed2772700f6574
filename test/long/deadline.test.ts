import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { onPostgres } from "../support/databases.ts";
import { api, serverOn } from "../support/server.ts";

afterEach(() => vi.restoreAllMocks());

onPostgres((newDatabase) => {
  /** Asks for a guest whose write takes 2.9 s, while a ping takes `pingMs`. */
  async function slowRequest(pingMs) {
    const server = await serverOn(await newDatabase());
    const { store } = server.services;
    const written = sleep(2900);
    vi.spyOn(store, "commit").mockReturnValue(written);
    // With the same extra turn as the deadline, so that a busy machine cannot change their order.
    const ping = vi.spyOn(store, "ping").mockImplementation(() => sleep(pingMs).then(nextTurn));
    const answer = await api(server, "POST", "/api/guests", { body: {} });
    await written;
    await Promise.all(ping.mock.results.map(({ value }) => value));
    expect(ping).toHaveBeenCalled();
    expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
    return answer;
  }

  test("a slow request is waited for while the database answers within 1.5 s", async () => {
    expect(await slowRequest(1400)).toMatchObject({ status: 200 });
  });

  test("it gets a 503 once the database has been silent for longer, and its late answer is no error", async () => {
    expect(await slowRequest(1600)).toMatchObject({ status: 503, body: { code: "unavailable" } });
  });
});
