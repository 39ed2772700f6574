// Tables of four bare sockets, which speak a server's protocol but decode no state. A stock client takes more CPU
// than its server, so with those it would be the clients that filled their core.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Protocol } from "@colyseus/core";
import { pack } from "msgpackr";
import { WebSocket } from "ws";
import { SEATS } from "./numba-table.ts";

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

/** Numbers the flips, and resolves each with true once every seat has been shown it, or with false if it is refused. */
class Flips {
  #count = 0;
  #unseen = 0;
  #resolve = () => {};

  constructor(send) {
    this.send = send;
  }

  next() {
    this.#unseen = SEATS;
    this.send(this.#count % SEATS, this.#count);
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  shown() {
    if (--this.#unseen > 0) return;
    this.#count++;
    this.#resolve(true);
  }

  refused() {
    this.#resolve(false);
  }
}

function roomData(type, payload) {
  return Buffer.concat([Buffer.of(Protocol.ROOM_DATA), pack(type), pack(payload)]);
}

const [EVENTS, REFUSED] = ["events", "refused"].map((type) => roomData(type, {}).subarray(0, type.length + 2));
const startsWith = (frame, head) => frame.length >= head.length && head.compare(frame, 0, head.length) === 0;

/** A race never runs out of cards. The turn clock runs, and is long enough to outlast the seating of more tables. */
const RACE = { private: true, seats: SEATS, pace: "instant", number: 5, hitsToWin: 20, first: 0, turnSeconds: 60 };

async function seatAtNyumba(url) {
  const sockets = [];
  const flips = new Flips((seat, count) => sockets[seat].send(roomData("move", { version: count + 1, type: "flip" })));
  let seat;
  while (sockets.length < SEATS) {
    seat = await (seat
      ? post(`${url}/matchmake/joinById/${seat.roomId}`, {})
      : post(`${url}/matchmake/create/numba`, RACE));
    const socket = new WebSocket(`${url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
    sockets.push(socket);
    await once(socket, "message");
    socket.send(Buffer.of(Protocol.JOIN_ROOM));
    await once(socket, "message");
    let hasEvents = false;
    socket.on("message", (frame) => {
      if (hasEvents && frame[0] === Protocol.ROOM_STATE_PATCH) flips.shown();
      hasEvents = startsWith(frame, EVENTS);
      if (startsWith(frame, REFUSED)) flips.refused();
    });
  }
  sockets[0].send(roomData("start", {}));
  // Until the cards are dealt.
  do await sleep(10);
  while (!(await flips.next()));
  return flips;
}

async function seatAtBoardgameIo(url) {
  const { matchID } = await post(`${url}/games/numba/create`, { numPlayers: SEATS });
  const seats = [];
  const flips = new Flips((seat, stateId) => {
    const { emit, playerID, credentials } = seats[seat];
    const action = { type: "MAKE_MOVE", payload: { type: "flip", args: [], playerID, credentials } };
    emit("update", action, stateId, matchID, playerID);
  });
  while (seats.length < SEATS) {
    const joined = await post(`${url}/games/numba/${matchID}/join`, { playerName: "Mina" });
    const { playerID, playerCredentials: credentials } = joined;
    // Engine.IO's packets are 0 to open, 2 and 3 to ping and pong, and 4 for Socket.IO's: 0 to connect, 2 for an event.
    const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => socket.send(`42/numba,${JSON.stringify(event)}`);
    await once(socket, "message");
    socket.send("40/numba,");
    await once(socket, "message");
    emit("sync", matchID, playerID, credentials, SEATS);
    await once(socket, "message");
    socket.on("message", (frame) => {
      const head = frame.toString("latin1", 0, 18);
      if (head === "2") socket.send("3");
      if (head === '42/numba,["update"') flips.shown();
    });
    seats.push({ emit, playerID, credentials });
  }
  await flips.next();
  return flips;
}

/** Each fills a table and makes its first flip. */
export const LIGHT_TABLES = { Nyumba: seatAtNyumba, "boardgame.io": seatAtBoardgameIo };
