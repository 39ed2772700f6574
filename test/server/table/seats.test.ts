import { Client } from "@colyseus/sdk";
import { describe, expect, test } from "vitest";
import { viewOf } from "../../../shared/game.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { createRandom } from "../../../shared/random.ts";
import { replayRecord } from "../../../shared/record.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { numbaSecret } from "../../support/deals.ts";
import { enter, Player, SHORT_GAME, startTable } from "../../support/players.ts";
import { startProxy } from "../../support/proxy.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();

/** Mina, in seat 0, reaches the table through a proxy; Theo directly. */
async function throughProxy(game, options = {}) {
  const proxy = await startProxy(server.port);
  const guest = await newGuest(server, "Mina");
  const wanted = { private: true, seats: 2, pace: "instant", turnSeconds: 0, first: 0, ...options };
  const mina = await enter(proxy, "create", game, wanted, guest);
  const theo = await enter(server, "joinById", mina.code, { name: "Theo" });
  mina.send("start");
  await Promise.all([mina.inPhase("playing"), theo.inPhase("playing")]);
  return { proxy, guest, mina, theo };
}

const CUTS = {
  async "is closed, and the SDK reconnects"({ proxy, mina }) {
    const reconnected = new Promise((resolve) => mina.room.onReconnect.once(resolve));
    proxy.cut();
    await reconnected;
    return mina;
  },
  async "is closed for good, and she comes back with her token"({ proxy, guest, mina, theo }) {
    mina.room.reconnection.enabled = false;
    proxy.cut();
    await theo.until((state) => !state.seats[0].connected);
    return enter(server, "joinById", mina.code, {}, guest);
  },
  async "is silently black-holed, which the server notices"({ proxy, guest, mina, theo }) {
    proxy.blackHole();
    await theo.until((state) => !state.seats[0].connected, 10_000);
    return enter(server, "joinById", mina.code, {}, guest);
  },
  async "is black-holed, and she is back before the server notices"({ proxy, guest, mina }) {
    proxy.blackHole();
    return enter(server, "joinById", mina.code, {}, guest);
  },
  async "is still open when her new one joins, and is told why it ends"({ guest, mina }) {
    const again = await enter(server, "joinById", mina.code, {}, guest);
    expect(await mina.until(() => mina.closeCode)).toBe(CLOSE_CODES.seatMoved);
    return again;
  },
};

// One test for all the cases at once, because most of its time is spent waiting.
test("in each game, however a player's connection is cut, she gets her seat back and the game ends rightly", async () => {
  const cases = GAMES.flatMap((game) => Object.entries(CUTS).map(([how, cut]) => ({ game, how, cut })));
  const playThrough = async ({ game, how, cut }) => {
    const table = await throughProxy(game.id, SHORT_GAME[game.id]);
    const stopMina = table.mina.autoplay(createRandom(how, "mina"));
    const stopTheo = table.theo.autoplay(createRandom(how, "theo"));
    await table.theo.until((state) => state.version >= 3);
    stopMina();
    stopTheo();
    const mina = await cut(table);
    await mina.until((state) => state.seats[0].connected && mina.seat === 0);
    mina.autoplay(createRandom(how, "mina again"));
    table.theo.autoplay(createRandom(how, "theo again"));
    await Promise.all([mina.inPhase("over", 40_000), table.theo.inPhase("over", 40_000)]);

    const { body: record } = await api(server, "GET", `/api/matches/${mina.state.matchId}`);
    const { state } = replayRecord(record).at(-1).match;
    expect(mina.view, `${game.id}: her connection ${how}`).toMatchObject(viewOf(game, state, 0));
    expect(table.theo.state.winner).toBe(state.winner);
    expect(record.actions.filter(({ type }) => type === "timeout")).toEqual([]);
    table.proxy.close();
  };
  await Promise.all(cases.map(playThrough));
});

describe("a drop", () => {
  test("moves and claims that the SDK buffered never act on a later table", async () => {
    server.secrets.push(numbaSecret(2, [false, false]));
    const { proxy, mina, theo } = await throughProxy("numba", { number: 5, first: 1 });
    theo.move({ type: "flip" });
    await mina.until((state) => state.version === 2);
    const dropped = new Promise((resolve) => mina.room.onDrop.once(resolve));
    proxy.refuse(true);
    proxy.cut();
    await dropped;
    mina.claim(300);
    mina.move({ type: "flip" });
    theo.send("resign");
    await theo.inPhase("over");
    theo.send("rematch");
    await theo.until((state) => state.phase === "playing" && state.turn === 0);
    proxy.refuse(false);
    await mina.until(() => mina.received("refused").length === 2);
    expect(mina.received("refused").map(({ code }) => code)).toEqual(["stale", "stale"]);
    expect(mina.state.board.piles.map(({ hand }) => hand)).toEqual([30, 30]);
    proxy.close();
  });

  test("a player without a token comes back by the SDK's reconnection token", async () => {
    const [mina, theo] = await startTable(server, "bananya", 2);
    const { cards } = mina.state.board.hands[0];
    mina.abandon();
    await theo.until((state) => !state.seats[0].connected);
    const back = new Player(await server.colyseus.sdk.reconnect(mina.room.reconnectionToken));
    await back.until(() => back.seat === 0 && back.state.board.hands[0].cards?.length === 7);
    expect(back.state.board.hands[0].cards).toEqual(cards);
  });

  test("in the middle of a join does no harm", async () => {
    const { code } = await enter(server, "create", "numba", { private: true });
    const { body } = await api(server, "POST", `/matchmake/joinById/${code}`, { body: {} });
    const socket = new WebSocket(
      `${server.url.replace("http", "ws")}/${body.processId}/${code}?sessionId=${body.sessionId}`,
    );
    await new Promise((resolve) => socket.addEventListener("message", resolve));
    socket.close();
    await expect.poll(() => server.colyseus.getRoomById(code).state.seats.length).toBe(1);
  });
});

describe("a seat", () => {
  test("cannot be taken with a session id, a player id or a name", async () => {
    const guest = await newGuest(server, "Mina");
    const [mina, theo] = await startTable(server, "bananya", 2, {}, [guest]);
    mina.abandon();
    await theo.until((state) => !state.seats[0].connected);
    const { sessionId, playerId } = theo.state.seats[0];
    const { code } = mina;
    const stranger = new Client(server.url);
    const attempts = await Promise.allSettled([
      enter(server, "joinById", code, { name: "Mina" }),
      enter(server, "joinById", code, { sessionId, playerId }),
      enter(server, "joinById", code, {}, { token: playerId }),
      enter(server, "joinById", code, {}, { token: sessionId }),
      stranger.reconnect(`${code}:${sessionId}`),
      stranger.consumeSeatReservation({ name: "bananya", roomId: code, processId: "any", sessionId }),
    ]);
    expect(attempts.map(({ status }) => status)).toEqual(attempts.map(() => "rejected"));
    expect((await enter(server, "joinById", code, {}, guest)).seat).toBe(0);
  });

  test("is not taken back by the old connection's reconnection, or by an old page that rejoins by itself", async () => {
    const guest = await newGuest(server, "Mina");
    const [old, theo] = await startTable(server, "numba", 2, {}, [guest]);
    old.abandon();
    await theo.until((state) => !state.seats[0].connected);
    const fresh = await enter(server, "joinById", old.code, { page: "laptop" }, guest);
    await expect(server.colyseus.sdk.reconnect(old.room.reconnectionToken)).rejects.toThrow();
    await expect(enter(server, "joinById", old.code, { page: "phone", rejoining: true }, guest)).rejects.toMatchObject({
      code: 412,
    });
    await fresh.roundTrip();
    expect([fresh.seat, fresh.state.seats[0].connected]).toEqual([0, true]);
  });

  test("goes to a bot when its player leaves for good, and the others play on", async () => {
    const [mina, theo] = await startTable(server, "numba", 2, { cardsEach: 3 });
    await mina.room.leave();
    await theo.until((state) => state.seats[0].bot);
    theo.autoplay(createRandom("alone", "theo"));
    await theo.inPhase("over");
    expect([0, 1]).toContain(theo.state.winner);
  });

  test("is given back by that bot if its guest returns after all", async () => {
    const guest = await newGuest(server, "Theo");
    const [mina, theo] = await startTable(server, "bananya", 2, {}, [undefined, guest]);
    await theo.room.leave();
    await mina.until((state) => state.seats[1].bot);
    const back = await enter(server, "joinById", mina.code, {}, guest);
    expect(back.state.seats[back.seat]).toMatchObject({ name: "Theo", bot: false });
  });
});
