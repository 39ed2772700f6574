// Who wins the shout. `npm run bench:fairness -- frozen pages --contests 50` runs some columns only, or fewer contests.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Mutex } from "../../server/platform/mutex.ts";
import { median } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { duel, pairUp } from "../support/ranked.ts";
import { newGuest } from "../support/server.ts";
import { startCrowd } from "./parts/crowd.ts";
import { HARDWARE, printTarget, spread } from "./parts/figures.ts";
import { gatherPageRaces, printDelays } from "./parts/page-races.ts";
import { startNyumba } from "./parts/probed-server.ts";
import {
  byReaction,
  CLEAR_GAP_MS,
  gatherRaces,
  isClear,
  isWonByQuickest,
  ROUND_TRIPS_MS,
  seatCasually,
  share,
  startLinks,
} from "./parts/races.ts";
import { SLOWED } from "./parts/timed-pages.ts";

const JITTER_MS = 10;
const OTHER_TABLES = 1000;
const FROZEN_MS = { least: 100, most: 3000 };

const { values, positionals } = parseArgs({ options: { contests: { type: "string" } }, allowPositionals: true });
const server = await startNyumba();
const links = await startLinks(server.port, JITTER_MS);
const steadyLinks = await startLinks(server.port, 0);
const percentWon = {};

function printOrder(title, contests) {
  const wouldHaveWon = (contest) => contest.firstToArrive === byReaction(contest)[0].seat;
  console.log(`\n${title}`);
  console.log(`  the quickest wins          ${share(contests, isWonByQuickest)}`);
  if (contests.some((contest) => "firstToArrive" in contest))
    console.log(`  would have, by arrival     ${share(contests, wouldHaveWon)}`);
}

function printOrders(contests) {
  printOrder(`The two quickest ${CLEAR_GAP_MS} ms or more apart (target: 99%)`, contests.filter(isClear));
  printOrder("All contests", contests);
}

function reportZero(player, _reactionMs, version) {
  player.claim(0, version);
}

function gainsOf(seat, contests) {
  return contests.map(({ presses }) => presses[seat].reactionMs - presses[seat].creditedMs);
}

async function raceHonestly(wanted) {
  console.log(`Round trips of ${ROUND_TRIPS_MS.join(", ")} ms, with 0 to ${JITTER_MS} ms of jitter each way`);
  const press = (player, reactionMs, version) => player.claim(reactionMs, version);
  const contests = await gatherRaces(wanted, () => seatCasually(links), press);
  printOrders(contests);
  return contests;
}

async function raceByDistance(column, wanted) {
  const contests = await raceHonestly(wanted);
  const cheating = await gatherRaces(wanted / 4, () => seatCasually(steadyLinks), reportZero);
  for (const [seat, roundTripMs] of ROUND_TRIPS_MS.entries()) {
    const waitsMs = contests.map(({ presses }) => presses[seat].waitMs);
    console.log(`\nAt ${roundTripMs} ms`);
    console.log(`  wins                       ${share(contests, ({ winner }) => winner === seat)}`);
    console.log(`  would have, by arrival     ${share(contests, ({ firstToArrive }) => firstToArrive === seat)}`);
    console.log(`  from press to verdict      ${spread(waitsMs)} (target: ${400 + roundTripMs})`);
    console.log(`  gain by reporting 0        ${spread(gainsOf(seat, cheating))} (steady link; target: 60)`);
  }
  percentWon[column] = (100 * contests.filter(isWonByQuickest).length) / contests.length;
}

async function busy(wanted) {
  const crowd = await startCrowd(server.url, OTHER_TABLES);
  await raceByDistance("busy", wanted);
  console.log(`\nThe other tables made ${Math.round(await crowd.stop())} actions a second.`);
  if (percentWon.idle)
    printTarget("Points that the quickest lose on a busy server", percentWon.idle - percentWon.busy, 1);
}

/** The server runs for as long as it is frozen, on average. */
async function frozen(wanted) {
  const random = createRandom("fairness", "freezes");
  const aWhile = () => sleep(FROZEN_MS.least + (FROZEN_MS.most - FROZEN_MS.least) * random.fraction());
  const freezes = [];
  let isRacing = true;
  async function keepFreezing() {
    for (await aWhile(); isRacing; await aWhile()) {
      const from = performance.now();
      server.child.kill("SIGSTOP");
      await aWhile();
      server.child.kill("SIGCONT");
      freezes.push({ from, to: performance.now() });
    }
  }
  const freezing = keepFreezing();
  const contests = await raceHonestly(wanted);
  isRacing = false;
  await freezing;
  const wasFrozen = (contest) => freezes.some(({ from, to }) => from < contest.to && to > contest.from);
  printOrder(
    `Clear contests that one of the ${freezes.length} freezes fell in`,
    contests.filter(isClear).filter(wasFrozen),
  );
}

async function pages(wanted) {
  const { contests, devices } = await gatherPageRaces(server, wanted);
  printOrders(contests);
  for (const [seat, name] of ["At full speed", "Slowed"].entries()) {
    console.log(`\n${name}`);
    printDelays(devices[seat]);
  }
  const chargedMs = median(devices[1].presses.map(({ creditedMs, reactionMs }) => creditedMs - reactionMs));
  printTarget("Median ms that the slow page is charged", chargedMs, 10);
}

/** Both report 0 over the same steady link. Seat 1 also feigns a slow device, by saying `painted` only as it presses. */
async function liars(wanted) {
  const [, link] = steadyLinks;
  const queueing = new Mutex();
  const seatDuel = async () => {
    const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
    // One pair at a time, or the queue would mix them.
    const pairing = queueing.run(() => pairUp(link, guests));
    return (await duel(link, guests, pairing)).sort((a, b) => a.seat - b.seat);
  };
  function lie(player, _reactionMs, version) {
    if (player.seat === 1) player.send("painted", { version });
    player.claim(0, version);
  }
  const gains = async (title, seat) => {
    const contests = await gatherRaces(wanted, seat, lie);
    const gainsMs = [0, 1].map((liar) => gainsOf(liar, contests));
    console.log(`\n${title}, ${contests.length} contests`);
    console.log(`  gain by reporting 0        ${spread(gainsMs[0])} (target: 60)`);
    console.log(`  and feigning a slow device ${spread(gainsMs[1])}`);
    return Math.round(median(gainsMs[1]) - median(gainsMs[0]));
  };
  await gains("At casual tables", () => seatCasually([link, link]));
  printTarget("Further ms that feigning gains in a duel", await gains("In ranked duels", seatDuel), 30);
}

const COLUMNS = {
  idle: { title: "On an idle server", contests: 400, run: (wanted) => raceByDistance("idle", wanted) },
  busy: { title: `With ${OTHER_TABLES} other tables playing`, contests: 400, run: busy },
  frozen: { title: "With the server frozen for 0.1 to 3 s at random moments", contests: 400, run: frozen },
  pages: { title: `Between two pages, of which one is slowed ${SLOWED} times`, contests: 100, run: pages },
  liars: { title: "What a liar gains", contests: 50, run: liars },
};

try {
  console.log(HARDWARE);
  for (const name of positionals.length > 0 ? positionals : Object.keys(COLUMNS)) {
    const column = COLUMNS[name];
    if (!column) throw new Error(`The columns are ${Object.keys(COLUMNS).join(", ")}.`);
    console.log(`\n${column.title.toUpperCase()}`);
    await column.run(Number(values.contests ?? column.contests));
  }
} finally {
  await server.kill("SIGKILL");
}
process.exit();
