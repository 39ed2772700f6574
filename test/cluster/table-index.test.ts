// TableIndex on both of its stores, and what the nodes share through Redis, with the nodes all in this process.
import { once } from "node:events";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { LocalListings } from "../../server/hosting/local-listings.ts";
import { RedisListings } from "../../server/hosting/redis-listings.ts";
import { TableIndex, TRIED } from "../../server/hosting/table-index.ts";
import { connectRedis } from "../../server/platform/cluster/redis.ts";
import { CROWD, SocketTally } from "../../server/platform/cluster/socket-tally.ts";
import { range } from "../../shared/lists.ts";
import { startRedis } from "../support/services.ts";

const LOAD = { tables: 0, maxTables: 0 };
const WAITING = { game: "numba", phase: "waiting", players: 1, seats: 4, botSeats: undefined };
const PLAYING = { phase: "playing", isOpen: false };
const WITH_BOTS = { ...PLAYING, botSeats: 3, isOpenToTakeover: true };

function listing(code, changes = {}) {
  return { code, ...WAITING, isPublic: true, isOpen: true, isOpenToTakeover: false, peopleHere: 1, ...changes };
}

const listed = async (index, limit) => (await index.page(limit)).tables.map(({ code }) => code);

async function candidates(index, mayTakeOver = false) {
  const codes = [];
  for await (const code of index.candidates("numba", mayTakeOver)) codes.push(code);
  return codes;
}

/** `roster` stands for the nodes' rows in PostgreSQL. */
async function twoNodes() {
  const { url } = await startRedis();
  const roster = ["one", "two"].map((id) => ({ id, isSilent: false }));
  const nodes = [];
  for (const { id } of roster) {
    const redis = await connectRedis(url);
    onTestFinished(() => redis.disconnect());
    const cluster = {
      nodes: async () => roster,
      get isConnected() {
        return redis.status === "ready";
      },
    };
    const index = new TableIndex(
      (report) => new RedisListings(id, report, redis, cluster),
      () => LOAD,
    );
    await index.mend();
    nodes.push({ id, redis, index, sockets: new SocketTally(redis, cluster) });
  }
  return { roster, one: nodes[0], two: nodes[1] };
}

const STORES = {
  "a lone node's memory": async () =>
    new TableIndex(
      (report) => new LocalListings("one", report),
      () => LOAD,
    ),
  ...(inject("redis") && { Redis: async () => (await twoNodes()).one.index }),
};

describe.each(Object.keys(STORES))("the index in %s", (store) => {
  async function indexOf(...listings) {
    const index = await STORES[store]();
    for (const each of listings) index.put(each);
    return index;
  }

  test("lists public tables that have someone at them, counts everyone, and finds company by game", async () => {
    const index = await indexOf(
      listing("FULL", { ...PLAYING, peopleHere: 4 }),
      listing("CATS", { game: "bananya" }),
      listing("PRIVATE", { isPublic: false, isOpen: false, peopleHere: 2 }),
      listing("EMPTY", { peopleHere: 0 }),
      listing("BOTS", WITH_BOTS),
      listing("WAITING", { peopleHere: 2 }),
    );
    index.setQueued(3);
    expect(await listed(index)).toEqual(["FULL", "CATS", "BOTS", "WAITING"]);
    expect(await listed(index, 9)).toEqual(["CATS", "BOTS", "WAITING", "FULL"]);
    expect(await index.page(1)).toEqual({
      tables: [{ ...WAITING, code: "CATS", game: "bananya" }],
      playing: 10,
      queued: 3,
      company: [
        { game: "bananya", code: "CATS", people: 1 },
        { game: "numba", code: "BOTS", people: 3 },
      ],
    });
    expect(await candidates(index)).toEqual(["EMPTY", "WAITING"]);
    expect(await candidates(index, true)).toEqual(["EMPTY", "WAITING", "BOTS"]);
  });

  test("keeps a table's age through its changes, and nothing of it once it has gone", async () => {
    const index = await indexOf(listing("OLD"), listing("NEW"), listing("OLD", PLAYING));
    expect(await candidates(index)).toEqual(["NEW"]);
    index.put(listing("OLD", { peopleHere: 3 }));
    expect(await candidates(index)).toEqual(["OLD", "NEW"]);
    index.put(listing("NEW", { isPublic: false, isOpen: false }));
    index.remove("OLD");
    expect(await index.page()).toEqual({ tables: [], playing: 1, queued: 0, company: [] });
    expect(await candidates(index)).toEqual([]);
  });

  test("gives quick match the oldest and the newest of many tables, and a list of any length", async () => {
    const codes = range(300).map((number) => `T${number}`);
    const index = await indexOf(...codes.map((code) => listing(code)));
    expect(await candidates(index)).toEqual([...codes.slice(0, TRIED.oldest), ...codes.slice(-TRIED.newest)]);
    for (const limit of [0, 16, 17, 257, 9999, undefined]) {
      expect(await listed(index, limit)).toEqual(codes.slice(0, limit));
    }
  });
});

describe.skipIf(!inject("redis"))("through Redis", () => {
  test("a node's tables are passed over while it is silent, and swept away once it has gone", async () => {
    const { roster, one, two } = await twoNodes();
    for (const number of range(150)) two.index.put(listing(`T${number}`));
    await expect.poll(async () => (await one.index.page(0)).playing).toBe(150);
    one.index.put(listing("OWN"));

    roster[1].isSilent = true;
    await one.index.mend();
    expect(await candidates(one.index)).toEqual(["OWN"]);
    expect(await one.index.page(1)).toMatchObject({ tables: [{ code: "OWN" }], playing: 1, company: [{ people: 1 }] });
    expect([...(await one.index.loads()).keys()]).toEqual(["one"]);

    const gone = roster.pop();
    await one.index.mend();
    one.index.remove("OWN");
    expect((await one.redis.keys("*")).sort()).toEqual(["index:complete", "index:reports"]);
    expect(await one.redis.hkeys("index:reports")).toEqual(["one"]);

    roster.push({ ...gone, isSilent: false });
    await two.index.mend();
    expect(await listed(one.index)).toHaveLength(150);
  });

  test("a node that wakes up late leaves its successor's listing alone", async () => {
    const { one, two } = await twoNodes();
    one.index.put(listing("MOVED"));
    two.index.put(listing("MOVED"));
    await two.redis.ping();
    one.index.remove("MOVED");
    expect(await listed(one.index)).toEqual(["MOVED"]);
  });

  test("the index heals after Redis was emptied, was out of reach, or refused a write", async () => {
    const { redis, index } = (await twoNodes()).one;
    for (const code of ["A", "B", "C"]) index.put(listing(code));
    await redis.flushall();
    index.put(listing("D"));
    await index.mend();
    expect(await listed(index)).toEqual(["A", "B", "C", "D"]);

    redis.disconnect(true);
    await once(redis, "close");
    index.remove("A");
    await expect(index.page()).rejects.toMatchObject({ status: 503 });
    await once(redis, "ready");
    await index.mend();
    expect(await listed(index)).toEqual(["B", "C", "D"]);

    await redis.acl("SETUSER", "default", "-@scripting");
    index.remove("B");
    await redis.acl("SETUSER", "default", "+@scripting");
    await index.mend();
    expect(await index.page()).toMatchObject({ tables: [{ code: "C" }, { code: "D" }], playing: 2 });
  });

  test("an address's sockets are counted together, after Redis was emptied too, and not those of a dead node", async () => {
    const { roster, one, two } = await twoNodes();
    async function totals() {
      for (const { id, sockets } of [one, two, one]) await sockets.exchange(id);
      return [one, two].map(({ sockets }) => sockets.total("school"));
    }
    one.sockets.add("school", CROWD);
    two.sockets.add("school", 1);
    expect(await totals()).toEqual([CROWD + 1, CROWD + 1]);
    await one.redis.flushall();
    expect(await totals()).toEqual([CROWD + 1, CROWD + 1]);
    roster[0].isSilent = true;
    expect((await totals())[1]).toBe(1);
  });

  test("a home's sockets are sent when they change, and leave nothing behind", async () => {
    const { redis, sockets } = (await twoNodes()).one;
    const commands = async () => Number(/total_commands_processed:(\d+)/.exec(await redis.info("stats"))[1]);
    sockets.add("home", 2);
    await sockets.exchange("one");
    expect(await redis.hgetall("sockets:home")).toEqual({ one: "2" });
    const before = await commands();
    await sockets.exchange("one");
    expect(await commands()).toBe(before + 1);
    sockets.add("home", -2);
    await sockets.exchange("one");
    expect(await redis.keys("sockets:*")).toEqual([]);
  });
});
