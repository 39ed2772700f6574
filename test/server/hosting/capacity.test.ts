import { describe, expect, onTestFinished, test, vi } from "vitest";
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
    await start({ "max-tables": 3, limits: "on" });
    await fill();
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
