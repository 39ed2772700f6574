// One address does as much as its limits allow, and nobody else notices.
import { Client } from "@colyseus/sdk";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { addressBehind } from "../../../server/platform/http/addresses.ts";
import { ACTIONS_PER_SECOND, MAX_CONNECTIONS, PER_MINUTE } from "../../../server/platform/limits.ts";
import { Throttle } from "../../../server/platform/throttle.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { enter, Player, startTable } from "../../support/players.ts";
import { newGuest, useServer } from "../../support/server.ts";
import { simulatedTable } from "../../support/simulated-table.ts";
import { newTournament, QUICK_RACE } from "../../support/tournament.ts";
import { holdSockets, upgrade } from "../../support/upgrade.ts";

const MAX_TABLES = 40;
const server = useServer({ limits: "on", "trust-proxy": 1, "max-tables": MAX_TABLES });

/** As the trusted proxy would name a caller. Every socket still goes to loopback. */
const from = (address) => ({ url: server.url, headers: { "X-Forwarded-For": address } });
const post = (address, path) => fetch(`${server.url}${path}`, { method: "POST", headers: from(address).headers });

test("promises that one address never uses do not scatter strangers over tables of bots", async () => {
  const strangers = [];
  for (const index of range(8)) {
    for (const _ of range(5)) expect((await post("192.0.2.1", "/matchmake/joinOrCreate/numba")).status).toBe(200);
    strangers.push(await enter(from(`198.51.100.${index}`), "joinOrCreate", "numba"));
  }
  const codes = strangers.map(({ code }) => code);
  const company = codes.map((code) => codes.filter((other) => other === code).length);
  expect(Math.min(...company)).toBeGreaterThanOrEqual(2);
  expect(new Set(codes).size).toBeLessThanOrEqual(3);
});

test("asking for the next match is no way to hoard the places at a quick table", async () => {
  const sim = await simulatedTable(numba, { kind: "quick" });
  await sim.wait(20_000, () => sim.table.phase === "playing");
  const ask = (sessionId, address) =>
    sim.change(({ door }) => door.reserve({ sessionId, playerId: "", address, next: true }));
  expect(await ask("a", "192.0.2.1")).toBeUndefined();
  expect(await ask("b", "192.0.2.1")).toMatchObject({ failure: "full", message: expect.stringContaining("filling") });
  expect(await ask("c", "192.0.2.2")).toBeUndefined();
});

test("a class that presses together still fills its tables", async () => {
  const pupils = await Promise.all(range(28).map(() => enter(from("192.0.2.2"), "joinOrCreate", "numba")));
  expect(new Set(pupils.map(({ code }) => code)).size).toBe(7);
});

test("once a node is half full, an address with a quarter of it gets no more tables, and others do", async () => {
  const create = (address) => enter(from(address), "create", "numba", { private: true });
  for (const _ of range(MAX_TABLES / 2)) await create("192.0.2.3");
  await expect(create("192.0.2.3")).rejects.toMatchObject({ code: 503 });
  for (const _ of range(MAX_TABLES / 4)) await create("192.0.2.4");
  await expect(create("192.0.2.4")).rejects.toMatchObject({ code: 503 });
  expect((await create("192.0.2.5")).seat).toBe(0);
});

test("one address makes 10 public tournaments and 60 in all", async () => {
  const { token } = await newGuest(server, "Teacher");
  const make = async (address, isPrivate) => {
    const headers = { ...from(address).headers, Authorization: `Bearer ${token}` };
    const body = JSON.stringify({ name: "Cup", ...QUICK_RACE, private: isPrivate });
    const answer = await (await fetch(`${server.url}/api/tournaments`, { method: "POST", headers, body })).json();
    return answer.phase ?? answer.message;
  };
  for (const _ of range(10)) expect(await make("192.0.2.31", false)).toBe("waiting");
  expect(await make("192.0.2.31", false)).toContain("10 public tournaments a day");
  for (const _ of range(50)) expect(await make("192.0.2.31", true)).toBe("waiting");
  expect(await make("192.0.2.31", true)).toContain("60 new tournaments an hour");
  expect(await make("192.0.2.32", false)).toBe("waiting");
});

test("at an address with no connections left, a tournament's players and its organiser still come back", async () => {
  const [school, teacher, mina] = [
    from("192.0.2.33"),
    await newGuest(server, "Teacher"),
    await newGuest(server, "Mina"),
  ];
  const { code } = await newTournament(server, teacher);
  await enter(from("192.0.2.34"), "joinById", code, {}, mina);
  await holdSockets(
    server,
    range(MAX_CONNECTIONS).map(() => "192.0.2.33"),
  );
  await enter(school, "joinById", code, {}, mina);
  await enter(school, "joinById", code, { watch: true }, teacher);
  // That is one socket for each, and no way round the limit.
  for (const guest of [teacher, mina])
    await expect(enter(school, "joinById", code, { watch: true }, guest)).rejects.toThrow();
});

test("a drop and a rejoin by token leave nothing waiting for the old connection", async () => {
  const guest = await newGuest(server, "Mina");
  let [mina, theo] = await startTable(server, "numba", 2, {}, [guest]);
  const room = server.colyseus.getRoomById(mina.code);
  for (const _ of range(5)) {
    mina.abandon();
    await theo.until(({ seats }) => !seats[0].connected);
    mina = await enter(server, "joinById", mina.code, {}, guest);
    await theo.until(({ seats }) => seats[0].connected);
  }
  await expect.poll(() => [Object.keys(room._reconnections), room.reconnections.waits.size]).toEqual([[], 0]);
});

test("at an address's limit of connections, a player's own seat is not refused, and nothing else is let in", async () => {
  const school = from("192.0.2.6");
  const guest = await newGuest(server, "Mina");
  const [mina, theo] = await startTable(server, "numba", 2, {}, [guest]);
  for (const player of [mina, theo]) player.abandon();
  await holdSockets(server, Array(MAX_CONNECTIONS).fill("192.0.2.6"));

  await expect(enter(school, "joinById", mina.code, { watch: true })).rejects.toMatchObject({ code: 429 });
  await expect(enter(school, "create", "numba", {}, guest)).rejects.toMatchObject({ code: 429 });
  const byToken = await enter(school, "joinById", mina.code, {}, guest);
  const bySdk = new Player(await new Client(school.url, school).reconnect(theo.room.reconnectionToken));
  await bySdk.until(() => true);
  expect([byToken.seat, bySdk.seat]).toEqual([0, 1]);
  const { answer } = await upgrade(server, `/node/${mina.code}?sessionId=nobody`, "192.0.2.6");
  expect(answer).toMatch(/^HTTP\/1.1 429/);
});

test("a class of thirty may press as fast as hands can, but an address that floods loses its busy sockets only", async () => {
  const school = from("192.0.2.8");
  const host = await enter(school, "create", "numba", { private: true });
  const pupils = await Promise.all(range(30).map(() => enter(school, "joinById", host.code, { watch: true })));
  const send = (count) => pupils.map((pupil) => range(count).map(() => pupil.send("nothing")));
  // The server counts by the second, and a busy machine must not spread this over several.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  send(20);
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.received("refused").length === 20)));
  send(70);
  await expect.poll(() => pupils.map(({ closeCode }) => closeCode)).toContain(CLOSE_CODES.tooManyMessages);
  await host.roundTrip();
  expect(host.closeCode).toBeUndefined();
});

test.each([
  ["2001:db8:1:2:a:b:c:d", "2001:db8:1:2::/64"],
  ["2001:DB8:1:2::7", "2001:db8:1:2::/64"],
  ["2001:db8:1:3::7", "2001:db8:1:3::/64"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["192.0.2.7", "192.0.2.7"],
  ["unknown", "unknown"],
])("%s counts as %s", (remoteAddress, counted) => {
  expect(addressBehind(0, { headers: {}, socket: { remoteAddress } })).toBe(counted);
});

test("the addresses of one IPv6 network share its limits", async () => {
  const statuses = [];
  for (const index of range(PER_MINUTE + 1)) statuses.push((await post(`2001:db8::${index}`, "/api/guests")).status);
  expect(statuses.slice(-2)).toEqual([200, 429]);
});

describe("actions", () => {
  afterEach(() => vi.useRealTimers());

  test("go at once up to an address's share for a second, and evenly after that, whatever other addresses do", () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    const throttle = new Throttle(ACTIONS_PER_SECOND);
    const waitsMs = range(2 * ACTIONS_PER_SECOND).map(() => Math.round(throttle.take("busy") - performance.now()));
    expect(waitsMs[ACTIONS_PER_SECOND - 1]).toBeLessThanOrEqual(0);
    expect([waitsMs[ACTIONS_PER_SECOND], waitsMs.at(-1)]).toEqual([3, 1000]);
    expect(throttle.take("quiet")).toBeLessThan(performance.now());
  });

  test("by bots that never wait are held to the share of whoever keeps their table going", async () => {
    const sim = await simulatedTable(numba, { players: 1, bots: 4, pace: "instant", actions: new Throttle(10) });
    await sim.start();
    await sim.send(0, "resign");
    await sim.wait(2000);
    const moves = sim.heard("flipped").length;
    expect(moves).toBeGreaterThan(15);
    expect(moves).toBeLessThanOrEqual(31);
  });
});
