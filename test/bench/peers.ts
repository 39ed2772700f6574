// The same Numba load against Nyumba, boardgame.io and a bare relay, all at once.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { CONTENDERS, installPeers } from "./parts/contenders.ts";
import { HARDWARE, printRatio, printRuns } from "./parts/figures.ts";
import { FLIP_FIGURES, MEASURED_SECONDS, runFlips } from "./parts/flip-run.ts";

const { values } = parseArgs({
  options: {
    tables: { type: "string", default: "200" },
    runs: { type: "string", default: "4" },
    seconds: { type: "string", default: String(MEASURED_SECONDS) },
    /** The `main.js` of another build of Nyumba, which then takes the peers' place. */
    against: { type: "string" },
  },
});
const [tables, runs, seconds] = [values.tables, values.runs, values.seconds].map(Number);
const entrants = values.against
  ? [{ name: "Nyumba" }, { name: "Nyumba", script: resolve(values.against) }]
  : Object.keys(CONTENDERS).map((name) => ({ name }));

if (!values.against) installPeers();
const columns = await runFlips(entrants, { tables, runs, seconds });

const headings = entrants.map(({ name, script }) => (script ? "The other build" : name));
console.log(HARDWARE);
console.log(`${tables} tables of 4, one flip a second each. Medians of ${runs} runs (lowest to highest).`);
printRuns(FLIP_FIGURES, Object.fromEntries(headings.map((heading, index) => [heading, columns[index]])));

const against = (index, figure) => columns[0].map((ours, run) => ours[figure] / columns[index][run][figure]);
if (values.against) {
  for (const [figure, label] of Object.entries(FLIP_FIGURES)) printRatio(label, against(1, figure));
} else {
  printRatio("CPU per move, against boardgame.io", against(1, "cpuUs"), 0.5);
  printRatio("CPU per move, against the relay", against(2, "cpuUs"), 2);
  printRatio("Heap per table, against boardgame.io", against(1, "heapKb"), 1);
  printRatio("p99 of a flip, against boardgame.io", against(1, "p99Ms"), 1);
}
