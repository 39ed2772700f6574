// Real PostgreSQL, Redis, nginx and Caddy, each on a free loopback port with a folder of its own, until `remove`.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { ROOT } from "../../scripts/setup.js";
import { printed, startProgram } from "./process.ts";

/** PostgreSQL will not run as root. */
const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** Below the range that the system hands out, so that nothing takes the port while its program is being restarted. */
export async function freePort() {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 10_000);
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    await new Promise((resolve) => probe.close(resolve));
    if (isFree) return port;
  }
}

export async function listening(run, port) {
  while (!(await once(connect(port, "127.0.0.1").end(), "connect").then(Boolean, () => false))) {
    if (run.child.exitCode !== null) throw new Error(`${run.child.spawnfile} did not start: ${run.output}`);
    await sleep(20);
  }
}

/** Runs a program in its folder until `stop`, and again on `start`. */
async function launch(command, args, options, untilReady, lastSignal) {
  let run;
  const daemon = {
    async start() {
      run = startProgram(command, args, options);
      await untilReady(run);
    },
    stop: (signal) => run.kill(signal),
    signal: (signal) => run.child.kill(signal),
    pid: () => run.child.pid,
    output: () => run.output,
    async remove() {
      await run.kill(lastSignal);
      rmSync(options.cwd, { recursive: true, force: true });
    },
  };
  try {
    await daemon.start();
  } catch (error) {
    await daemon.remove();
    throw error;
  }
  return daemon;
}

const newFolder = (name) => mkdtempSync(join(tmpdir(), `nyumba-${name}-`));

export async function queryPostgres(url, text, values = undefined) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** `newDatabase()` gives the URL of an empty database in it. */
export async function launchPostgres(program, { fsync }) {
  const folder = newFolder("postgres");
  if (UNPRIVILEGED.uid) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const options = { ...UNPRIVILEGED, cwd: folder, env: { LC_ALL: "C" } };
  const command = realpathSync(program);
  const setUp = ["-D", folder, "--username=nyumba", "--auth=trust", "--encoding=UTF8", "--no-sync"];
  await promisify(execFile)(join(dirname(command), "initdb"), setUp, options);
  const port = await freePort();
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-c", `fsync=${fsync}`];
  const urlOf = (name) => `postgres://nyumba@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    ...(await launch(command, args, options, (run) => printed(run, /ready to accept connections/), "SIGQUIT")),
    port,
    folder,
    async newDatabase() {
      const name = `test_${++databases}`;
      await queryPostgres(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
  };
}

/** It saves nothing, so it comes back empty. */
export async function launchRedis(program) {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  const untilReady = (run) => printed(run, /Ready to accept connections/);
  const redis = await launch(program, args, { cwd: newFolder("redis") }, untilReady, "SIGKILL");
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** The shipped configuration with one worker, and with loopback ports and its own folder where it has Docker's. */
export async function launchNginx(program, nodes) {
  const folder = newFolder("nginx");
  const port = await freePort();
  const accessLog = join(folder, "access.log");
  const shipped = (file) => readFileSync(join(ROOT, "deploy", file), "utf8");
  const site = shipped("nginx.conf")
    .replace(/^resolver .*$/m, "")
    .replace(/node(\d):2567 resolve/g, (_name, number) => `127.0.0.1:${nodes[number - 1].port}`)
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace(/listen \[::\]:8080.*/, "")
    .replace("/dev/stdout", accessLog);
  const main = shipped("nginx-main.conf")
    .replace("worker_processes auto", "worker_processes 1")
    .replace(/\/tmp\/|\/etc\/nginx\/conf\.d\//g, "");
  writeFileSync(join(folder, "default.conf"), site);
  writeFileSync(join(folder, "nginx.conf"), main);
  // As root, nginx would hand its work to a user who cannot enter the folder.
  const directives = `daemon off; ${UNPRIVILEGED.uid ? "user root;" : ""}`;
  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", directives];
  const nginx = await launch(program, args, { cwd: folder }, (run) => listening(run, port), "SIGTERM");
  const logs = () => nginx.output() + readFileSync(accessLog, "utf8");
  return { ...nginx, port, url: `http://127.0.0.1:${port}`, logs };
}

/**
 * The shipped Caddyfile, on one loopback port, and with a certificate from Caddy's own authority, which is `ca`.
 * All that it stores is in its folder.
 */
export async function launchCaddy(program, node, domain) {
  const folder = newFolder("caddy");
  const port = await freePort();
  const local = ["local_certs", "default_bind 127.0.0.1", "auto_https disable_redirects", `https_port ${port}`];
  const shipped = readFileSync(join(ROOT, "deploy/Caddyfile"), "utf8");
  writeFileSync(join(folder, "Caddyfile"), shipped.replace(/^\{$/m, ["{", ...local].join("\n")));
  const env = { HOME: folder, DOMAIN: domain, UPSTREAM: `127.0.0.1:${node.port}` };
  const untilReady = (run) => printed(run, /certificate obtained successfully/);
  const caddy = await launch(program, ["run"], { cwd: folder, env }, untilReady, "SIGKILL");
  const ca = readFileSync(join(folder, ".local/share/caddy/pki/authorities/local/root.crt"));
  return { ...caddy, port, ca, url: `https://${domain}:${port}` };
}
