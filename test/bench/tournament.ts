// What a player costs in a tournament of 500 against one of 50, and who wins the shout while the 500 are being seated.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../shared/lists.ts";
import { startField } from "./parts/field.ts";
import { HARDWARE, printRuns, printTarget } from "./parts/figures.ts";
import { startNyumba } from "./parts/probed-server.ts";
import {
  byReaction,
  gatherRaces,
  isClear,
  isWonByQuickest,
  ROUND_TRIPS_MS,
  seatCasually,
  share,
  startLinks,
} from "./parts/races.ts";

const [SMALL, LARGE] = [50, 500];
const PLAYED_MS = 45_000;
const IDLE_MS = 3000;
const SEATINGS = 6;

const server = await startNyumba();

async function hold(size, pace, meanwhile) {
  const field = startField(server.url, size, pace);
  await field.enter();
  const from = performance.now();
  await field.start();
  const seating = { from, to: performance.now() };
  await meanwhile?.();
  const matches = await field.finish();
  field.stop();
  return { seating, matches };
}

/** From the first entry to the last result, less what the server uses when it has nothing to do. */
async function costAmong(size) {
  await sleep(IDLE_MS);
  const idle = await server.ask("usage");
  await sleep(IDLE_MS);
  const [before, from] = [await server.ask("usage"), performance.now()];
  const { seating, matches } = await hold(size, "fast", () => sleep(PLAYED_MS));
  const after = await server.ask("usage");
  const idleUs = ((before.cpuUs - idle.cpuUs) * (performance.now() - from)) / IDLE_MS;
  const cpuMs = (after.cpuUs - before.cpuUs - idleUs) / 1000 / size;
  const sentKb = (after.sentBytes - before.sentBytes) / 1000 / size;
  return { cpuMs, sentKb, matches, seatingSeconds: (seating.to - seating.from) / 1000 };
}

async function racesWhileSeating() {
  const links = await startLinks(server.port, 10);
  const seatings = [];
  const press = (player, reactionMs, version) => player.claim(reactionMs, version);
  const racing = gatherRaces(
    () => seatings.length < SEATINGS,
    () => seatCasually(links),
    press,
  );
  for (const _ of range(SEATINGS)) seatings.push((await hold(LARGE, "fast")).seating);
  const isInSeating = (contest) => seatings.some(({ from, to }) => from < contest.to && to > contest.from);
  return (await racing).filter(isClear).filter(isInSeating);
}

try {
  console.log(HARDWARE);
  // So that the server's code is compiled before anything is measured.
  await hold(100, "instant", () => sleep(8000));
  const [small, large] = [await costAmong(SMALL), await costAmong(LARGE)];
  const labels = {
    cpuMs: "Server CPU for each player, ms",
    sentKb: "Sent to each player, KB",
    matches: "Matches for each player",
    seatingSeconds: "From the start until all sit, s",
  };
  printRuns(labels, { [`${SMALL} players`]: [small], [`${LARGE} players`]: [large] });
  printTarget(`CPU for each of ${LARGE}, against ${SMALL}`, large.cpuMs / small.cpuMs, 1.3);
  printTarget(`Bytes for each of ${LARGE}, against ${SMALL}`, large.sentKb / small.sentKb, 1.3);
  const contests = await racesWhileSeating();
  console.log(`While ${LARGE} are being seated, the quickest wins ${share(contests, isWonByQuickest)}`);
  for (const contest of contests.filter((each) => !isWonByQuickest(each))) {
    const [{ seat }] = byReaction(contest);
    const { reactionMs, creditedMs, outcome } = contest.presses[seat];
    const press = `pressed after ${Math.round(reactionMs)} ms and was credited with ${creditedMs}`;
    console.log(`  The quickest, ${ROUND_TRIPS_MS[seat]} ms away, ${press}: ${outcome}`);
  }
} finally {
  await server.kill("SIGKILL");
}
process.exit();
