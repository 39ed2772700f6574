import { expect, test } from "vitest";
import { readSettings } from "../../../../server/platform/settings.ts";
import { numbaSecret } from "../../../support/deals.ts";
import { CLIENT_DIR } from "../../../support/paths.ts";
import { enter, startTable } from "../../../support/players.ts";
import { runNyumba, spawnServer } from "../../../support/process.ts";
import { api, newGuest, scratchFolder, useServer } from "../../../support/server.ts";

const token = "for-the-test";
const server = useServer({ "metrics-token": token }, { clientDir: CLIENT_DIR });

async function readMetrics() {
  const text = await (await fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } })).text();
  return Object.fromEntries([...text.matchAll(/^(\w+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
}

test("/metrics counts what is at the tables, and times moves, verdicts, round trips, commits and the event loop", async () => {
  server.secrets.push(numbaSecret(2, [true]));
  const [mina] = await startTable(server, "numba", 2, { number: 5 });
  await enter(server, "joinById", mina.code, { watch: true });
  mina.move({ type: "flip" });
  await mina.until((state) => state.version === 2);
  mina.claim();
  await mina.until(() => mina.claims.length === 1);

  const metrics = await readMetrics();
  expect(metrics).toMatchObject({
    nyumba_tables: 1,
    nyumba_players: 2,
    nyumba_watchers: 1,
    nyumba_move_seconds_count: 1,
    nyumba_verdict_wait_seconds_count: 1,
  });
  for (const name of [
    "nyumba_round_trip_seconds_sum",
    "nyumba_commit_seconds_sum",
    "nodejs_eventloop_lag_p99_seconds",
  ]) {
    expect(metrics[name], name).toBeGreaterThan(0);
  }
  await server.colyseus.cleanup();
  expect(await readMetrics()).toMatchObject({ nyumba_tables: 0, nyumba_players: 0 });
});

test.each([undefined, "wrong", `${token}x`])("/metrics refuses the token %s", async (given) => {
  expect((await api(server, "GET", "/metrics", { token: given })).status).toBe(401);
});

test("the page may load and reach only its own origin, cannot be framed, and is not forced onto HTTPS", async () => {
  const { headers } = await fetch(server.url);
  const policy = headers.get("Content-Security-Policy").split(";");
  const host = new URL(server.url).host;
  expect(policy).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      `connect-src 'self' ws://${host} wss://${host}`,
      "frame-ancestors 'none'",
    ]),
  );
  expect(policy.join()).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  expect([headers.get("Strict-Transport-Security"), headers.get("X-Powered-By")]).toEqual([null, null]);
});

test("without METRICS_TOKEN there is no /metrics, and even the debug log has no token, secret or hand", async () => {
  const plain = await spawnServer(scratchFolder(), 0, { LOG_LEVEL: "debug" });
  expect((await api(plain, "GET", "/metrics", { token })).status).toBe(404);
  const guest = await newGuest(plain, "Mina");
  const [mina] = await startTable(plain, "bananya", 2, {}, [guest]);
  const hand = mina.state.board.hands[0].cards;
  mina.send("resign");
  await mina.inPhase("over");
  const { secret } = (await api(plain, "GET", `/api/matches/${mina.state.matchId}`)).body;
  const { output } = await plain.kill("SIGTERM");

  const lines = output.split("\n").filter((line) => line.startsWith("{"));
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ table: mina.code }));
  const [, reconnectionToken] = mina.room.reconnectionToken.split(":");
  // One card has the game's name, which the finished match's line gives once.
  const rest = output.replace('"game":"bananya"', "");
  for (const hidden of [guest.token, reconnectionToken, secret, ...hand]) expect(rest).not.toContain(hidden);
});

test("Redis without a shared database is refused with the reason", () => {
  expect(() => readSettings({}, { REDIS_URL: "redis://127.0.0.1" })).toThrow(/needs DATABASE_URL.*rebuilds/);
});

test.each([
  ["DATABASE_URL", "mysql://nyumba:hunter2@127.0.0.1/nyumba"],
  ["DATABASE_URL", "postgres:///nyumba?password=hunter2&host=/no/such/folder"],
  ["REDIS_URL", "nyumba:hunter2@127.0.0.1"],
])("%s=%s stops the start by name, without printing the password", async (name, url) => {
  const { code, output } = await runNyumba([], { PORT: "0", HOST: "127.0.0.1", [name]: url }).exited;
  expect([code, output]).toEqual([1, expect.stringContaining(name)]);
  expect(output).not.toMatch(/hunter2|^\s+at /m);
});
