import { describe, expect, onTestFinished, test, vi } from "vitest";
import { viewOf } from "../../../shared/game.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { createRandom } from "../../../shared/random.ts";
import { replayRecord } from "../../../shared/record.ts";
import { enter, SHORT_GAME, startTable, withoutEmptyLists } from "../../support/players.ts";
import { api, useServer } from "../../support/server.ts";

const server = useServer();
const kits = import.meta.glob("../../shared/games/*/kit.ts", { eager: true });

describe.each(GAMES)("$id", (game) => {
  test("over a whole match, players and a watcher are sent exactly their own views and events", async () => {
    server.secrets.push("11".repeat(32));
    const players = await startTable(server, game.id, 2, { bots: 1, ...SHORT_GAME[game.id] });
    const watcher = await enter(server, "joinById", players[0].code, { watch: true });
    const clients = [...players, watcher];
    const views = clients.map((client) => {
      const seen = new Map();
      client.onChange(() => seen.set(client.state.version, client.view));
      return seen;
    });
    for (const player of players) player.autoplay(createRandom("secrecy", `${player.seat}`));
    await Promise.all(clients.map((client) => client.inPhase("over", 50_000)));

    const history = replayRecord((await api(server, "GET", `/api/matches/${watcher.state.matchId}`)).body);
    for (const [index, viewer] of [0, 1, "watcher"].entries()) {
      expect(views[index].size).toBeGreaterThanOrEqual(history.length - 1);
      for (const [version, view] of views[index]) {
        expect(withoutEmptyLists(view)).toEqual(
          withoutEmptyLists(viewOf(game, history[version - 1].match.state, viewer)),
        );
      }
      const events = history.flatMap(({ events }) => events.map((event) => game.viewEvent(event, viewer)));
      expect(clients[index].received("events").flat()).toEqual(events);
    }
  });

  /** Changes all that the viewer may not know in the server's own state, and lets the room sync it anew. */
  test.each(["rival", "watcher"])("not one byte reaches a %s when only secrets change", async (role) => {
    const [mina, theo] = await startTable(server, game.id, 2);
    const client = role === "rival" ? theo : await enter(server, "joinById", mina.code, { watch: true });
    const room = server.colyseus.getRoomById(mina.code);
    const { play } = room.table.view;
    const { scrambleSecrets } = kits[`../../shared/games/${game.id}/kit.ts`];
    await Promise.all([mina.roundTrip(), client.roundTrip()]);
    const fullState = () => Buffer.from(room._serializer.getFullState(room.clients.get(client.room.sessionId)));
    const [before, frameCount, minaBefore] = [fullState(), client.frames.length, mina.state.board];

    const state = scrambleSecrets(play.match.state, client.view.viewer, createRandom("other", "deal"));
    expect(state).not.toEqual(play.match.state);
    play.match = { ...play.match, state };
    const board = vi.spyOn(game, "board");
    onTestFinished(() => board.mockRestore());
    room.table.refresh();
    // Silence proves nothing unless the room has really looked at the changed state.
    expect(board.mock.calls.some(([seen]) => seen === state)).toBe(true);
    await Promise.all([mina.roundTrip(), client.roundTrip()]);

    // A patch's opcode alone, and the answer to the ping, tell nothing.
    expect(client.frames.slice(frameCount).filter((frame) => frame.length > 1)).toEqual([]);
    expect(fullState()).toEqual(before);
    // Where a player has secrets of their own, the change did reach them.
    const hasOwnSecrets = JSON.stringify(game.board(state, 0)) !== JSON.stringify(game.board(state, "watcher"));
    expect(JSON.stringify(mina.state.board) !== JSON.stringify(minaBefore)).toBe(hasOwnSecrets);
  });
});

test("a player who has become a watcher is not sent the hand of the bot in their seat", async () => {
  const mina = await enter(server, "create", "bananya", { seats: 2 });
  const theo = await enter(server, "joinById", mina.code);
  await mina.inPhase("playing");
  expect(await theo.until(({ board }) => board.hands[1]?.cards)).toHaveLength(7);
  mina.send("resign");
  await mina.inPhase("over");
  mina.send("rematch");
  await mina.until(({ remainingMs }) => remainingMs > 0);
  // The wait itself is tested on a simulated clock.
  const room = server.colyseus.getRoomById(mina.code);
  room.table.change(({ rematch }) => Object.assign(rematch, { answersDueAt: 0 }));
  await theo.until(({ phase, version }) => phase === "playing" && version > 2);
  const { game, play } = room.table.view;
  expect(withoutEmptyLists(theo.view.board.hands)).toEqual(
    withoutEmptyLists(game.board(play.match.state, "watcher").hands),
  );
  expect([theo.seat, theo.state.watchers, theo.closeCode]).toEqual([-1, 1, undefined]);
});
