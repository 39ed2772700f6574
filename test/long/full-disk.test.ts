import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { freePort } from "../support/daemons.ts";
import { BUNDLED_SERVER } from "../support/paths.ts";
import { enter, leaveAll, startTable } from "../support/players.ts";
import { runProgram } from "../support/process.ts";
import { api, scratchFolder } from "../support/server.ts";

const SERVE = `exec "${process.execPath}" "${BUNDLED_SERVER}"`;

/** Runs a command that starts the server, in a folder of its own. At this level each table writes to the log. */
async function startBy(command, args) {
  const [port, cwd] = [await freePort(), scratchFolder()];
  const env = { PORT: `${port}`, HOST: "127.0.0.1", LOG_LEVEL: "debug" };
  const server = { ...runProgram(command, args, { cwd, env }), cwd, url: `http://127.0.0.1:${port}` };
  const health = () => api(server, "GET", "/healthz");
  await expect.poll(health).toMatchObject({ status: 200 });
  return { ...server, health };
}

async function expectPlay(server) {
  const [mina, theo] = await startTable(server, "numba", 2);
  mina.move({ type: "flip" });
  await theo.until((state) => state.version === 2);
  await leaveAll();
}

afterEach(leaveAll);

describe.skipIf(spawnSync("prlimit", ["--version"]).status !== 0)("on Linux", () => {
  test("with the log and the data on a full disk, the server says so, waits and goes on", async () => {
    const server = await startBy("sh", ["-c", `${SERVE} >> log 2>&1`]);
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const [mina, theo] = await startTable(server, "numba", 2);

    limitFiles(0);
    await expect.poll(server.health).toMatchObject({ status: 503, body: { database: "down" } });
    mina.move({ type: "flip" });
    await theo.until((state) => state.pausedFor === "storage");

    limitFiles("unlimited");
    await theo.until((state) => state.version === 2);
    await expect.poll(server.health).toMatchObject({ status: 200 });
    await enter(server, "create", "numba");
    const log = () => readFileSync(join(server.cwd, "log"), "utf8");
    await expect.poll(log).toMatch(/"lines":\d+,"msg":"Part of the log was lost"/);
  });

  test.each([
    ["a disk that is full from the start", "exec > /dev/full"],
    ["a full pipe that nobody reads", "mkfifo pipe; exec 1<> pipe; head -c 65536 /dev/zero"],
    ["a pipe whose reader has gone", "mkfifo pipe; exec 3<> pipe > pipe 3<&-"],
  ])("with its log on %s, the server plays, and stops when told", async (_title, redirect) => {
    const server = await startBy("sh", ["-c", `${redirect}; ${SERVE}`]);
    await expectPlay(server);
    server.child.kill("SIGTERM");
    await expect.poll(() => server.child.exitCode).toBe(0);
  });

  test("a terminal that has been stopped with Ctrl-S holds up no table", async () => {
    const [ctrlS, ctrlQ, ctrlC] = ["\x13", "\x11", "\x03"];
    const server = await startBy("script", ["-qec", SERVE, "/dev/null"]);
    server.child.stdin.write(ctrlS);
    await expectPlay(server);
    server.child.stdin.write(ctrlQ + ctrlC);
    await server.exited;
  });
});
