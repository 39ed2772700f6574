import { Client } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { numba } from "../../../shared/games/numba/index.ts";

globalThis.WebSocket ??= WebSocket;

export const SEATS = 4;

/** One stock SDK client, which says nothing. */
export async function sitAlone(url, call, options = {}) {
  const room = await new Client(url)[call]("numba", options);
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  return room;
}

/** Four stock SDK clients at one table. Unlike the tests' players they keep nothing, so thousands fit in a process. */
export class NumbaTable {
  #look = () => {};

  constructor(rooms) {
    this.rooms = rooms;
    for (const room of rooms) {
      room.reconnection.enabled = false;
      room.onMessage("*", () => {});
      room.onStateChange(() => this.#look());
    }
  }

  /** A fast pace holds no flip back at one a second. The turn clock runs, as at any table. */
  static async seat(url, pace = "fast", clients = Array(SEATS).fill(new Client(url))) {
    const rooms = [await clients[0].create("numba", { private: true, seats: SEATS, pace, number: 5 })];
    while (rooms.length < SEATS) rooms.push(await clients[rooms.length].joinById(rooms[0].roomId));
    const table = new NumbaTable(rooms);
    await table.#allSee(({ seats }) => seats?.length === SEATS);
    return table;
  }

  start() {
    this.rooms[0].send("start");
    return this.#allSee(({ phase }) => phase === "playing");
  }

  flip() {
    return this.#act(this.rooms[0].state.turn, "move", { type: "flip" });
  }

  get isFlipNext() {
    const { phase, board } = this.rooms[0].state;
    return phase !== "over" && numba.claims.sight({ board }).claim !== "right";
  }

  /** A flip, or on a hit a claim by whoever has the fewest cards, which keeps a match going. */
  step() {
    const { phase, board } = this.rooms[0].state;
    if (phase === "over") {
      for (const room of this.rooms) room.send("rematch");
      return this.#allSee((state) => state.phase === "playing");
    }
    if (this.isFlipNext) return this.flip();
    const [poorest] = board.piles.filter(({ out }) => !out).sort((a, b) => a.hand - b.hand);
    return this.#act(board.piles.indexOf(poorest), "claim", {});
  }

  leave() {
    return Promise.all(this.rooms.map((room) => room.leave()));
  }

  #act(seat, type, fields) {
    const { version } = this.rooms[0].state;
    this.rooms[seat].send(type, { version, ...fields });
    return this.#allSee((state) => state.version > version);
  }

  #allSee(check) {
    return new Promise((resolve) => {
      this.#look = () => this.rooms.every(({ state }) => state && check(state)) && resolve();
      this.#look();
    });
  }
}
