// Stock SDK clients behind TCP delay proxies race for real hits on a real server in another process.
import { setTimeout as sleep } from "node:timers/promises";
import { humanTimeMs } from "../../../shared/bots.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { createRandom } from "../../../shared/random.ts";
import { enter } from "../../support/players.ts";
import { startProxy } from "../../support/proxy.ts";

export const ROUND_TRIPS_MS = [10, 50, 120, 250];
/** Two reactions this far apart have a clear order. */
export const CLEAR_GAP_MS = 20;
const MEDIAN_REACTION_MS = 450;
const TABLES = 12;
const STAGGER_MS = 500;

/** Each direction adds half of the round trip, and up to `jitterMs` more. */
export function startLinks(port, jitterMs) {
  const random = createRandom("fairness", "jitter");
  return Promise.all(ROUND_TRIPS_MS.map((ms) => startProxy(port, () => ms / 2 + jitterMs * random.fraction())));
}

export async function seatCasually(links) {
  const options = { private: true, seats: links.length, pace: "instant", turnSeconds: 0, number: 5 };
  const players = [await enter(links[0], "create", "numba", options)];
  for (const link of links.slice(1)) players.push(await enter(link, "joinById", players[0].code));
  // Long enough for the opening burst of pings.
  await sleep(1000);
  players[0].send("start");
  return players;
}

export const isHit = ({ view }) => numba.claims.sight(view).claim === "right";

/** Resolves with the player's first claim that a verdict tells of from now on, or with nothing if it is refused. */
export async function nextClaimOf(player, seat = player.seat, waitMs = undefined) {
  const [claims, refusals] = [player.claims.length, player.received("refused").length];
  const find = () => player.claims.slice(claims).find((claim) => claim.seat === seat);
  await player.until(() => find() || player.received("refused").length > refusals, waitMs);
  return find();
}

/** One race for the hit of `version`. Each player presses their scripted time after the card reaches them. */
async function race(players, version, random, press) {
  const [near] = players;
  const shoutsBefore = near.received("shout").length;
  const from = performance.now();
  const presses = await Promise.all(
    players.map(async (player) => {
      const scriptedMs = humanTimeMs(MEDIAN_REACTION_MS, random);
      const seenAt = await player.until(() => player.seenAt.get(version));
      await sleep(Math.max(0, seenAt + scriptedMs - performance.now()));
      const pressedAt = performance.now();
      const reactionMs = pressedAt - seenAt;
      press(player, reactionMs, version);
      const claim = await nextClaimOf(player);
      return {
        reactionMs,
        waitMs: performance.now() - pressedAt,
        creditedMs: claim?.reactionMs,
        outcome: claim?.outcome,
      };
    }),
  );
  await near.roundTrip();
  return {
    presses,
    from,
    to: performance.now(),
    winner: presses.findIndex(({ outcome }) => outcome === "won"),
    // A shout is sent as its claim arrives.
    firstToArrive: near.received("shout")[shoutsBefore].seat,
  };
}

/** Plays until no more are wanted, or until someone runs low on cards and could not stay in every race. */
async function playTable(players, random, press, contests, wantsMore) {
  const [near] = players;
  for (const player of players) {
    player.seenAt = new Map();
    player.onChange(
      () => player.seenAt.has(player.state.version) || player.seenAt.set(player.state.version, performance.now()),
    );
  }
  await near.inPhase("playing");
  while (wantsMore() && near.state.board.piles.every(({ hand }) => hand > 1)) {
    const { version, turn } = near.state;
    if (isHit(near)) {
      contests.push(await race(players, version, random, press));
    } else {
      await players[turn].until((state) => state.version === version);
      players[turn].move({ type: "flip" });
      await near.until((state) => state.version > version);
    }
  }
  await Promise.all(players.map((player) => player.room.leave()));
}

/**
 * `wanted` is a number of contests, or a function that says whether to go on. `seat()` resolves with a new table's
 * players, in seat order. `press(player, reactionMs, version)` makes a claim.
 */
export async function gatherRaces(wanted, seat, press) {
  const contests = [];
  const wantsMore = typeof wanted === "number" ? () => contests.length < wanted : wanted;
  await Promise.all(
    range(TABLES).map(async (table) => {
      const random = createRandom("fairness", `reactions ${table}`);
      // The proxies share this process, so 48 clients joining at once would add delay of their own to every link.
      await sleep(table * STAGGER_MS);
      while (wantsMore()) await playTable(await seat(), random, press, contests, wantsMore);
    }),
  );
  return contests;
}

export function share(contests, isCounted) {
  const count = contests.filter(isCounted).length;
  return `${((100 * count) / contests.length).toFixed(1)}% (${count} of ${contests.length})`;
}

export function byReaction({ presses }) {
  return presses.map(({ reactionMs }, seat) => ({ seat, reactionMs })).sort((a, b) => a.reactionMs - b.reactionMs);
}

export function isClear(contest) {
  const [first, second] = byReaction(contest);
  return second.reactionMs - first.reactionMs >= CLEAR_GAP_MS;
}

export function isWonByQuickest(contest) {
  return contest.winner === byReaction(contest)[0].seat;
}
