import { describe, expect, test } from "vitest";
import { tableStatus } from "../../../server/table/queries.ts";
import { viewOf } from "../../../shared/game.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { createRandom } from "../../../shared/random.ts";
import { numbaSecret } from "../../support/deals.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

const MINUTE = 60_000;

/** A Numba table on a five whose first flips are hits or not as listed. */
function numbaTable(hits, options = {}) {
  const { players = 2, bots = 0, cardsEach } = options;
  return simulatedTable(numba, { number: 5, secret: numbaSecret(players + bots, hits, { cardsEach }), ...options });
}

const timesOf = (sim, type, since) => sim.heard(type).map(({ at }) => at - since);

describe("pace", () => {
  test("a deal follows a countdown of 3 s", async () => {
    const sim = await numbaTable([]);
    const pressedAt = performance.now();
    expect((await sim.start()) - pressedAt).toBe(3000);
  });

  test.each([
    ["gentle", 4000],
    ["relaxed", 2000],
    ["normal", 1200],
    ["fast", 700],
    ["instant", 0],
  ])(
    "at %s, an early flip is held until the last card has shown for %i ms, and is not refused",
    async (pace, showMs) => {
      const sim = await numbaTable([], { pace });
      const dealtAt = await sim.start();
      await sim.flip(0);
      expect(await sim.flip(1)).toBeUndefined();
      await sim.wait(4500);
      expect(timesOf(sim, "flipped", dealtAt)).toEqual([0, showMs]);
    },
  );

  test("no flip is shown in the second after a winning verdict, and one that was waiting is dropped", async () => {
    const sim = await numbaTable([true]);
    await sim.start();
    await sim.flip(0);
    await sim.flip(1);
    await sim.wait(400);
    await sim.claim(1);
    await sim.wait(2000);
    expect(sim.heard("flipped")).toHaveLength(1);
    expect(sim.table.play.match.state.turn).toBe(1);
  });

  test("the winner's own flip is held until that second is over", async () => {
    const sim = await numbaTable([true], { pace: "fast" });
    await sim.start();
    await sim.flip(0);
    await sim.claim(1);
    await sim.wait(100);
    await sim.flip(1);
    await sim.wait(2000);
    expect(sim.heard("flipped")[1].at - sim.heard("verdict")[0].at).toBe(1000);
  });

  test("a flip waits for a verdict, and survives a false claim", async () => {
    const sim = await numbaTable([false]);
    const dealtAt = await sim.start();
    await sim.flip(0);
    await sim.flip(1);
    await sim.wait(1190);
    await sim.claim(0);
    await sim.wait(500);
    expect(timesOf(sim, "paid", dealtAt)).toEqual([1240]);
    expect(timesOf(sim, "flipped", dealtAt)).toEqual([0, 1240]);
  });

  test.each([
    ["normal", 3050],
    ["instant", 350],
  ])("at %s the last chance holds the next flip for %i ms, the allowance included", async (pace, waitMs) => {
    const sim = await numbaTable([false], { pace, players: 3, cardsEach: 1 });
    const dealtAt = await sim.start();
    await sim.flip(0);
    await sim.flip(1);
    await sim.wait(waitMs + 100);
    expect(timesOf(sim, "out", dealtAt)).toEqual([waitMs]);
    expect(timesOf(sim, "flipped", dealtAt)).toEqual([0, waitMs]);
  });

  test("a claim in the last instant of the last chance keeps its player in", async () => {
    const sim = await numbaTable([true], { cardsEach: 1 });
    await sim.start();
    await sim.flip(0);
    await sim.wait(3040);
    await sim.claim(0);
    await sim.wait(500);
    expect(sim.heard("collected")).toMatchObject([{ seat: 0 }]);
    expect(sim.heard("out")).toEqual([]);
  });
});

describe("the turn clock", () => {
  test("moves for a player who walks away, counted from when the pace allows the move", async () => {
    const sim = await numbaTable([], { turnSeconds: 3 });
    const dealtAt = await sim.start();
    await sim.wait(8000);
    expect(timesOf(sim, "flipped", dealtAt)).toEqual([3000, 7200]);
  });

  test("0 means no clock and no stand-in", async () => {
    const sim = await numbaTable([], { turnSeconds: 0 });
    await sim.start();
    await sim.drop(0);
    await sim.wait(30 * MINUTE);
    expect(sim.table.version).toBe(1);
  });

  test("starts afresh when a payment ends a last chance", async () => {
    const sim = await numbaTable([false], { players: 3, cardsEach: 1, pace: "fast", turnSeconds: 3 });
    await sim.start();
    await sim.flip(0);
    await sim.wait(2900);
    await sim.claim(2);
    await sim.wait(4000);
    expect(sim.heard("flipped")[1].at - sim.heard("paid")[0].at).toBe(3000);
  });

  test("a turn of several steps is one missed turn", async () => {
    const sim = await simulatedTable(bananya, { turnSeconds: 3 });
    await sim.start();
    await sim.wait(MINUTE, () => sim.table.play.match.state.turn === 1);
    expect([sim.table.version > 2, sim.table.seats.at(0).missedTurns]).toEqual([true, 1]);
  });

  test("a penalty does not restart it", async () => {
    const sim = await numbaTable([false], { turnSeconds: 3 });
    const dealtAt = await sim.start();
    await sim.flip(0);
    await sim.wait(2000);
    await sim.claim(0);
    await sim.wait(3000);
    expect(timesOf(sim, "flipped", dealtAt)).toEqual([0, 4200]);
  });

  test.each(GAMES)("in $id it makes legal moves until a stand-in takes over, and the others play on", async (game) => {
    const sim = await simulatedTable(game, { players: 1, bots: 2, turnSeconds: 3 });
    await sim.start();
    await sim.wait(120 * MINUTE, () => sim.table.phase === "over");
    expect(sim.table.phase).toBe("over");
    expect(sim.table.seats.at(0).missedTurns).toBe(2);
  });

  test("a stand-in never shouts, and goes when its player is back", async () => {
    const sim = await numbaTable([], { turnSeconds: 3 });
    await sim.start();
    await sim.drop(0);
    await sim.wait(MINUTE);
    expect(sim.heard("flipped").length).toBeGreaterThan(20);
    expect(sim.heard("shout")).toEqual([]);
    await sim.join(0);
    expect(sim.table.seats.all.map(({ missedTurns }) => missedTurns)).toEqual([0, 2]);
  });

  test("stand-ins alone do not play for ever", async () => {
    const sim = await simulatedTable(bananya, { turnSeconds: 3 });
    await sim.start();
    await sim.wait(60 * MINUTE, () => sim.table.phase === "paused");
    expect(sim.table.pauseReason).toBe("idle");
    await sim.send(1, "back");
    expect(sim.table.phase).toBe("starting");
  });
});

describe("bots", () => {
  test("flipping quickly does not reset a bot's timer while the table stays a hit", async () => {
    const sim = await numbaTable([true, true, true, true], { players: 3, bots: 1, botLevel: "easy", pace: "fast" });
    const dealtAt = await sim.start();
    await sim.flip(0);
    const due = sim.table.play.bots.claimTimes.get(3) - dealtAt;
    expect(due).toBeGreaterThan(1400);
    for (const seat of [1, 2]) {
      await sim.flip(seat);
      await sim.wait(700);
    }
    await sim.wait(3000, () => sim.heard("shout").length > 0);
    expect(timesOf(sim, "shout", dealtAt)).toEqual([due]);
  });

  test("a bot's wish is dropped, at no cost, when the hit is covered", async () => {
    const sim = await numbaTable([true, false], {
      players: 3,
      bots: 1,
      botLevel: "easy",
      pace: "fast",
      turnSeconds: 0,
    });
    await sim.start();
    await sim.flip(0);
    expect(sim.table.play.bots.claimTimes.has(3)).toBe(true);
    await sim.flip(1);
    await sim.wait(5000);
    expect(sim.heard("shout")).toEqual([]);
  });

  test("a bot's claim goes through the arbiter: a quicker person whose claim arrives later wins", async () => {
    const sim = await numbaTable([true], { players: 1, bots: 1, botLevel: "hard" });
    await sim.start();
    await sim.flip(0);
    await sim.wait(3000, () => sim.heard("shout").length > 0);
    await sim.wait(20);
    await sim.send(0, "claim", { version: 2, reactionMs: 0 });
    expect(sim.heard("verdict")[0].claims).toMatchObject([
      { seat: 0, outcome: "won" },
      { seat: 1, outcome: "late" },
    ]);
  });

  /** A model of a child: 1.2 to 2.2 s to spot a hit, one hit in five missed, a false claim on one flip in fifty. */
  test("a child can beat an easy one", async () => {
    const sim = await simulatedTable(numba, { players: 1, bots: 1, botLevel: "easy", turnSeconds: 0, cardsEach: 10 });
    const random = createRandom("child", "test");
    await sim.start();
    for (const _ of range(30)) {
      while (sim.table.phase !== "over") {
        const { version, play } = sim.table;
        const { claim } = numba.claims.sight(viewOf(numba, play.match.state, 0));
        const hasChanged = () => sim.table.version !== version;
        await sim.wait(1200 + random.below(1000), hasChanged);
        if (hasChanged()) continue;
        if (random.fraction() < { right: 0.8, false: 0.02, free: 0 }[claim]) await sim.claim(0);
        else if (play.match.state.turn === 0) await sim.flip(0);
        await sim.wait(5000, hasChanged);
      }
      await sim.send(0, "rematch");
      await sim.wait(3000);
    }
    expect(sim.table.seats.at(0).wins).toBeGreaterThanOrEqual(15);
  });
});

describe("a quick table", () => {
  test.each([
    [1, ["player", "bot", "bot", "bot"]],
    [2, ["player", "player"]],
  ])("with %i waiting starts 15 s after it opened, as %j", async (players, statuses) => {
    const sim = await simulatedTable(numba, { kind: "quick", players });
    await sim.wait(14_999);
    expect(sim.table.phase).toBe("waiting");
    await sim.wait(2);
    expect(sim.table.phase).toBe("starting");
    expect(sim.table.seats.all.map(({ status }) => status)).toEqual(statuses);
  });

  test("frees the seat of a player who has been gone for 10 s", async () => {
    const sim = await simulatedTable(numba, { kind: "quick", players: 3 });
    await sim.drop(0);
    await sim.wait(10_001);
    expect(sim.table.seats.names).toEqual(["Theo", "Ama"]);
  });
});

describe("a table with no player connected", () => {
  test("pauses, and goes on after a countdown when one returns", async () => {
    const sim = await numbaTable([], { players: 1, bots: 1 });
    await sim.start();
    await sim.drop(0);
    await sim.wait(9 * MINUTE);
    expect([sim.table.phase, sim.table.version]).toEqual(["paused", 1]);
    await sim.join(0);
    expect(sim.table.phase).toBe("starting");
    await sim.wait(3001);
    expect(sim.table.phase).toBe("playing");
  });

  test("is closed after 10 minutes", async () => {
    const sim = await numbaTable([], { players: 1, bots: 1 });
    const dealtAt = await sim.start();
    await sim.drop(0);
    await sim.wait(11 * MINUTE);
    expect(timesOf(sim, "dismissed", dealtAt)).toEqual([10 * MINUTE]);
    expect(await tableStatus(sim.store.db, "TABLE")).toBe("closed");
  });
});
