import { Client } from "@colyseus/sdk";
import { findGame } from "../../shared/games/index.ts";
import { createRandom } from "../../shared/random.ts";

const WAIT_MS = 20_000;
const joined = new Set();

/** A stock SDK client at a table, which keeps all that it is sent. */
export class Player {
  messages = [];
  frames = [];
  closeCode = undefined;
  #listeners = new Set();

  constructor(room) {
    this.room = room;
    room.reconnection.minUptime = 0;
    const { events } = room.connection;
    const { onmessage } = events;
    events.onmessage = (event) => {
      this.frames.push(Buffer.from(new Uint8Array(event.data)));
      onmessage(event);
    };
    room.onMessage("*", (type, payload) => this.#changed(() => this.messages.push({ type, payload })));
    room.onStateChange(() => this.#changed(() => Object.assign(this, { state: room.state.toJSON() })));
    room.onLeave((closeCode) => this.#changed(() => Object.assign(this, { closeCode })));
    joined.add(this);
  }

  get code() {
    return this.room.roomId;
  }

  get seat() {
    return this.state.seats.findIndex(({ sessionId }) => sessionId === this.room.sessionId);
  }

  get view() {
    const { turn, winner, board } = this.state;
    return { viewer: this.seat < 0 ? "watcher" : this.seat, turn, winner, board };
  }

  received(type) {
    return this.messages.filter((message) => message.type === type).map(({ payload }) => payload);
  }

  /** Every claim of every verdict so far. */
  get claims() {
    return this.received("verdict").flatMap(({ claims }) => claims);
  }

  send(type, payload) {
    this.room.send(type, payload);
  }

  move(move) {
    this.send("move", { version: this.state.version, ...move });
  }

  claim(reactionMs, version = this.state.version) {
    this.send("claim", reactionMs === undefined ? { version } : { version, reactionMs });
  }

  /** Calls back after each patch or message, until the returned function is called. */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first truthy value of `check(state)`. */
  until(check, waitMs = WAIT_MS) {
    const timeout = new Error(`Still waiting for ${check}`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const seen = { state: this.state, closeCode: this.closeCode, lastMessages: this.messages.slice(-3) };
        timeout.message += ` in ${JSON.stringify(seen)}`;
        reject(timeout);
      }, waitMs);
      const look = () => {
        const value = this.state && check(this.state);
        if (!value) return;
        clearTimeout(timer);
        stop();
        resolve(value);
      };
      const stop = this.onChange(look);
      look();
    });
  }

  inPhase(phase, waitMs = WAIT_MS) {
    return this.until((state) => state.phase === phase, waitMs);
  }

  /** Sends a message that must be refused, and returns the refusal. */
  refusal(type, payload) {
    const before = this.received("refused").length;
    this.send(type, payload);
    return this.until(() => this.received("refused")[before]);
  }

  /** Resolves once the server has dealt with everything that this client sent. */
  roundTrip() {
    return new Promise((resolve) => this.room.ping(resolve));
  }

  /** Plays as a hard bot would, from the synced state alone, at most 50 messages a second. */
  autoplay(random, { delayMs = 20, claims = true } = {}) {
    const game = findGame(this.room.name);
    const bot = game.createBot("hard", random);
    let timer;
    const act = () => {
      timer = undefined;
      if (this.state.phase !== "playing" || this.closeCode !== undefined || this.seat < 0) return;
      const isRight = game.claims?.mayClaim(this.view) && game.claims.sight(this.view).claim === "right";
      if (claims && isRight) this.claim(delayMs);
      else if (game.legalMoves(this.view).length > 0) this.move(bot.chooseMove(this.view));
    };
    const consider = () => {
      timer ??= setTimeout(act, delayMs);
    };
    const stop = this.onChange(consider);
    consider();
    return () => {
      stop();
      clearTimeout(timer);
    };
  }

  /** Closes the socket without a goodbye, as a closed tab does. */
  abandon() {
    this.room.reconnection.enabled = false;
    this.room.reconnection.maxRetries = 0;
    this.room.connection.transport.ws.terminate?.();
    this.room.connection.close();
  }

  #changed(change) {
    change();
    for (const listener of [...this.#listeners]) listener();
  }
}

/** `via` is anything with a `url`: a server or a proxy. Resolves once the first state has come. */
export async function enter(via, method, target, options = {}, guest = undefined) {
  // A guest needs a client of their own, since it keeps their token.
  const client = (!guest && via.colyseus?.sdk) || new Client(via.url, { headers: via.headers });
  if (guest) client.auth.token = guest.token;
  const room = await client[method](target, options);
  const player = new Player(room);
  // A server that dies just now sends no state, and the caller may have to join again in good time.
  room.reconnection.enabled = false;
  const closed = new Promise((resolve) => room.onLeave(resolve));
  await Promise.race([player.until(() => true), closed]);
  if (!player.state) throw new Error(`Closed with ${player.closeCode} before the first state`);
  room.reconnection.enabled = true;
  return player;
}

export const NAMES = ["Mina", "Theo", "Ama", "Kenji", "Lou"];

/** A private table at instant pace with `count` players, in seat order, dealt and playing. */
export async function startTable(server, game, count, options = {}, guests = []) {
  const tableOptions = { private: true, seats: count + (options.bots ?? 0), pace: "instant", turnSeconds: 0, first: 0 };
  const host = await enter(server, "create", game, { name: NAMES[0], ...tableOptions, ...options }, guests[0]);
  const players = [host];
  for (let seat = 1; seat < count; seat++) {
    players.push(await enter(server, "joinById", host.code, { name: NAMES[seat] }, guests[seat]));
  }
  host.send("start");
  await Promise.all(players.map((player) => player.until((state) => state.dealt)));
  return players;
}

/** Plays until the returned function is called. Only the first player claims in Numba, which keeps it short. */
export function playOneSided(players) {
  const [{ room, state, code }] = players;
  // Any quicker, and a duellist would be flagged.
  const delayMs = state.kind === "ranked" ? 300 : 20;
  const stops = players.map((player, place) =>
    player.autoplay(createRandom(code, `${place}`), { delayMs, claims: place === 0 || room.name !== "numba" }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}

export async function leaveAll() {
  for (const player of joined) player.abandon();
  joined.clear();
}

/** Options that keep a match short, for the games that have any. */
export const SHORT_GAME = { numba: { cardsEach: 6 } };

/** A schema sends an empty list where a view has none. */
export function withoutEmptyLists(value) {
  return JSON.parse(
    JSON.stringify(value, (_key, item) => (Array.isArray(item) && item.length === 0 ? undefined : item)),
  );
}
