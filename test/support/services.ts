// Real PostgreSQL, Redis and nginx, each on a free loopback port with a folder of its own.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, inject, onTestFinished, vi } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { printed, startProgram } from "./process.ts";
import { scratchFolder } from "./server.ts";

/** PostgreSQL will not run as root. */
const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** Below the range that the system hands out, so that nothing takes the port while its program is being restarted. */
async function freePort() {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 10_000);
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    await new Promise((resolve) => probe.close(resolve));
    if (isFree) return port;
  }
}

/** Runs a program until `stop`, and again on `start`. */
function restartable(command, args, options, ready) {
  let run;
  return {
    async start() {
      run = startProgram(command, args, options);
      await printed(run, ready);
    },
    stop: (signal) => run?.kill(signal),
    signal: (signal) => run.child.kill(signal),
  };
}

export async function queryPostgres(url, text, values = undefined) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** One PostgreSQL for a suite. `newDatabase()` gives the URL of an empty database in it. */
export function usePostgres() {
  let folder;
  let databases = 0;
  const urlOf = (name) => `postgres://nyumba@127.0.0.1:${postgres.port}/${name}`;
  const postgres = {
    async newDatabase() {
      const name = `test_${++databases}`;
      await queryPostgres(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
  };
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "nyumba-postgres-"));
    if (UNPRIVILEGED.uid) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    const options = { ...UNPRIVILEGED, cwd: folder, env: { LC_ALL: "C" } };
    const command = realpathSync(inject("postgres"));
    const setUp = ["-D", folder, "--username=nyumba", "--auth=trust", "--encoding=UTF8", "--no-sync"];
    await promisify(execFile)(join(dirname(command), "initdb"), setUp, options);
    const port = await freePort();
    const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-c", "fsync=off"];
    Object.assign(postgres, { port }, restartable(command, args, options, /ready to accept connections/));
    await postgres.start();
  });
  afterAll(async () => {
    await postgres.stop?.("SIGQUIT");
    rmSync(folder, { recursive: true, force: true });
  });
  return postgres;
}

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  const redis = restartable(inject("redis"), args, { cwd: scratchFolder() }, /Ready to accept connections/);
  onTestFinished(() => redis.stop("SIGKILL"));
  await redis.start();
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** The shipped configuration, with loopback ports where it has Docker's names. */
export async function startNginx(nodes) {
  const folder = scratchFolder();
  const port = await freePort();
  const accessLog = join(folder, "access.log");
  const site = readFileSync(join(ROOT, "deploy", "nginx.conf"), "utf8")
    .replace(/^resolver .*$/m, "")
    .replace(/node(\d):2567 resolve/g, (_name, number) => `127.0.0.1:${nodes[number - 1].port}`)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("/dev/stdout", accessLog);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  // As root, nginx would hand its work to a user who cannot enter the folder.
  const main = `${UNPRIVILEGED.uid ? "user root;" : ""} daemon off; pid nginx.pid; error_log stderr; events {} http { ${folders.join(" ")}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const run = startProgram(inject("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  onTestFinished(() => run.kill("SIGTERM"));
  await vi.waitFor(() => once(connect(port, "127.0.0.1").end(), "connect"), { timeout: 20_000 });
  return { port, url: `http://127.0.0.1:${port}`, logs: () => run.output + readFileSync(accessLog, "utf8") };
}
