// Whether Nyumba's cost per move and per table holds with ten times the tables, and as matches grow long.
import { HARDWARE, medianOf, printRuns, printTarget } from "./parts/figures.ts";
import { FLIP_FIGURES, runFlips } from "./parts/flip-run.ts";
import { playEvenly, seatTables, startEvenly } from "./parts/load.ts";
import { NumbaTable } from "./parts/numba-table.ts";
import { startNyumba } from "./parts/probed-server.ts";

const [FEW, MANY] = [200, 2000];
const RUNS = 3;
const LONG_TABLES = 100;
const ACTIONS_SO_FAR = [250, 500, 1000, 2000];
/** Well under the limit on a connection's messages. */
const ACTION_EVERY_MS = 25;

async function runAlone(tables) {
  const [[figures]] = await runFlips([{ name: "Nyumba" }], { tables });
  return figures;
}

async function compareSizes() {
  const [few, many] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    few.push(await runAlone(FEW));
    many.push(await runAlone(MANY));
  }
  console.log(`Tables of 4, one flip a second each. Medians of ${RUNS} runs (lowest to highest).`);
  printRuns(FLIP_FIGURES, { [`${FEW} tables`]: few, [`${MANY} tables`]: many });
  const growth = (figure) => medianOf(many, figure) / medianOf(few, figure);
  printTarget(`CPU per move, against ${FEW} tables`, growth("cpuUs"), 1.3);
  printTarget(`Heap per table, against ${FEW} tables`, growth("heapKb"), 1.3);
}

async function compareLengths() {
  const server = await startNyumba();
  const tables = await seatTables(LONG_TABLES, () => NumbaTable.seat(server.url, "instant"));
  await startEvenly(tables);
  const heapsBytes = [];
  console.log(`\n${LONG_TABLES} tables, each in one long match.\n`);
  for (const [index, actions] of ACTIONS_SO_FAR.entries()) {
    await playEvenly(tables, actions - (ACTIONS_SO_FAR[index - 1] ?? 0), (table) => table.step(), ACTION_EVERY_MS);
    heapsBytes.push((await server.ask("memory")).heapBytes);
    console.log(`Heap after ${String(actions).padStart(4)} actions each: ${(heapsBytes.at(-1) / 1e6).toFixed(1)} MB`);
  }
  await server.kill("SIGTERM");
  const addedActions = LONG_TABLES * (ACTIONS_SO_FAR.at(-1) - ACTIONS_SO_FAR[0]);
  console.log(`Growth for each action: ${((heapsBytes.at(-1) - heapsBytes[0]) / addedActions).toFixed(1)} bytes`);
}

console.log(HARDWARE);
await compareSizes();
await compareLengths();
process.exit();
