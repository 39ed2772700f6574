import { setTimeout as sleep } from "node:timers/promises";
import { FEATURES } from "../../server/app/features.ts";
import { SHAPES } from "../../server/daily/deal.ts";
import { dailyRace } from "../../server/daily/index.ts";
import { saveScore, takeRun } from "../../server/daily/queries.ts";
import { raiseFlag } from "../../server/ranked/ratings.ts";
import { DAILY_ROOM } from "../../shared/daily.ts";
import { sight } from "../../shared/games/numba/view.ts";
import { enter } from "./players.ts";

/** The server's features, with a daily race whose cards hurry past and whose hits wait for a slow machine. */
export function hurriedFeatures(timing = {}) {
  const hurried = dailyRace(raiseFlag, { countdownMs: 0, restMs: 10, cardMs: 5, hitMs: 60_000, ...timing });
  return FEATURES.map((feature) => (feature.rooms?.()[DAILY_ROOM] ? hurried : feature));
}

/** Sets the date, which then runs on. Returns the function that sets it back. */
export function moveDateTo(time) {
  const { now } = Date;
  const aheadMs = Date.parse(time) - now();
  Date.now = () => now() + aheadMs;
  return () => Object.assign(Date, { now });
}

export const progressOf = (player) => player.received("progress").at(-1);

export async function joinRace(via, guest, options = {}) {
  const player = await enter(via, "joinOrCreate", DAILY_ROOM, options, guest);
  await player.until(() => progressOf(player));
  return player;
}

export const untilHit = (player) =>
  player.until(({ phase }) => phase === "playing" && sight(player.view).claim === "right");

/** The default is slow enough for a person. */
export async function takeHits(player, count, afterMs = 270) {
  for (let taken = 0; taken < count; taken++) {
    const before = progressOf(player).hits.length;
    await untilHit(player);
    await sleep(afterMs);
    player.claim(60_000);
    await player.until(() => progressOf(player).hits.length > before);
  }
}

export function scoreOf(reactionsMs, falseClaims = 0) {
  return {
    hits: reactionsMs.map((reactionMs, index) => ({ ...SHAPES[index], reactionMs, evidence: {} })),
    falseClaims,
  };
}

/** Stores today's run as far as these reactions, as a node that has since gone would have. */
export function storeRun(store, guest, reactionsMs, falseClaims = 0) {
  return store.commit(async (db) => {
    const row = await takeRun(db, guest.id, undefined, { node_id: "gone", lease: "first" });
    await saveScore(db, row, scoreOf(reactionsMs, falseClaims), raiseFlag);
  });
}
