import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// Not the package's index, which loads @colyseus/tools: see "Dependencies" in docs/architecture.md.
import { ColyseusTestServer } from "@colyseus/testing/TestServer";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { startServer } from "../../server/app/server.ts";
import { newSecret } from "../../server/platform/ids.ts";
import { readSettings } from "../../server/platform/settings.ts";
import { stalls } from "../../server/platform/stalls.ts";
import { leaveAll } from "./players.ts";

/** A folder that is deleted after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "nyumba-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Starts the real server in this process. `secrets` holds those of the next matches; `logs` gathers its log.
 * `colyseus` is Colyseus's test server. Its `createRoom` would go round the lobby, so open tables through its `sdk`.
 */
export async function launch(dataDir, flags = {}, parts = {}) {
  const secrets = [];
  const logs = [];
  const settings = readSettings({ port: 0, host: "127.0.0.1", "data-dir": dataDir, limits: "off", ...flags }, {});
  const running = await startServer(settings, {
    newSecret: () => secrets.shift() ?? newSecret(),
    log: pino({}, { write: (line) => logs.push(JSON.parse(line)) }),
    ...parts,
  });
  // We listen ourselves, so Colyseus has not learned the port that its test server reads.
  // The test's own work holds up this event loop too. Stalls are tested on a server in a process of its own.
  stalls.stop();
  const colyseus = new ColyseusTestServer(Object.assign(running.colyseus, { port: running.port }));
  return { ...running, colyseus, secrets, logs, dataDir, url: `http://127.0.0.1:${running.port}${settings.basePath}` };
}

/** For one test, on one of the databases of `databases.ts`. */
export async function serverOn({ dataDir, flags }) {
  const server = await launch(dataDir, flags);
  onTestFinished(() => server.stop());
  return server;
}

/** One server for a whole test file. A test fails if the server logs an error that it does not take off `logs`. */
export function useServer(flags = {}, parts = {}) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await launch(mkdtempSync(join(tmpdir(), "nyumba-")), flags, parts));
  });
  afterEach(async () => {
    await leaveAll();
    await server.colyseus.cleanup();
    server.secrets.length = 0;
    expect(server.logs.splice(0).filter(({ level }) => level >= 50)).toEqual([]);
  });
  afterAll(async () => {
    await server.stop();
    rmSync(server.dataDir, { recursive: true, force: true });
  });
  return server;
}

export async function api(server, method, path, { body, token } = {}) {
  const response = await fetch(`${server.url}${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, body: text && JSON.parse(text) };
}

export async function newGuest(server, name) {
  return (await api(server, "POST", "/api/guests", { body: { name } })).body;
}
