import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "../../server/platform/ids.ts";
import { findGame } from "../../shared/games/index.ts";
import { range, sum } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { enter } from "./players.ts";
import { api } from "./server.ts";

export const QUICK_RACE = { game: "numba", seconds: 600, options: { pace: "instant", hitsToWin: 3 } };

export async function newTournament(server, organiser, fields = {}) {
  const body = { name: "Class 5B", ...QUICK_RACE, ...fields };
  const { status, body: answer } = await api(server, "POST", "/api/tournaments", { body, token: organiser.token });
  if (status !== 200) throw new Error(`${status}: ${answer.message}`);
  return answer;
}

export async function reportOf(server, code, guest = undefined) {
  return (await api(server, "GET", `/api/tournaments/${code}`, { token: guest?.token })).body;
}

/** Entrants who have no guests, for a tournament that has no room yet. */
export function storeEntrants(server, code, count) {
  const details = JSON.stringify({ wish: "between", rivals: [] });
  const row = { code, face: "tabby", removed: 0, points: 0, matches: 0, wins: 0, details };
  const rows = range(count).map((ordinal) => ({ ...row, player_id: newId(), ordinal, name: `Player ${ordinal}` }));
  return server.services.store.commit((db) => db.insertInto("tournament_players").values(rows).execute());
}

/** The latest `standings` that a socket in a tournament's room was sent. */
export const newsOf = (player) => player.received("standings").at(-1);

/** Every row that the socket's `roster` messages add up to, by player id. */
export function rosterOf(player) {
  const all = {};
  for (const { rows, gone } of player.received("roster")) {
    for (const row of rows) all[row.playerId] = row;
    for (const playerId of gone) delete all[playerId];
  }
  return all;
}

/** Joins again and again, as a page does, until it is in or `isWanted` is false. A refusal is final. */
export async function insist(via, code, options, guest, isWanted) {
  while (isWanted()) {
    const player = await enter(via, "joinById", code, options, guest).catch((error) => error);
    if (player.room) {
      player.room.reconnection.enabled = false;
      return player;
    }
    if (player.code >= 400 && player.code < 500) return undefined;
    await sleep(250);
  }
  return undefined;
}

const untilClosed = (player, isDone = () => false) =>
  player.until((state) => player.closeCode !== undefined || isDone(state), 600_000);

/** Flips, and shouts `reactionMs()` after each hit reaches it. */
function race(player, reactionMs) {
  const { claims, legalMoves } = findGame("numba");
  let answered;
  const look = () => {
    const { phase, version } = player.state;
    if (phase !== "playing") answered = undefined;
    if (phase !== "playing" || answered === version) return;
    answered = version;
    if (claims.sight(player.view).claim !== "right") {
      if (legalMoves(player.view).length > 0) player.move({ type: "flip" });
      return;
    }
    const from = performance.now();
    setTimeout(() => {
      if (player.closeCode !== undefined || player.hasLeft) return;
      player.claim(performance.now() - from, version);
    }, reactionMs());
  };
  player.onChange(look);
  look();
}

/** A program that enters a Numba tournament and plays it out, through any drop or restart. */
export class Competitor {
  /** Each time that it was in the room and ready, without a table: `{from, to}`. */
  waits = [];
  /** The ids of the matches that it was dealt into. */
  dealt = new Set();
  matches = 0;
  hasSat = false;
  /** The highest points that it was ever shown. */
  shownPoints = 0;
  wentBackwards = false;
  /** A person would have had to press "Play on". */
  wasRested = false;
  #isStopped = false;
  #sitting;
  #staysAway;

  /** A no-show asks for `noShows` matches, and goes to none of them. */
  constructor(via, code, guest, { reactionMs = 300, noShows = 0, breatherMs = 0 } = {}) {
    Object.assign(this, { via, code, guest, reactionMs, noShows, breatherMs });
    this.#staysAway = noShows > 0;
    this.random = createRandom("competitor", guest.name);
    this.finished = this.#stayIn();
  }

  stop() {
    this.#isStopped = true;
  }

  async #stayIn() {
    for (;;) {
      const room = await insist(this.via, this.code, {}, this.guest, () => !this.#isStopped);
      if (!room) return;
      this.room = room;
      room.onChange(() => this.#read(room));
      this.#read(room);
      await untilClosed(room, ({ phase }) => phase === "over");
      this.#noteWait(false);
      if (room.state.phase === "over") return;
    }
  }

  #read(room) {
    for (const { type, payload } of room.messages.splice(0)) {
      if (type === "matched") this.#sitDown(payload.code);
      if (type !== "standings") continue;
      const { status, points } = payload.me;
      this.wentBackwards ||= points < this.shownPoints;
      this.shownPoints = points;
      this.wasRested ||= status === "resting";
      this.matches = payload.me.matches;
      room.isSeating = status === "ready" && payload.remainingMs > 0;
      const wantsMatch = status === "between" || (status === "resting" && (!this.#staysAway || this.noShows > 0));
      if (wantsMatch && room.status !== status) setTimeout(() => this.#sendReady(room), this.breatherMs);
      room.status = status;
    }
    this.#noteWait(room.isSeating && room.state.phase === "playing" && room.closeCode === undefined);
  }

  #sendReady(room) {
    if (room.closeCode === undefined) room.send("ready");
  }

  #noteWait(isWaiting) {
    const last = this.waits.at(-1);
    if (isWaiting && (!last || last.to)) this.waits.push({ from: performance.now() });
    if (!isWaiting && last) last.to ??= performance.now();
  }

  async #sitDown(table) {
    if (this.#sitting === table) return;
    this.#sitting = table;
    if (this.#staysAway) {
      this.noShows--;
      return;
    }
    const isWanted = () => this.#sitting === table && !this.#isStopped;
    for (;;) {
      const player = await insist(this.via, table, {}, this.guest, isWanted);
      if (!player) return;
      this.hasSat = true;
      race(player, () => this.reactionMs * (0.9 + 0.2 * this.random.fraction()));
      await untilClosed(player, ({ phase }) => phase === "over");
      if (player.state.dealt) this.dealt.add(player.state.matchId);
      if (player.state.phase !== "over") continue;
      player.hasLeft = true;
      if (player.closeCode === undefined) player.room.leave();
      return;
    }
  }
}

/** The most time, within one wait, during which anyone else waited too. */
export function longestSharedWaitMs(competitors) {
  const waits = competitors.flatMap(({ waits }) => waits).sort((a, b) => a.from - b.from);
  function sharedMs(own) {
    let [total, countedTo] = [0, own.from];
    for (const { from, to } of waits.filter((other) => other !== own)) {
      const end = Math.min(to, own.to);
      total += Math.max(0, end - Math.max(from, countedTo));
      countedTo = Math.max(countedTo, end);
    }
    return total;
  }
  return Math.max(0, ...waits.map(sharedMs));
}

function ranksOf(values) {
  return values.map((own) => sum(values.map((other) => (other < own ? 1 : other === own ? 0.5 : 0))));
}

/** Spearman's, where ties share their mean rank. */
export function rankCorrelation(first, second) {
  const [a, b] = [first, second].map((values) => ranksOf(values).map((rank) => rank - values.length / 2));
  const product = (x, y) => sum(x.map((value, index) => value * y[index]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

/** A tournament in which the first guest, who also organises it, resigns their one match. It is left running. */
export async function playOneMatch(via, guests, fields = {}) {
  const { code } = await newTournament(via, guests[0], fields);
  const entrants = await Promise.all(guests.map((guest) => enter(via, "joinById", code, {}, guest)));
  for (const entrant of entrants) entrant.send("ready");
  entrants[0].send("start");
  const { code: table } = await entrants[0].until(() => entrants[0].received("matched")[0]);
  const [loser] = await Promise.all(guests.map((guest) => enter(via, "joinById", table, {}, guest)));
  await loser.inPhase("playing");
  loser.send("resign");
  await entrants[0].until(() => newsOf(entrants[0]).me.matches === 1);
  return { code, entrants };
}
