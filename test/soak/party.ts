import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "../../shared/random.ts";
import { enter } from "../support/players.ts";

/** A few people at one address, who come for one visit. It counts what they do, and takes them away afterwards. */
export class Party {
  #clients = [];
  #stops = [];

  constructor(server, number, seed, tally) {
    this.random = createRandom(seed, `party:${number}`);
    this.tally = tally;
    // An address of their own keeps them within the limits, and shows a leak in what is kept for each address.
    const address = `2001:db8:${(number >> 16).toString(16)}:${(number & 0xffff).toString(16)}::1`;
    this.via = { url: server.url, headers: { "X-Forwarded-For": address } };
  }

  count(what) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  async request(method, path, { token } = {}, body = undefined) {
    const headers = { ...this.via.headers, ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(this.via.url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  }

  newGuest() {
    return this.request("POST", "/api/guests");
  }

  async enter(method, target, options = {}, guest = undefined) {
    const client = Object.assign(await enter(this.via, method, target, options, guest), { guest });
    this.#clients.push(client);
    this.count(options.watch ? "watchers" : "joins");
    return client;
  }

  /** Takes a seat, and plays whenever there is something to do. */
  async sit(method, target, options = {}, guest = undefined) {
    const player = await this.enter(method, target, options, guest);
    this.#stops.push(player.autoplay(this.random, { delayMs: 25 }));
    return player;
  }

  /** Until the table has moved on by up to `actions`, or the match is over. */
  playOn(player, actions) {
    const until = player.state.version + 1 + this.random.below(actions);
    return player.until(({ version, phase }) => version >= until || phase === "over", 60_000);
  }

  /** The socket dies, and the SDK gets it back. */
  async reconnect(player) {
    const back = new Promise((resolve) => player.room.onReconnect.once(resolve));
    const gaveUp = sleep(20_000, "gave up", { ref: false });
    player.room.connection.close();
    if ((await Promise.race([back, gaveUp])) === "gave up") throw new Error("The SDK did not reconnect");
    await player.roundTrip();
    this.count("reconnections");
    return player;
  }

  /** The tab is closed, or left open, and the guest comes back in another. */
  async rejoin(player) {
    if (this.random.below(2) === 0) player.abandon();
    this.count("rejoins");
    return this.sit("joinById", player.code, {}, player.guest);
  }

  /** Each says goodbye or vanishes. */
  async disperse() {
    for (const stop of this.#stops) stop();
    for (const client of this.#clients) {
      if (client.room.connection.isOpen && this.random.below(2) === 0) {
        client.room.reconnection.enabled = false;
        await client.room.leave();
      } else {
        client.abandon();
      }
      // The test player keeps all that it was sent.
      client.frames.length = client.messages.length = 0;
    }
  }
}
