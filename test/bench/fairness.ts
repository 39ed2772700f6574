// Four stock SDK clients behind TCP delay proxies race for real hits on a real server in another process.
import { setTimeout as sleep } from "node:timers/promises";
import { humanTimeMs } from "../../shared/bots.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { range } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { enter } from "../support/players.ts";
import { startProxy } from "../support/proxy.ts";
import { startCrowd } from "./parts/crowd.ts";
import { HARDWARE, printTarget } from "./parts/figures.ts";
import { startNyumba } from "./parts/probed-server.ts";

const ROUND_TRIPS_MS = [10, 50, 120, 250];
const JITTER_MS = 10;
const MEDIAN_REACTION_MS = 450;
const CLEAR_GAP_MS = 20;
const TABLES = 12;
const STAGGER_MS = 500;
const CONTESTS = 400;
const CHEATING_CONTESTS = 100;
const OTHER_TABLES = 1000;

/** Each direction adds half of the round trip, and up to `jitterMs` more. */
function startLinks(port, jitterMs) {
  const random = createRandom("fairness", "jitter");
  return Promise.all(ROUND_TRIPS_MS.map((ms) => startProxy(port, () => ms / 2 + jitterMs * random.fraction())));
}

async function seatFour(links) {
  const options = { private: true, seats: 4, pace: "instant", turnSeconds: 0, number: 5 };
  const players = [await enter(links[0], "create", "numba", options)];
  for (const link of links.slice(1)) players.push(await enter(link, "joinById", players[0].code));
  // Long enough for the opening burst of pings.
  await sleep(1000);
  players[0].send("start");
  return players;
}

/** One race for the hit of `version`. Each player presses their scripted time after the card reaches them. */
async function race(players, version, random, report) {
  const [near] = players;
  const [shoutsBefore, claimsBefore] = [near.received("shout").length, near.claims.length];
  const presses = await Promise.all(
    players.map(async (player) => {
      const claimsSeen = player.claims.length;
      const scriptedMs = humanTimeMs(MEDIAN_REACTION_MS, random);
      const seenAt = await player.until(() => player.seenAt.get(version));
      await sleep(Math.max(0, seenAt + scriptedMs - performance.now()));
      const pressedAt = performance.now();
      const reactionMs = pressedAt - seenAt;
      player.claim(report(reactionMs), version);
      await player.until(() => player.claims.slice(claimsSeen).some(({ seat }) => seat === player.seat));
      return { reactionMs, waitMs: performance.now() - pressedAt };
    }),
  );
  await Promise.all(players.map((player) => player.until(() => player.claims.length === claimsBefore + 4)));
  const claims = near.claims.slice(claimsBefore);
  return {
    presses: presses.map((press, seat) => ({
      ...press,
      creditedMs: claims.find((claim) => claim.seat === seat).reactionMs,
    })),
    winner: claims.find(({ outcome }) => outcome === "won").seat,
    // A shout is sent as its claim arrives.
    firstToArrive: near.received("shout")[shoutsBefore].seat,
  };
}

/** Plays until `contests` is full, or until someone runs low on cards and could not stay in every race. */
async function playTable(links, random, report, contests, wanted) {
  const players = await seatFour(links);
  const [near] = players;
  for (const player of players) {
    player.seenAt = new Map();
    player.onChange(
      () => player.seenAt.has(player.state.version) || player.seenAt.set(player.state.version, performance.now()),
    );
  }
  await near.inPhase("playing");
  while (contests.length < wanted && near.state.board.piles.every(({ hand }) => hand > 1)) {
    const { version, turn } = near.state;
    if (numba.claims.sight(near.view).claim === "right") {
      contests.push(await race(players, version, random, report));
    } else {
      await players[turn].until((state) => state.version === version);
      players[turn].move({ type: "flip" });
      await near.until((state) => state.version > version);
    }
  }
  await Promise.all(players.map((player) => player.room.leave()));
}

async function gather(port, jitterMs, wanted, report) {
  const links = await startLinks(port, jitterMs);
  const contests = [];
  await Promise.all(
    range(TABLES).map(async (table) => {
      const random = createRandom("fairness", `reactions ${table}`);
      // The proxies share this process, so 48 clients joining at once would add delay of their own to every link.
      await sleep(table * STAGGER_MS);
      while (contests.length < wanted) await playTable(links, random, report, contests, wanted);
    }),
  );
  for (const link of links) link.close();
  return contests;
}

function share(contests, isCounted) {
  const count = contests.filter(isCounted).length;
  return `${((100 * count) / contests.length).toFixed(1)}% (${count} of ${contests.length})`;
}

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return `median ${Math.round(sorted[sorted.length >> 1])} ms, most ${Math.round(sorted.at(-1))} ms`;
}

function byReaction({ presses }) {
  return presses.map(({ reactionMs }, seat) => ({ seat, reactionMs })).sort((a, b) => a.reactionMs - b.reactionMs);
}

function isClear(contest) {
  const [first, second] = byReaction(contest);
  return second.reactionMs - first.reactionMs >= CLEAR_GAP_MS;
}

function isWonByQuickest(contest) {
  return contest.winner === byReaction(contest)[0].seat;
}

function printOrder(title, contests) {
  const wouldHaveWon = (contest) => contest.firstToArrive === byReaction(contest)[0].seat;
  console.log(`\n${title}`);
  console.log(`  the quickest wins          ${share(contests, isWonByQuickest)}`);
  console.log(`  would have, by arrival     ${share(contests, wouldHaveWon)}`);
}

async function measure(port) {
  const honest = await gather(port, JITTER_MS, CONTESTS, (reactionMs) => reactionMs);
  printOrder(`The two quickest ${CLEAR_GAP_MS} ms or more apart (target: 99%)`, honest.filter(isClear));
  printOrder("All contests", honest);

  const cheating = await gather(port, 0, CHEATING_CONTESTS, () => 0);
  for (const [seat, roundTripMs] of ROUND_TRIPS_MS.entries()) {
    const waitsMs = honest.map(({ presses }) => presses[seat].waitMs);
    const gainsMs = cheating.map(({ presses }) => presses[seat].reactionMs - presses[seat].creditedMs);
    console.log(`\nAt ${roundTripMs} ms`);
    console.log(`  wins                       ${share(honest, ({ winner }) => winner === seat)}`);
    console.log(`  would have, by arrival     ${share(honest, ({ firstToArrive }) => firstToArrive === seat)}`);
    console.log(`  from press to verdict      ${spread(waitsMs)} (target: ${400 + roundTripMs})`);
    console.log(`  gain by reporting 0        ${spread(gainsMs)} (steady link; target: 60)`);
  }
  return (100 * honest.filter(isWonByQuickest).length) / honest.length;
}

const server = await startNyumba();
console.log(HARDWARE);
console.log(`Round trips of ${ROUND_TRIPS_MS.join(", ")} ms, with 0 to ${JITTER_MS} ms of jitter each way`);
console.log("\nON AN IDLE SERVER");
const idlePercent = await measure(server.port);

console.log(`\nWITH ${OTHER_TABLES} OTHER TABLES PLAYING`);
const crowd = await startCrowd(server.url, OTHER_TABLES);
const busyPercent = await measure(server.port);
console.log(`\nThe other tables made ${Math.round(await crowd.stop())} actions a second.`);
printTarget("Points that the quickest lose on a busy server", idlePercent - busyPercent, 1);
await server.kill("SIGKILL");
process.exit();
