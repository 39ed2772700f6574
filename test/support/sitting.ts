import { expect, vi } from "vitest";
import { viewOf } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import { createRandom } from "../../shared/random.ts";
import { replayRecord } from "../../shared/record.ts";
import { enter, SHORT_GAME, withoutEmptyLists } from "./players.ts";
import { api, newGuest } from "./server.ts";

const PATIENCE = { timeout: 40_000, interval: 200 };

/** Two guests at one table. It remembers every view that either of them is shown, over all their connections. */
export class Sitting {
  players = [];
  #seen = [];
  #stops = [];

  /** The host comes through the first of `vias`, and the other player through the second. */
  static async begin(
    gameId,
    vias,
    options = { private: true, pace: "instant", turnSeconds: 0, ...SHORT_GAME[gameId] },
  ) {
    const guests = [await newGuest(vias[0], "Mina"), await newGuest(vias[1], "Theo")];
    const host = await enter(vias[0], "create", gameId, { seats: 2, ...options }, guests[0]);
    const sitting = new Sitting(findGame(gameId), host.code, guests);
    sitting.#seat([host, await enter(vias[1], "joinById", host.code, {}, guests[1])]);
    if (options.private) host.send("start");
    await Promise.all(sitting.players.map((player) => player.inPhase("playing")));
    return sitting;
  }

  constructor(game, code, guests) {
    Object.assign(this, { game, code, guests });
  }

  get version() {
    return Math.max(...this.#seen.map(({ version }) => version));
  }

  /** Plays on until told to hold. */
  play() {
    this.hold();
    this.#stops = this.players.map((player, seat) => player.autoplay(createRandom(this.code, `${seat}`)));
  }

  hold() {
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** Makes the next move, whoever's it is, without waiting for it to be shown. */
  sendMove() {
    const player = this.players.find(({ seat, state }) => state.turn === seat && state.version === this.version);
    player.move(this.game.timeoutMove(player.view));
  }

  async advance(moves) {
    for (let made = 0; made < moves; made++) {
      const { version } = this;
      this.sendMove();
      await Promise.all(this.players.map((player) => player.until((state) => state.version > version)));
    }
  }

  /** Asks again for as long as the answer is a 5xx, as the page does. */
  async rejoin(via) {
    this.hold();
    const back = await Promise.all(
      this.guests.map((guest) =>
        vi.waitUntil(
          () =>
            enter(via, "joinById", this.code, {}, guest).catch((error) => {
              if (error.code < 500) throw error;
            }),
          PATIENCE,
        ),
      ),
    );
    const { version } = this;
    expect(back.map(({ seat }) => seat)).toEqual([0, 1]);
    for (const { state } of back) expect(state.version).toBeGreaterThanOrEqual(version);
    this.#seat(back);
  }

  /** The stored match must have the winner that both saw, and hold every view that either was ever shown. */
  async expectRightEnding(via) {
    await Promise.all(this.players.map((player) => player.inPhase("over", 60_000)));
    const { body: record } = await api(via, "GET", `/api/matches/${this.players[0].state.matchId}`);
    expect(this.players.map(({ state }) => state.winner)).toEqual([record.winner, record.winner]);
    const history = replayRecord(record);
    expect(this.version).toBe(history.length);
    for (const { version, view } of this.#seen) {
      const stored = viewOf(this.game, history[version - 1].match.state, view.viewer);
      expect(withoutEmptyLists(view)).toEqual(withoutEmptyLists(stored));
    }
  }

  #seat(players) {
    this.players = players;
    for (const player of players) {
      const { seat } = player;
      const remember = () => {
        const { dealt, version } = player.state;
        if (dealt && player.seat === seat) this.#seen.push({ version, view: player.view });
      };
      player.onChange(remember);
      remember();
    }
  }
}
