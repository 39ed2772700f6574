import { afterEach, expect, test, vi } from "vitest";
import { insertNode, loadNodes, strikeOffSilentNodes } from "../../../server/platform/cluster/nodes.ts";
import { onPostgres, storeOf } from "../../support/databases.ts";
import { matchedCode, queue } from "../../support/ranked.ts";
import { newGuest, useServer } from "../../support/server.ts";

const HOUR_MS = 3_600_000;
const server = useServer();
afterEach(() => vi.restoreAllMocks());

test("ranked players are paired as their reach grows, although the clock has been set back", async () => {
  const realNow = Date.now;
  // Before the queue's room is made, since Colyseus keeps the function.
  const wallClock = vi.spyOn(Date, "now");
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const rated = (rating, index) => ({ player_id: guests[index].id, mu: 25, sigma: 1, rating, games: 1, wins: 0 });
  const rows = [1000, 1150].map((rating, index) => ({ ...rated(rating, index), cleared_at: 0 }));
  await server.services.store.db.insertInto("ratings").values(rows).execute();
  const mina = await queue(server, guests[0]);
  wallClock.mockImplementation(() => realNow() - HOUR_MS);
  const theo = await queue(server, guests[1]);
  expect(await matchedCode(theo)).toBe(await matchedCode(mina));
});

onPostgres((newDatabase) => {
  test("with the database's clock set back, a new node is still the youngest, and a dead one is still struck off", async () => {
    const { db } = await storeOf(await newDatabase());
    const ahead = Date.now() + HOUR_MS;
    await db.insertInto("nodes").values({ id: "old", joined_at: ahead, seen_at: ahead }).execute();
    await insertNode(db, "new", null);
    expect((await loadNodes(db)).map(({ id }) => id)).toEqual(["old", "new"]);
    await expect.poll(() => strikeOffSilentNodes(db, 100)).toContain("old");
  });
});
