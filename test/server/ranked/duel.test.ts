import { expect, test } from "vitest";
import { ratingOf } from "../../../server/ranked/ratings.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { numbaSecret } from "../../support/deals.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

/** Seat 0 flips first, and that flip is a hit. */
async function duelUnderWay() {
  const options = { cardsEach: 15, first: undefined, number: undefined };
  const secret = numbaSecret(2, [true], options, ({ first }) => first === 0);
  const sim = await simulatedTable(numba, { kind: "ranked", secret });
  await sim.wait(3000);
  expect(sim.table.phase).toBe("playing");
  return sim;
}

const gamesRated = async (sim) => (await ratingOf(sim.store.db, "id0")).games;

test("a duel that one player never comes to is called off after 15 s, unrated", async () => {
  const sim = await simulatedTable(numba, { kind: "ranked", players: 1 });
  await sim.wait(14_999);
  expect([sim.table.phase, sim.heard("dismissed")]).toEqual(["waiting", []]);
  await sim.wait(2);
  expect(sim.heard("dismissed")).toMatchObject([{ closeCode: CLOSE_CODES.calledOff }]);
  expect(await gamesRated(sim)).toBe(0);
});

test("a drop pauses the duel, and being away for 30 s in all loses it", async () => {
  const sim = await duelUnderWay();
  await sim.drop(1);
  await sim.wait(20_000);
  expect([sim.table.pauseReason, sim.table.version]).toEqual(["away", 1]);
  await sim.join(1);
  await sim.wait(3000);
  expect(sim.table.phase).toBe("playing");
  await sim.drop(1);
  await sim.wait(9999);
  expect(sim.table.phase).toBe("paused");
  await sim.wait(2);
  expect([sim.table.play.match.state.winner, await gamesRated(sim)]).toEqual([0, 1]);
});

test("each player has 30 s of their own", async () => {
  const sim = await duelUnderWay();
  for (const seat of [0, 1]) {
    await sim.drop(seat);
    await sim.wait(29_000);
    await sim.join(seat);
  }
  expect(sim.table.phase).toBe("starting");
});

test("while both are away neither's time runs", async () => {
  const sim = await duelUnderWay();
  await sim.drop(0);
  await sim.drop(1);
  await sim.wait(300_000);
  await sim.join(0);
  await sim.wait(29_000);
  expect(sim.table.phase).toBe("paused");
});

test("a restart loses nobody the game: if one player does not come back, the duel is called off unrated", async () => {
  const sim = await duelUnderWay();
  await sim.restart();
  await sim.join(0);
  await sim.wait(119_000);
  expect([sim.table.phase, sim.heard("dismissed")]).toEqual(["paused", []]);
  await sim.wait(2000);
  expect(sim.heard("dismissed")).toMatchObject([{ closeCode: CLOSE_CODES.calledOff }]);
  expect(await gamesRated(sim)).toBe(0);
});

test("the turn clock flips for an idle player, but no stand-in ever sits down", async () => {
  const sim = await duelUnderWay();
  await sim.wait(60_000);
  expect(sim.heard("flipped")).toHaveLength(9);
  expect(sim.table.seats.all.map(({ missedTurns }) => missedTurns)).toEqual([0, 0]);
});

test("a player cannot stall by dropping for a moment, again and again", async () => {
  const sim = await duelUnderWay();
  let drops = 0;
  for (; sim.table.phase !== "over" && drops < 50; drops++) {
    await sim.drop(1);
    await sim.wait(50);
    await sim.join(1);
    await sim.wait(2000);
  }
  expect([drops, sim.table.play.match.state.winner]).toEqual([11, 0]);
});

test("a drop does not cancel the rival's claim that was on its way", async () => {
  const sim = await duelUnderWay();
  await sim.flip(0);
  await sim.wait(200);
  await sim.drop(1);
  await sim.wait(300);
  await sim.claim(0);
  expect(sim.heard("collected")).toMatchObject([{ seat: 0 }]);
});

test("dropping on a hit does not buy the first claim after the countdown", async () => {
  const sim = await duelUnderWay();
  await sim.flip(0);
  await sim.drop(1);
  await sim.join(1);
  await sim.claim(1);
  await sim.wait(3001);
  await sim.claim(1);
  await sim.wait(600);
  await sim.claim(0);
  await sim.wait(1000);
  expect(sim.heard("collected")).toMatchObject([{ seat: 0 }]);
});

test("a duel takes no rematch once a player has moved on, also after a restart", async () => {
  const sim = await duelUnderWay();
  await sim.send(1, "resign");
  await sim.change((table) => table.retire());
  await sim.restart();
  await sim.join(0);
  await sim.join(1);
  expect(await sim.send(0, "rematch")).toMatchObject({ code: "illegal-move", reason: "rival-gone" });
});
