// The same Numba load against Nyumba, boardgame.io and a bare relay, in turn, three times over.
import { execSync } from "node:child_process";
import { CONTENDERS, PEERS } from "./parts/contenders.ts";
import { HARDWARE, medianOf, printRuns, printTarget } from "./parts/figures.ts";
import { FLIP_FIGURES, runFlips } from "./parts/flip-run.ts";

const TABLES = 200;
const RUNS = 3;

execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", { cwd: PEERS, stdio: ["ignore", 2, 2] });

const runs = Object.fromEntries(Object.keys(CONTENDERS).map((name) => [name, []]));
for (let run = 0; run < RUNS; run++) {
  for (const name of Object.keys(runs)) runs[name].push(await runFlips(name, TABLES));
}

console.log(`${HARDWARE}\n${TABLES} tables of 4, one flip a second each. Medians of ${RUNS} runs (lowest to highest).`);
printRuns(FLIP_FIGURES, runs);
const against = (peer, figure) => medianOf(runs.Nyumba, figure) / medianOf(runs[peer], figure);
printTarget("CPU per move, against boardgame.io", against("boardgame.io", "cpuUs"), 0.6);
printTarget("CPU per move, against the relay", against("ws relay", "cpuUs"), 1.5);
printTarget("Bytes per flip to each client", medianOf(runs.Nyumba, "bytes"), 100);
printTarget("Flip to the last client, p99, against boardgame.io", against("boardgame.io", "p99Ms"), 1);
printTarget("Heap per table, against boardgame.io", against("boardgame.io", "heapKb"), 1.5);
