import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BUNDLED_SERVER } from "./paths.ts";

/** `exited` resolves with the exit code and all that was printed, and so does `kill`. */
export function startProgram(command, args, { env, ...options } = {}) {
  const child = spawn(command, args, { ...options, env: { PATH: process.env.PATH, ...env } });
  const run = { child, output: "" };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      run.output += chunk;
    });
  }
  run.exited = once(child, "close").then(([code]) => ({ code, output: run.output }));
  run.kill = (signal) => {
    child.kill(signal);
    return run.exited;
  };
  return run;
}

/** The same, for no longer than the test. */
export function runProgram(command, args, options) {
  const run = startProgram(command, args, options);
  onTestFinished(() => run.kill("SIGKILL"));
  return run;
}

/** Runs the built program. */
export function runNyumba(args, env = {}) {
  return runProgram(process.execPath, [BUNDLED_SERVER, ...args], { env });
}

/** Resolves with the first match of the pattern in what the program prints. */
export function printed(run, pattern) {
  return new Promise((resolve, reject) => {
    const look = () => {
      const [match] = pattern.exec(run.output) ?? [];
      if (match) resolve(match);
    };
    run.child.stdout.on("data", look);
    run.child.stderr.on("data", look);
    run.exited.then(({ output }) => reject(new Error(`${run.child.spawnfile} did not start: ${output}`)), reject);
  });
}

/** Waits for a server to say where it listens. `url` ends in its base, if it has one. */
export async function serving(run) {
  const url = await printed(run, /http:\/\/127\.0\.0\.1:\d+(\/\S+)?(?=\n)/);
  return Object.assign(run, { url: url.replace(/\/$/, ""), port: Number(new URL(url).port) });
}

/** The real server in a process of its own. Give it an earlier one's port to restart that one. */
export function spawnServer(dataDir, port = 0, env = {}) {
  return serving(runNyumba([], { DATA_DIR: dataDir, PORT: String(port), HOST: "127.0.0.1", LIMITS: "off", ...env }));
}
