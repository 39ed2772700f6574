import { expect, test } from "vitest";
import { PLACE_KEPT_MS } from "../../../shared/ranked.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { enter } from "../../support/players.ts";
import { callOff, matchedCode, queue } from "../../support/ranked.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();
const HOUR_MS = 3_600_000;

const entryOf = (player, { id }) => server.colyseus.getRoomById(player.code).entries.get(id);
const waitedMs = async (player) => (await player.until(() => player.received("queued")[0])).waitedMs;

async function queuedForAnHour() {
  const guest = await newGuest(server, "Mina");
  const player = await queue(server, guest);
  entryOf(player, guest).queuedAt -= HOUR_MS;
  return [guest, player];
}

async function dropOut(player, guest) {
  player.abandon();
  await expect.poll(() => entryOf(player, guest)?.client).toBeUndefined();
}

test("a player whose socket closes is not paired while away, and has their waiting time on coming back", async () => {
  const [guest, before] = await queuedForAnHour();
  await dropOut(before, guest);
  const rival = await queue(server, await newGuest(server, "Theo"));
  await rival.until((state) => state.waiting === 1);
  expect(rival.received("matched")).toEqual([]);

  const after = await queue(server, guest);
  expect(await waitedMs(after)).toBeGreaterThanOrEqual(HOUR_MS);
  expect(await matchedCode(after)).toBe(await matchedCode(rival));
});

test("a place is given up by leaving on purpose", async () => {
  const [guest, before] = await queuedForAnHour();
  await before.room.leave();
  expect(await waitedMs(await queue(server, guest))).toBeLessThan(HOUR_MS);
});

test("a place lapses after a minute away, and the empty queue closes", async () => {
  const [guest, before] = await queuedForAnHour();
  await dropOut(before, guest);
  entryOf(before, guest).keptUntil -= PLACE_KEPT_MS;
  await expect.poll(() => server.colyseus.getRoomById(before.code)).toBeUndefined();
  expect(await waitedMs(await queue(server, guest))).toBeLessThan(HOUR_MS);
});

test("a player who left the queue for a duel has their place again if the rival never comes, and the rival has not", async () => {
  const [guest, keen] = await queuedForAnHour();
  const rival = await newGuest(server, "Theo");
  const absent = await queue(server, rival);
  entryOf(absent, rival).queuedAt -= HOUR_MS;
  const code = await matchedCode(keen);
  await Promise.all([keen.room.leave(), absent.room.leave()]);
  const seated = await enter(server, "joinById", code, {}, guest);
  callOff(server, code);
  expect(await seated.until(() => seated.closeCode)).toBe(CLOSE_CODES.calledOff);
  expect(await waitedMs(await queue(server, guest))).toBeGreaterThanOrEqual(HOUR_MS);
  expect(await waitedMs(await queue(server, rival))).toBeLessThan(HOUR_MS);
});

test("a duellist sits down with the name and face that they chose while waiting, or the name given with the join", async () => {
  const [guest, mina] = await queuedForAnHour();
  await api(server, "PATCH", "/api/me", { token: guest.token, body: { name: "Minou", face: "pirate" } });
  await enter(server, "joinOrCreate", "ranked", { name: "Robot" }, await newGuest(server, "Theo"));
  const { state } = await enter(server, "joinById", await matchedCode(mina), { watch: true });
  expect(state.seats).toMatchObject([{ name: "Minou", face: "pirate" }, { name: "Robot" }]);
});
