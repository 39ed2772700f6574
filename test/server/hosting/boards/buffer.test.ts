import { Encoder } from "@colyseus/schema";
import { expect, test } from "vitest";
import { MAX_PEOPLE } from "../../../../server/table/people.ts";
import { viewOf } from "../../../../shared/game.ts";
import { GAMES } from "../../../../shared/games/index.ts";
import { range } from "../../../../shared/lists.ts";
import { enter, withoutEmptyLists } from "../../../support/players.ts";
import { randomPlayout } from "../../../support/playouts.ts";
import { newGuest, useServer } from "../../../support/server.ts";

const server = useServer();
const LONGEST_NAME = "\u1100".repeat(166);

/** Of ten matches played at random, the position with the most on its board. */
function largestMatch(game) {
  const sizeOf = ({ state }) => JSON.stringify(game.board(state, "replay")).length;
  const deals = range(10).map((index) => ({ seed: `${index}`, seats: game.maxSeats, options: {} }));
  const matches = deals.flatMap((deal) => [...randomPlayout(game, deal)].map(({ before }) => before));
  return matches.map((match) => ({ match, size: sizeOf(match) })).reduce((a, b) => (b.size > a.size ? b : a)).match;
}

// Ahead of any request: this holds the event loop for longer than the server keeps an idle connection open.
const LARGEST = new Map(GAMES.map((game) => [game, largestMatch(game)]));

test.each(GAMES)(
  "a full table of $id, with a full bench and the longest names, fills under three quarters of the encoder's buffer",
  async (game) => {
    const guests = await Promise.all(range(game.maxSeats).map(() => newGuest(server, LONGEST_NAME)));
    const options = { private: true, pace: "instant", turnSeconds: 0, seats: game.maxSeats };
    const host = await enter(server, "create", game.id, options, guests[0]);
    for (const guest of guests.slice(1)) await enter(server, "joinById", host.code, {}, guest);
    host.send("start");
    await host.inPhase("playing");
    const latecomers = await Promise.all(range(MAX_PEOPLE - game.maxSeats).map(() => newGuest(server, LONGEST_NAME)));
    for (const guest of latecomers) await enter(server, "joinById", host.code, { next: true }, guest);
    const room = server.colyseus.getRoomById(host.code);
    const match = LARGEST.get(game);
    room.table.change(({ play }) => Object.assign(play, { match, lapsesAt: undefined }));
    const removed = range(100).map((index) => ({
      playerId: `${index}`.padEnd(32),
      name: LONGEST_NAME,
      face: "tabby",
      seat: -1,
      wins: 0,
      isLetBack: false,
    }));
    room.table.change(({ removals }) => Object.assign(removals, { all: removed }));

    const rejoined = await enter(server, "joinById", host.code, {}, guests.at(-1));
    const watcher = await enter(server, "joinById", host.code, { watch: true });
    for (const { view, room: joined } of [rejoined, watcher]) {
      expect(withoutEmptyLists(view)).toEqual(withoutEmptyLists(viewOf(game, match.state, view.viewer)));
      const { length } = room._serializer.getFullState(room.clients.get(joined.sessionId));
      expect(length).toBeGreaterThan(game.maxSeats * Buffer.byteLength(LONGEST_NAME));
      expect(length).toBeLessThan(Encoder.BUFFER_SIZE * 0.75);
    }
  },
);
