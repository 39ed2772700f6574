// Tables that keep a server busy, one action a second each, from a process of their own.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { fileURLToPath } from "node:url";
import { playEvenly, seatTables, startEvenly } from "./load.ts";
import { NumbaTable } from "./numba-table.ts";

/** Resolves once every table is playing. `stop` resolves with the actions that they made each second. */
export async function startCrowd(url, tableCount) {
  const child = fork(fileURLToPath(import.meta.url), [url, tableCount]);
  const failed = once(child, "exit").then(() => Promise.reject(new Error("The crowd's process has ended")));
  const answer = async () => (await Promise.race([once(child, "message"), failed]))[0];
  await answer();
  return {
    stop() {
      child.send("stop");
      return answer();
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [url, tableCount] = process.argv.slice(2);
  // Real clients do not take their CPU from the server, or from each other.
  setPriority(10);
  process.on("disconnect", () => process.exit());
  const tables = await seatTables(Number(tableCount), () => NumbaTable.seat(url, "instant"));
  await startEvenly(tables);
  const startedAt = performance.now();
  let actions = 0;
  process.on("message", () => process.send((1000 * actions) / (performance.now() - startedAt), () => process.exit()));
  process.send("playing");
  await playEvenly(tables, Number.POSITIVE_INFINITY, (table) => table.step().then(() => actions++));
}
