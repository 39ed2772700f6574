import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BUILT_SERVER } from "./paths.ts";

/** Runs the built program. `exited` resolves with its exit code and all that it printed. */
export function runNyumba(args, env = {}) {
  const child = spawn(process.execPath, [BUILT_SERVER, ...args], { env: { PATH: process.env.PATH, ...env } });
  const run = { child, output: "" };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      run.output += chunk;
    });
  }
  run.exited = once(child, "close").then(([code]) => ({ code, output: run.output }));
  onTestFinished(() => run.child.kill("SIGKILL") && run.exited);
  return run;
}

/** The real server in a process of its own. Give it an earlier one's port to restart that one. */
export async function spawnServer(dataDir, port = 0) {
  const run = runNyumba([], { DATA_DIR: dataDir, PORT: String(port), HOST: "127.0.0.1", LIMITS: "off" });
  const url = await new Promise((resolve, reject) => {
    run.child.stdout.on("data", () => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+(?=\n)/.exec(run.output) ?? [];
      if (address) resolve(address);
    });
    run.exited.then(({ output }) => reject(new Error(`The server did not start: ${output}`)));
  });
  return Object.assign(run, {
    url,
    port: Number(new URL(url).port),
    kill(signal) {
      run.child.kill(signal);
      return run.exited;
    },
  });
}
