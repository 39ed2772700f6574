// npm run soak -- [--seconds 600] [--seed <text>] [--snapshots <folder>]
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { GAMES } from "../../shared/games/index.ts";
import { complaintsIn } from "../fuzz/complaints.ts";
import { auditStore } from "../fuzz/stored.ts";
import { leaveAll } from "../support/players.ts";
import { dataKbIn } from "./heap-snapshot.ts";
import { Party } from "./party.ts";
import { startProbedServer } from "./probed-server.ts";
import { dailyRace, duel, ladder, tournament, visitsAt } from "./visits.ts";

const WARM_UP_SECONDS = 20;
/** How much each measure may grow. */
const MEASURES = {
  heapKb: { title: "Data on the heap, KB", allowance: 400 },
  buffersKb: { title: "Buffers, KB", allowance: 256 },
  timers: { title: "Timers", allowance: 0 },
  sockets: { title: "Open sockets", allowance: 0 },
  socketObjects: { title: "WebSockets in memory", allowance: 0 },
  rooms: { title: "Rooms", allowance: 0 },
  roomObjects: { title: "Rooms in memory", allowance: 0 },
  listings: { title: "Rooms listed", allowance: 0 },
};

const { values: flags } = parseArgs({
  options: {
    seconds: { type: "string", default: "600" },
    seed: { type: "string", default: String(randomInt(2 ** 31)) },
    snapshots: { type: "string" },
  },
});
if (!(Number(flags.seconds) > 0)) throw new Error("--seconds must be a number above 0.");

// The SDK narrates each reconnection.
console.info = () => {};

const dataDir = mkdtempSync(join(tmpdir(), "nyumba-"));
const server = await startProbedServer(dataDir);
const problems = [];
let parties = 0;

/** Returns what was done, and the most that the server held at once. */
async function play(seconds) {
  const endsAt = performance.now() + seconds * 1000;
  const isOn = () => performance.now() < endsAt && problems.length === 0;
  const [tally, peak] = [{}, {}];

  async function repeat(visit) {
    while (isOn()) {
      const party = new Party(server, parties++, flags.seed, tally);
      await visit(party).catch((error) => problems.push(`A visit failed: ${error.stack}`));
      await party.disperse();
    }
  }
  async function watch() {
    for (; isOn(); await sleep(1000)) {
      for (const [name, value] of Object.entries(await server.ask("count")))
        peak[name] = Math.max(peak[name] ?? 0, value);
    }
  }
  await Promise.all([
    watch(),
    ...[duel, tournament, dailyRace, ladder, ...GAMES.flatMap(({ id }) => visitsAt(id))].map(repeat),
  ]);
  await leaveAll();
  return { tally, peak };
}

async function measure(name) {
  const figures = await server.measureAtRest();
  const snapshot = join(flags.snapshots ?? dataDir, `${name}.heapsnapshot`);
  await server.ask("snapshot", snapshot);
  return { ...figures, heapKb: dataKbIn(snapshot) };
}

const listed = (counts) =>
  Object.entries(counts)
    .map(([what, count]) => `${count} ${what}`)
    .join(", ");

function printRow(title, ...cells) {
  console.log(title.padEnd(22) + cells.map((cell) => String(cell).padStart(9)).join(""));
}

try {
  console.log(`Seed ${flags.seed}: ${WARM_UP_SECONDS} s to warm up, then ${flags.seconds} s.`);
  await play(WARM_UP_SECONDS);
  const before = await measure("before");
  const { tally, peak } = await play(Number(flags.seconds));
  const after = await measure("after");
  const { matches, openTables, problems: unreadable } = await auditStore(server, { dataDir });

  console.log(`Played: ${listed(tally)}.\nVerified: ${listed(matches)}.\n`);
  printRow("", "Before", "Peak", "After", "Allowed");
  for (const [name, { title, allowance }] of Object.entries(MEASURES)) {
    printRow(title, before[name], peak[name] ?? "", after[name], before[name] + allowance);
    if (after[name] > before[name] + allowance)
      problems.push(`${title}: ${after[name] - before[name]} more than before.`);
  }
  printRow("Resident, KB", before.residentKb, "", after.residentKb);
  if (openTables > 0) problems.push(`${openTables} tables are still stored as open.`);
  for (const { id } of GAMES) if (!matches[id]) problems.push(`No match of ${id} was finished.`);
  problems.push(...unreadable, ...complaintsIn(server.output));
} finally {
  await server.kill("SIGKILL");
  rmSync(dataDir, { recursive: true });
}

console.log(`\n${problems.length === 0 ? "Everything is back where it began." : problems.slice(0, 20).join("\n")}`);
process.exit(problems.length === 0 ? 0 : 1);
