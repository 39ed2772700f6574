import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { copies } from "../../shared/lists.ts";
import { BUILT_SERVER } from "../support/paths.ts";
import { serving, startProgram } from "../support/process.ts";

const PROBE = new URL("probe.js", import.meta.url).href;
/** The longest that anything is kept is an hour: the count of an address's new tournaments. */
const SKIPPED_MINUTES = 65;
/** An idle HTTP connection is kept for five seconds. */
const DRAIN_MS = 15_000;

/** The built server, with its limits on addresses, in a process that the probe can look into. */
export async function startProbedServer(dataDir) {
  const env = { DATA_DIR: dataDir, PORT: "0", HOST: "127.0.0.1", TRUST_PROXY: "1", MAX_TABLES: "0" };
  const args = ["--expose-gc", "--disable-warning=ExperimentalWarning", "--import", PROBE, BUILT_SERVER];
  const server = await serving(startProgram(process.execPath, args, { env, stdio: copies(4, "pipe") }));
  // `ask` reports a server that has died.
  server.child.stdin.on("error", () => {});
  const answers = createInterface(server.child.stdio[3])[Symbol.asyncIterator]();

  async function ask(question, argument) {
    server.child.stdin.write(`${JSON.stringify({ question, argument })}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error(`The server has died:\n${(await server.exited).output}`);
    return JSON.parse(value).answer;
  }

  /** Gives up in silence, since the measurement that follows says what was left. */
  async function waitUntilNo(kind, waitMs) {
    const deadline = performance.now() + waitMs;
    while ((await ask("count"))[kind] > 0 && performance.now() < deadline) await sleep(50);
  }

  /** Over two seconds, because some come and go: Colyseus saves its statistics a second after the last change. */
  async function fewestTimers() {
    const counts = [];
    for (; counts.length < 20; await sleep(100)) counts.push((await ask("count")).timers);
    return Math.min(...counts);
  }

  /** Once every client has gone: lets the server's clock run on, and measures what is left. */
  async function measureAtRest() {
    await waitUntilNo("sockets", DRAIN_MS);
    for (let minute = 0; minute < SKIPPED_MINUTES; minute++) await ask("skip", 60_000);
    await waitUntilNo("rooms", DRAIN_MS);
    const timers = await fewestTimers();
    return { ...(await ask("measure")), timers };
  }

  return Object.assign(server, { ask, measureAtRest });
}
