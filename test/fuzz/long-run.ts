// npm run fuzz -- [--seed <number>] [--times <number>] [part of a file's name]
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { runBin } from "../../scripts/setup.js";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: String(randomInt(2 ** 31)) }, times: { type: "string", default: "20" } },
  allowPositionals: true,
});
const { seed, times } = values;
if (!/^\d{1,10}$/.test(seed) || !/^[1-9]\d{0,3}$/.test(times)) {
  console.error("--seed must be a whole number, and --times one from 1 to 9999.");
  process.exit(1);
}

console.log(`To send the same inputs again: npm run fuzz -- --seed ${seed} --times ${times}`);
Object.assign(process.env, { FUZZ_SEED: seed, FUZZ_TIMES: times });
runBin("vitest", ["run", "--reporter=verbose", `test/fuzz/${positionals[0] ?? ""}`]);
