import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { numba } from "../../../shared/games/numba/index.ts";
import { createRandom } from "../../../shared/random.ts";
import { replayRecord } from "../../../shared/record.ts";
import { deriveSeed, hashSecret } from "../../../shared/seed.ts";
import { findSecret, numbaSecret } from "../../support/deals.ts";
import { enter, startTable } from "../../support/players.ts";
import { startProxy } from "../../support/proxy.ts";
import { api, useServer } from "../../support/server.ts";

const server = useServer();
const FLIP = { type: "flip" };

function table(hits, count = 2, options = {}) {
  server.secrets.push(numbaSecret(count, hits, { cardsEach: options.cardsEach }));
  return startTable(server, "numba", count, { number: 5, ...options });
}

/** Flips for the seat on turn, and waits until everyone has seen it. */
async function flip(players) {
  const { version, turn } = players[0].state;
  players[turn].move(FLIP);
  await Promise.all(players.map((player) => player.until((state) => state.version > version)));
}

const hands = (player) => player.state.board.piles.map(({ hand }) => hand);

describe("state", () => {
  test("has the fields that programs rely on", async () => {
    const players = await table([false]);
    await flip(players);
    const [mina, theo] = players;
    expect(theo.state).toMatchObject({
      phase: "playing",
      version: 2,
      turn: 1,
      winner: -1,
      seats: [
        { name: "Mina", sessionId: mina.room.sessionId, connected: true, bot: false },
        { name: "Theo", sessionId: theo.room.sessionId, connected: true, bot: false },
      ],
      matchId: expect.stringMatching(/^[0-9a-f]{32}$/),
      board: {
        number: 5,
        finalTwo: false,
        piles: [
          { hand: 29, table: 1, fruit: expect.stringMatching(/^(apple|banana|orange|strawberry)$/), out: false },
          { hand: 30, table: 0, fruit: "", count: 0, out: false },
        ],
      },
    });
  });

  test("each patch is sent as its action is committed, not on a timer", async () => {
    const players = await table([]);
    expect(server.colyseus.getRoomById(players[0].code).patchRate).toBeGreaterThan(60_000);
    await flip(players);
    expect(players[1].state.version).toBe(2);
  });

  test("the version ignores comings and goings", async () => {
    const [mina, theo] = await table([]);
    await enter(server, "joinById", mina.code, { watch: true });
    theo.abandon();
    await mina.until((state) => state.watchers === 1 && !state.seats[1].connected);
    expect(mina.state.version).toBe(1);
  });
});

describe("moves", () => {
  test("a repeated message acts once", async () => {
    const [mina, theo] = await table([]);
    mina.move(FLIP);
    expect(await mina.refusal("move", { version: 1, ...FLIP })).toMatchObject({ code: "stale" });
    await theo.until((state) => state.version === 2);
    theo.move(FLIP);
    await mina.until((state) => state.turn === 0 && state.version === 3);
    expect(await mina.refusal("move", { version: 1, ...FLIP })).toMatchObject({ code: "stale" });
    expect(hands(mina)).toEqual([29, 29]);
  });

  test("a move stays valid through a rival's penalty", async () => {
    const players = await table([false]);
    await flip(players);
    const [mina, theo] = players;
    mina.claim();
    await theo.until((state) => state.version === 3);
    theo.send("move", { version: 2, ...FLIP });
    await theo.until((state) => state.version === 4);
    expect(theo.state.board.piles[1].table).toBe(1);
  });

  test("a move out of turn is told whose turn it is", async () => {
    const [, theo] = await table([]);
    expect(await theo.refusal("move", { version: 1, ...FLIP })).toEqual({
      code: "not-your-turn",
      reason: "other-turn",
      message: "It is Mina's turn.",
    });
  });
});

describe("claims", () => {
  test("a shout goes out to all, then the verdict, and the winner takes the cards", async () => {
    const players = await table([true]);
    await flip(players);
    players[1].claim(0);
    for (const player of players) {
      await player.until(() => player.claims.length > 0);
      expect(player.messages.map(({ type }) => type).slice(-3)).toEqual(["shout", "events", "verdict"]);
      expect(player.received("shout")).toEqual([{ seat: 1 }]);
      expect(player.claims).toEqual([{ seat: 1, reactionMs: expect.any(Number), outcome: "won" }]);
      expect(hands(player)).toEqual([29, 31]);
    }
  });

  test("the runner-up's press that lands just after the verdict is late, and free", async () => {
    const players = await table([true], 2, { pace: "fast" });
    const [mina, theo] = players;
    await flip(players);
    mina.claim();
    await theo.until(() => theo.claims.length === 1);
    theo.claim(undefined, 2);
    await mina.until(() => mina.claims.length === 2);
    expect(mina.received("verdict")[1].claims).toMatchObject([{ seat: 1, outcome: "late" }]);
    expect([mina.state.version, hands(mina)]).toEqual([3, [30, 30]]);
  });

  test("one touch that fires twice is one claim", async () => {
    const players = await table([false]);
    await flip(players);
    players[0].claim();
    expect(await players[0].refusal("claim", { version: 2 })).toMatchObject({ code: "too-fast" });
    await players[0].until(() => players[0].claims.length > 0);
    expect(hands(players[0])).toEqual([28, 31]);
  });

  test("when two make the last claim together there is one winner, on every screen and in the record", async () => {
    const players = await table([false, true], 3, { cardsEach: 2 });
    const [mina, theo, ama] = players;
    await flip(players);
    ama.claim();
    await mina.until((state) => state.board.finalTwo);
    await flip(players);
    mina.claim(0);
    theo.claim(0);
    await Promise.all(players.map((player) => player.until(() => player.claims.length === 3)));
    const { winner, matchId } = mina.state;
    expect(ama.claims.slice(1)).toMatchObject([
      { seat: winner, outcome: "won" },
      { seat: 1 - winner, outcome: "late" },
    ]);
    expect(players.map(({ state }) => [state.phase, state.winner])).toEqual(players.map(() => ["over", winner]));
    expect((await api(server, "GET", `/api/matches/${matchId}`)).body.winner).toBe(winner);
  });

  test("a player who is out cannot claim", async () => {
    const players = await table([false], 3, { cardsEach: 2 });
    await flip(players);
    players[2].claim();
    await players[2].until((state) => state.board.piles[2].out);
    expect(await players[2].refusal("claim", { version: 3 })).toMatchObject({ code: "illegal-move" });
  });
});

describe("distance", () => {
  async function nearAndFar(oneWayMs) {
    const proxy = await startProxy(server.port, () => oneWayMs);
    server.secrets.push(numbaSecret(2, [true]));
    const options = { private: true, seats: 2, pace: "instant", turnSeconds: 0, number: 5, first: 0 };
    const near = await enter(server, "create", "numba", options);
    const far = await enter(proxy, "joinById", near.code);
    const link = () => server.colyseus.getRoomById(near.code).table.audience.linkOf(far.room.sessionId);
    await expect.poll(() => link().medianRoundTripMs).toBeGreaterThan(0);
    return { near, far, link, proxy };
  }

  test("the player nearest the server does not win a race that they ran slower", async () => {
    const { near, far, link, proxy } = await nearAndFar(150);
    expect(link().allowanceMs).toBeGreaterThanOrEqual(345);
    near.send("start");
    await near.inPhase("playing");
    near.move(FLIP);
    // The far player presses at once, and the near one 200 ms after the card: 100 ms before the far claim is in.
    const pressed = near.until((state) => state.version === 2).then(() => setTimeout(() => near.claim(200, 2), 200));
    await far.until((state) => state.version === 2);
    far.claim(0, 2);
    await pressed;
    await near.until(() => near.claims.length === 2);
    expect(near.claims).toMatchObject([
      { seat: 1, outcome: "won" },
      { seat: 0, outcome: "late" },
    ]);
    proxy.close();
  });

  test("a device that says when it has painted is allowed up to 150 ms for that, and one that does not, nothing", async () => {
    const players = await table([true]);
    const linkOf = ({ code, room }) => server.colyseus.getRoomById(code).table.audience.linkOf(room.sessionId);
    await expect.poll(() => players.every((player) => linkOf(player).medianRoundTripMs > 0)).toBe(true);
    await flip(players);
    const [slow, silent] = players;
    await sleep(400);
    slow.send("painted", { version: 2 });
    await slow.roundTrip();
    // A busy machine may have slowed the pongs, and the whole allowance has a cap too.
    expect(linkOf(slow)).toSatisfy(({ drawingMs, allowanceMs }) => drawingMs === 150 || allowanceMs === 400);
    expect([linkOf(silent).drawingMs, slow.received("refused")]).toEqual([0, []]);
  });

  test("a player who fakes a bad connection is allowed no more than 400 ms, and is shown as poor", async () => {
    const { near, link, proxy } = await nearAndFar(400);
    expect(link().allowanceMs).toBe(400);
    await near.until((state) => state.seats[1].link === "poor");
    proxy.close();
  });
});

describe("the end", () => {
  async function playOut(players) {
    const stops = players.map((player) => player.autoplay(createRandom("play", `${player.seat}`)));
    await Promise.all(players.map((player) => player.inPhase("over")));
    for (const stop of stops) stop();
  }

  test("the record opens only then, fits the hash that was shown before the deal, and holds each salt", async () => {
    const mina = await enter(server, "create", "numba", {
      private: true,
      seats: 2,
      pace: "instant",
      cardsEach: 3,
      bots: 1,
    });
    const { seedHash, matchId } = mina.state;
    mina.send("salt", { value: "C0FFEE" });
    mina.send("start");
    await mina.until((state) => state.dealt);
    expect(await mina.refusal("salt", { value: "00" })).toMatchObject({ code: "stale" });
    expect((await api(server, "GET", `/api/matches/${matchId}`)).status).toBe(404);
    await playOut([mina]);

    const { body: record } = await api(server, "GET", `/api/matches/${matchId}`);
    expect(record).toMatchObject({ game: "numba", rulesVersion: 1, salts: ["C0FFEE", ""], winner: mina.state.winner });
    expect(hashSecret(record.secret)).toBe(seedHash);
    expect(numba.board(replayRecord(record).at(-1).match.state, 0)).toEqual(mina.state.board);
  });

  test("resigning loses a two-player game", async () => {
    const [mina, theo] = await table([]);
    mina.send("resign");
    await theo.inPhase("over");
    expect([theo.state.winner, theo.state.turn]).toEqual([1, -1]);
  });

  test("at a larger table a bot takes the seat of a player who resigns", async () => {
    const [mina, theo] = await table([], 3);
    mina.send("resign");
    await theo.until((state) => state.seats[0].bot && state.board.piles[0].hand !== 20);
    expect(theo.state.phase).toBe("playing");
    expect(await mina.refusal("claim", { version: 2 })).toMatchObject({ code: "not-seated" });
  });

  test("a rematch waits for all who are still there, keeps table and score, and starts one seat further on", async () => {
    const [mina, theo] = await table([]);
    const before = mina.state;
    theo.send("resign");
    await mina.inPhase("over");
    mina.send("rematch");
    await theo.until((state) => state.seats[0].rematch);
    expect(theo.state.phase).toBe("over");
    theo.send("rematch");
    await mina.inPhase("playing");
    expect(mina.state).toMatchObject({
      version: 3,
      turn: 1,
      winner: -1,
      seats: [{ wins: 1, rematch: false }, { wins: 0 }],
    });
    expect([mina.state.matchId, mina.state.seedHash]).not.toContain(before.matchId);
    expect(mina.state.seedHash).not.toBe(before.seedHash);
    expect(await theo.refusal("move", { version: 1, ...FLIP })).toMatchObject({ code: "stale" });
    expect(await theo.refusal("claim", { version: 1 })).toMatchObject({ code: "stale" });
  });

  test("a rematch does not wait for a player who has left, and gives their seat to a bot", async () => {
    const [mina, theo] = await table([]);
    theo.send("resign");
    await mina.inPhase("over");
    mina.send("rematch");
    await theo.room.leave();
    await mina.inPhase("playing");
    expect(mina.state.seats[1].bot).toBe(true);
  });
});

describe("secrecy", () => {
  /** Two players and a watcher, after the second flip. */
  async function framesUnder(secret) {
    server.secrets.push(secret);
    const players = await startTable(server, "numba", 2, { number: 5 });
    const watcher = await enter(server, "joinById", players[0].code, { watch: true });
    await flip(players);
    await flip(players);
    await watcher.until((state) => state.version === 3);
    return [...players, watcher];
  }

  test("no frame sent to any client carries the secret or the seed", async () => {
    const secret = "5ec2e7".repeat(10).padEnd(64, "f");
    const seed = deriveSeed(secret, ["", ""]);
    for (const { frames } of await framesUnder(secret)) {
      const bytes = Buffer.concat(frames);
      expect(bytes.includes(hashSecret(secret))).toBe(true);
      for (const hex of [secret, seed]) {
        expect([bytes.includes(hex.slice(0, 16)), bytes.includes(Buffer.from(hex.slice(0, 16), "hex"))]).toEqual([
          false,
          false,
        ]);
      }
    }
  });

  test("no frame carries a face-down card: the only fruit named are those of the cards that were flipped", async () => {
    const opensWithApples = ({ state }) => state.piles.every(({ hand }) => hand[0].fruit === "apple");
    for (const { frames } of await framesUnder(findSecret(numba, 2, {}, opensWithApples))) {
      expect(
        Buffer.concat(frames)
          .toString("latin1")
          .match(/apple|banana|orange|strawberry/g),
      ).toEqual(["apple", "apple"]);
    }
  });
});

describe("a delay of 600 ms", () => {
  /**
   * Presses this long after the hit was shown. A busy machine may send a press late, and the server then rightly counts
   * it as slower, so the tests judge by the times that were credited and play on until those are the wanted ones.
   */
  async function contest(players, slowerMs) {
    const [mina, theo] = players;
    for (;;) {
      let flippedAt;
      while (numba.claims.sight(mina.view).claim !== "right") {
        flippedAt = performance.now();
        await flip(players);
      }
      const { version } = mina.state;
      const before = theo.messages.length;
      let shoutHeardMs = Infinity;
      const stop = theo.onChange(() => {
        const { type, payload } = theo.messages[before] ? theo.messages.at(-1) : {};
        if (type === "shout" && payload.seat === 0)
          shoutHeardMs = Math.min(shoutHeardMs, performance.now() - flippedAt);
      });
      mina.claim(0, version);
      await sleep(slowerMs);
      theo.claim(slowerMs, version);
      const told = () => theo.messages.slice(before);
      const claims = () => told().flatMap(({ type, payload }) => (type === "verdict" ? payload.claims : []));
      await theo.until(() => claims().length === 2 || told().some(({ type }) => type === "refused"));
      await mina.until((state) => state.version > version);
      stop();
      const [delayed, plain] = [0, 1].map((seat) => claims().find((claim) => claim.seat === seat));
      const isAsMeant = Math.abs(plain?.reactionMs - delayed?.reactionMs - slowerMs) < 90;
      if (isAsMeant) return { delayed, plain, shoutHeardMs };
    }
  }

  async function handicapped() {
    const players = await table([true], 2, { hitsToWin: 20 });
    players[0].send("handicap", { seat: 0, delayMs: 600 });
    await players[1].until((state) => state.seats[0].delayMs === 600 && state.seats[1].delayMs === 0);
    return players;
  }

  test("loses to a press that is 500 ms slower, and its shout is not heard early", async () => {
    const { delayed, plain, shoutHeardMs } = await contest(await handicapped(), 500);
    expect([delayed, plain]).toEqual([
      { seat: 0, outcome: "late", reactionMs: expect.any(Number), delayMs: 600, behindMs: expect.any(Number) },
      { seat: 1, outcome: "won", reactionMs: expect.any(Number) },
    ]);
    expect(Math.abs(delayed.reactionMs + 600 - plain.reactionMs - delayed.behindMs)).toBeLessThanOrEqual(1);
    expect(shoutHeardMs).toBeGreaterThanOrEqual(600);
  });

  test("beats a press that is 700 ms slower, and its shout is not heard early", async () => {
    const players = await handicapped();
    const { delayed, plain, shoutHeardMs } = await contest(players, 700);
    expect([delayed, plain]).toMatchObject([{ outcome: "won", delayMs: 600 }, { outcome: "late" }]);
    expect(shoutHeardMs).toBeGreaterThanOrEqual(600);
    expect(players[0].state.board.piles[0].points).toBeGreaterThan(0);
  });
});
