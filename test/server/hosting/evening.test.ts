import { expect, test } from "vitest";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { enter, NAMES, startTable } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();

const guestsOf = (count) => Promise.all(NAMES.slice(0, count).map((name) => newGuest(server, name)));
const stop = ({ code }) => server.colyseus.getRoomById(code).table.change(({ play }) => play.stopForTime());
const inPhase = (players, phase) => Promise.all(players.map((player) => player.inPhase(phase)));

test("after a change of game everyone can join again the moment that their socket closes", async () => {
  const guests = await guestsOf(2);
  const [host, theo] = await startTable(server, "numba", 2, {}, guests);
  const watcher = await enter(server, "joinById", host.code, { watch: true });
  host.send("resign");
  const { matchId, version } = await host.until((state) => state.phase === "over" && state);
  expect([host.state.game, host.state.places]).toEqual(["numba", [2, 1]]);

  host.send("configure", { game: "bananya" });
  const followed = await Promise.all(
    [host, theo, watcher].map(async (player, index) => {
      await player.until(() => player.closeCode);
      expect([player.closeCode, player.received("gameChanged")]).toEqual([4001, [{ game: "bananya" }]]);
      // No patch showed the new game's options beside the old one's board.
      expect(player.state.phase).toBe("over");
      return enter(server, "joinById", host.code, { watch: !guests[index] }, guests[index]);
    }),
  );
  for (const { room, state } of followed) {
    expect(room.name).toBe("bananya");
    expect(state).toMatchObject({
      game: "bananya",
      phase: "waiting",
      version,
      places: [],
      seats: [{ wins: 0 }, { wins: 1 }],
    });
  }
  followed[0].send("start");
  await inPhase(followed, "playing");
  expect(followed[1].state.board.hands[1].cards).toHaveLength(7);

  const record = await api(server, "GET", `/api/matches/${matchId}`);
  expect([record.body.places, verifyMatch(JSON.stringify(record.body)).match.places]).toEqual([
    [2, 1],
    [2, 1],
  ]);
});

test("the places of a match that was stored without them are worked out once, and kept", async () => {
  const [host] = await startTable(server, "numba", 2);
  host.send("resign");
  await host.inPhase("over");
  const { db } = server.services.store;
  const { matchId } = host.state;
  await db.updateTable("matches").set({ places: null }).where("id", "=", matchId).execute();
  expect((await api(server, "GET", `/api/matches/${matchId}`)).body.places).toEqual([2, 1]);
  const stored = db.selectFrom("matches").select("places").where("id", "=", matchId);
  await expect.poll(() => stored.executeTakeFirst()).toEqual({ places: "[2,1]" });
});

test("as seats change hands and numbers, each player is sent their own hand and no other", async () => {
  const guests = await guestsOf(4);
  const players = await startTable(server, "bananya", 3, { seats: 4 }, guests);
  const [host, theo] = players;
  const expectOwnHands = async (seats) => {
    await Promise.all(players.map((player) => player.until((state) => state.dealt && state.phase === "playing")));
    expect(players.map(({ seat }) => seat)).toEqual(seats);
    const { hands } = server.colyseus.getRoomById(host.code).table.view.play.match.state;
    for (const { seat, state } of players)
      expect(state.board.hands.map(({ cards = [] }) => cards.toSorted())).toEqual(
        hands.map((hand, owner) => (owner === seat ? hand.toSorted() : [])),
      );
  };
  const playAgain = async (between = () => {}) => {
    stop(host);
    await inPhase(players, "over");
    await between();
    host.send("start");
  };

  await playAgain(async () => {
    host.send("sitOut");
  });
  await expectOwnHands([-1, 0, 1]);
  expect(host.state).toMatchObject({ host: -1, bench: [{ name: "Mina", host: true, sessionId: host.room.sessionId }] });
  await playAgain(async () => {
    players.push(await enter(server, "joinById", host.code, { next: true }, guests[3]));
    expect(players[3].state.seats[2]).toMatchObject({ name: "Kenji", newcomer: true });
  });
  await expectOwnHands([3, 0, 1, 2]);
  await playAgain(async () => {
    theo.send("sitOut");
    await theo.roundTrip();
  });
  await expectOwnHands([2, -1, 0, 1]);
});

test("a guest who is deleted goes from the bench, and from the scores of those who have left", async () => {
  const guests = await guestsOf(3);
  const [host, theo] = await startTable(server, "numba", 2, {}, guests);
  host.send("resign");
  await theo.inPhase("over");
  await theo.room.leave();
  await host.until((state) => state.seats[1].status === "left");
  host.send("start");
  await host.inPhase("playing");
  const ama = await enter(server, "joinById", host.code, { next: true }, guests[2]);
  const rows = server.services.store.db.selectFrom("table_seats").select("status").where("table_code", "=", host.code);
  const statuses = async () => (await rows.orderBy("seat").execute()).map(({ status }) => status);
  await expect.poll(statuses).toEqual(["player", "bot", "benched", "former"]);
  const tablesOf = async ({ token }) => (await api(server, "GET", "/api/me", { token })).body.tables;
  expect([await tablesOf(guests[1]), await tablesOf(guests[2])]).toEqual([[], [{ code: host.code, game: "numba" }]]);

  for (const { token } of guests.slice(1)) await api(server, "DELETE", "/api/me", { token });
  await expect.poll(statuses).toEqual(["player", "bot"]);
  expect(await ama.until(() => ama.closeCode)).toBe(CLOSE_CODES.removed);
  expect(host.received("left")).toEqual([{ seat: 1, reason: "left" }]);
});
