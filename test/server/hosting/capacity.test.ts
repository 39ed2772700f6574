import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Placement } from "../../../server/hosting/placement.ts";
import { Adoption, SEARCH_EVERY_MS } from "../../../server/platform/cluster/adoption.ts";
import { RESERVATION_MS } from "../../../server/table/door.ts";
import { range } from "../../../shared/lists.ts";
import { enter, leaveAll } from "../../support/players.ts";
import { api, launch, newGuest, scratchFolder } from "../../support/server.ts";

const FULL = { code: "full", reason: "server-full", message: "This server is full. Try again in a moment." };

let server;

async function start(flags = {}, dataDir = scratchFolder()) {
  server = await launch(dataDir, flags);
  onTestFinished(stop);
}

async function stop() {
  await leaveAll();
  await server?.stop();
  server = undefined;
}

const ask = (call, body = {}, token = undefined) => api(server, "POST", `/matchmake/${call}`, { body, token });
const storedTables = async () => (await server.services.store.db.selectFrom("tables").select("code").execute()).length;

describe("a node with MAX_TABLES=3", () => {
  const fill = () => Promise.all(range(3).map(() => enter(server, "create", "numba")));

  test("opens three tables, however many are asked for at once, and tells the others to try again", async () => {
    await start({ "max-tables": 3 });
    const answers = await Promise.all(range(8).map(() => ask("create/numba")));
    expect(answers.filter(({ status }) => status !== 200)).toEqual(range(5).map(() => ({ status: 503, body: FULL })));
    expect(await ask("joinOrCreate/bananya")).toEqual({ status: 503, body: FULL });
    expect(await storedTables()).toBe(3);
  });

  test("still seats players at the tables that it has, and opens another once one has closed", async () => {
    await start({ "max-tables": 3 });
    const [first, second] = await fill();
    expect((await enter(server, "joinById", first.code)).seat).toBe(1);
    await second.room.leave();
    await expect.poll(async () => (await ask("create/numba")).status).toBe(200);
  });

  test("does not count a refusal against the address's new tables", async () => {
    await start({ "max-tables": 3, limits: "on", "trust-proxy": 1 });
    // One address would have its share before the node was full.
    const from = (host) => ({ url: server.url, headers: { "X-Forwarded-For": `192.0.2.${host}` } });
    for (const host of range(3)) await enter(from(host), "create", "numba");
    const answers = await Promise.all(range(121).map(() => ask("create/numba")));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([503]));
  });

  test("keeps ranked players in the queue until there is room for their duel", async () => {
    await start({ "max-tables": 3 });
    const [host] = await fill();
    const queue = async (name) => enter(server, "joinOrCreate", "ranked", {}, await newGuest(server, name));
    const [mina] = [await queue("Mina"), await queue("Theo")];
    await mina.until((state) => state.waiting === 2);
    await host.room.leave();
    await mina.until(() => mina.received("matched")[0]);
    expect(server.logs.filter(({ level }) => level >= 40)).toEqual([]);
  });

  test("takes up every stored table, even four", async () => {
    const dataDir = scratchFolder();
    await start({ "max-tables": 0 }, dataDir);
    const codes = await Promise.all(range(4).map(async () => (await ask("create/numba")).body.roomId));
    await stop();
    await start({ "max-tables": 3 }, dataDir);
    await server.restored;
    expect(codes.filter((code) => server.colyseus.getRoomById(code))).toEqual(codes);
  });
});

describe("tables that the server makes", () => {
  const load = (tables, maxTables = 10) => ({ tables, maxTables });

  function placeAll(count, own, others, openOn = async (id) => id) {
    const placement = new Placement("here", own, async () => new Map(Object.entries(others)));
    return Promise.all(range(count).map(() => placement.place(async () => "here", openOn)));
  }

  test("even out the nodes that are not full, though they are all opened at once", async () => {
    const nodes = await placeAll(8, load(4), { idle: load(0), small: load(1, 2), full: load(1, 1), busy: load(9) });
    expect(nodes.sort()).toEqual(["here", "idle", "idle", "idle", "idle", "idle", "idle", "small"]);
  });

  test("open here if every node is full, or the chosen one does not answer", async () => {
    expect(await placeAll(1, load(10), { other: load(3, 3) })).toEqual(["here"]);
    expect(await placeAll(1, load(5), { other: load(0) }, () => Promise.reject(new Error("timeout")))).toEqual([
      "here",
    ]);
  });
});

test("the open tables are searched when a node comes, goes or comes back, after a failure, and otherwise seldom", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const search = vi.fn(async () => true);
  const adoption = new Adoption("a", search);
  async function isSearched(...nodes) {
    search.mockClear();
    await adoption.review(nodes);
    return search.mock.calls.length === 1;
  }
  const [first, second] = ["a", "b"].map((id) => ({ id, joinedAt: 1 }));
  expect([await isSearched(first, second), await isSearched(first, second)]).toEqual([true, false]);
  expect(await isSearched(first, { ...second, joinedAt: 2 })).toBe(true);
  search.mockResolvedValueOnce(false);
  expect([await isSearched(first), await isSearched(first), await isSearched(first)]).toEqual([true, true, false]);
  vi.advanceTimersByTime(SEARCH_EVERY_MS);
  expect(await isSearched(first)).toBe(true);
});

test("the nodes take turns at that search, so that one of them makes it each minute", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const nodes = ["a", "b", "c"].map((id) => ({ id, joinedAt: 1 }));
  const searchers = [];
  const adoptions = nodes.map(({ id }) => new Adoption(id, async () => searchers.push(id) > 0));
  const byMinute = [];
  for (const _minute of range(7)) {
    for (const adoption of adoptions) await adoption.review(nodes);
    byMinute.push(searchers.splice(0).join(""));
    vi.advanceTimersByTime(SEARCH_EVERY_MS);
  }
  expect(byMinute).toEqual(["abc", "a", "b", "c", "a", "b", "c"]);
});

describe("the last seat at a table, promised to someone who is slow to come,", () => {
  async function promisedFor(waitMs) {
    await start();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    const host = await enter(server, "create", "numba", { private: true, seats: 2 });
    const reservation = (await ask(`joinById/${host.code}`)).body;
    // A second at a time, so that the host can answer each ping.
    for (let leftMs = waitMs; leftMs > 0; leftMs -= 1000) {
      vi.advanceTimersByTime(Math.min(1000, leftMs));
      await host.roundTrip();
    }
    return { code: host.code, arrive: () => server.colyseus.sdk.consumeSeatReservation(reservation) };
  }

  test("is theirs until 15 s have passed", async () => {
    const { code, arrive } = await promisedFor(RESERVATION_MS - 1);
    expect(await ask(`joinById/${code}`)).toMatchObject({ status: 409 });
    const room = await arrive();
    expect(room.roomId).toBe(code);
    await room.leave();
  });

  test("can be asked for again by the same guest, whose socket may have failed", async () => {
    await start();
    const { code } = await enter(server, "create", "numba", { private: true, seats: 2 });
    const guest = await newGuest(server, "Theo");
    expect(await ask(`joinById/${code}`, {}, guest.token)).toMatchObject({ status: 200 });
    expect((await enter(server, "joinById", code, {}, guest)).seat).toBe(1);
  });

  test("is then free for another", async () => {
    const { code, arrive } = await promisedFor(RESERVATION_MS);
    await expect(arrive()).rejects.toThrow("expired");
    expect((await enter(server, "joinById", code)).seat).toBe(1);
  });
});
