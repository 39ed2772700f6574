import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_SERVER } from "../../support/paths.ts";
import { serving, startProgram } from "../../support/process.ts";

const PROBE = new URL("probe.js", import.meta.url).href;
/** V8 would otherwise drop start-up code between two readings of the heap, and so hide some of its growth. */
const NODE_FLAGS = ["--expose-gc", "--no-flush-bytecode"];

/** A server in a process of its own. `ask` takes a question that the probe answers. */
export async function startProbed(script, env = {}, probe = PROBE) {
  const flags = [...NODE_FLAGS, "--import", probe, ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? [])];
  const options = { env: { NODE_ENV: "production", ...env }, stdio: ["ignore", "pipe", "pipe", "ipc"] };
  const server = await serving(startProgram(process.execPath, [...flags, script], options));
  server.ask = (question, detail) =>
    new Promise((resolve) => {
      const hear = ({ answer }) => answer && server.child.off("message", hear) && resolve(answer);
      server.child.on("message", hear).send([question, detail]);
    });
  return server;
}

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is deleted when the benchmark ends. */
export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "nyumba-bench-")));
  return folders.at(-1);
}

export function startNyumba(env = {}, probe = PROBE, script = BUILT_SERVER) {
  const settings = { PORT: "0", HOST: "127.0.0.1", LIMITS: "off", MAX_TABLES: "10000", DATA_DIR: newFolder() };
  return startProbed(script, { ...settings, ...env }, probe);
}
