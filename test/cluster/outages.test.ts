import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DEAD_AFTER_MS } from "../../server/platform/cluster/membership.ts";
import { inCluster, nodeOf, startCluster } from "../support/cluster.ts";
import { enter } from "../support/players.ts";
import { duel } from "../support/ranked.ts";
import { api, newGuest } from "../support/server.ts";
import { usePostgres } from "../support/services.ts";
import { Sitting } from "../support/sitting.ts";
import { newTournament } from "../support/tournament.ts";

inCluster("in mid-game", { timeout: 180_000 }, () => {
  const postgres = usePostgres();

  /** A game on each node, and a listed table on the first. */
  async function busyCluster() {
    const cluster = await startCluster(postgres);
    const { via } = cluster;
    const sittings = await Promise.all([
      Sitting.begin("numba", [via(0), via(1)]),
      Sitting.begin("fruit-ninja", [via(1), via(0)]),
    ]);
    const listed = await enter(via(0), "create", "bananya");
    await Promise.all(sittings.map((sitting) => sitting.advance(2)));
    return { cluster, sittings, listed };
  }

  async function expectHealth({ nodes }, status, body) {
    for (const node of nodes) await expect.poll(() => api(node, "GET", "/healthz")).toMatchObject({ status, body });
  }

  async function expectRecovery({ cluster, sittings, listed }) {
    await expectHealth(cluster, 200, { status: "ok", database: "up", redis: "up" });
    await expect.poll(() => cluster.listedCodes(cluster.nodes[1])).toEqual([listed.code]);
    const join = () => enter(cluster.via(1), "joinById", listed.code).then(nodeOf);
    await expect.poll(join).toBe(0);
    for (const sitting of sittings) sitting.play();
    await Promise.all(sittings.map((sitting) => sitting.expectRightEnding(cluster.nginx)));
    expect(cluster.nodes.map(({ child }) => child.exitCode)).toEqual([null, null]);
  }

  test("Redis restarts empty: games go on, /healthz says so, and the list and calls between nodes come back", async () => {
    const busy = await busyCluster();
    const { cluster, sittings } = busy;
    await cluster.redis.stop("SIGKILL");
    await expectHealth(cluster, 503, { code: "unavailable", database: "up", redis: "down" });
    await expect(enter(cluster.nginx, "create", "numba")).rejects.toMatchObject({ code: 503 });
    await Promise.all(sittings.map((sitting) => sitting.rejoin(cluster.nginx)));
    await Promise.all(sittings.map((sitting) => sitting.advance(2)));

    await cluster.redis.start();
    await expectRecovery(busy);
    expect(cluster.errors()).toEqual([]);
  });

  test("a tournament's clock stands while Redis is away, since nobody can be seated", async () => {
    const cluster = await startCluster(postgres);
    const teacher = await newGuest(cluster.nginx, "Ama");
    const { code } = await newTournament(cluster.nginx, teacher);
    const organiser = await enter(cluster.nginx, "joinById", code, { watch: true }, teacher);
    organiser.send("start");
    await organiser.inPhase("playing");
    const stored = async () =>
      (await cluster.query("select writes, elapsed_ms from tables join tournaments using (code)"))[0];
    async function elapsedAtNextSave() {
      const { writes } = await stored();
      await expect.poll(async () => (await stored()).writes).not.toBe(writes);
      return Number((await stored()).elapsed_ms);
    }

    await cluster.redis.stop("SIGKILL");
    await expectHealth(cluster, 503, { redis: "down" });
    await organiser.until(({ paused }) => paused);
    const elapsedMs = await elapsedAtNextSave();
    expect(await elapsedAtNextSave()).toBe(elapsedMs);
    await cluster.redis.start();
    await expect.poll(elapsedAtNextSave).toBeGreaterThan(elapsedMs);
    await organiser.until(({ paused }) => !paused);
  });

  test("PostgreSQL crashes for longer than a node may be silent: tables pause, say so, and resume where they are", async () => {
    const busy = await busyCluster();
    const { cluster, sittings } = busy;
    const versions = sittings.map(({ version }) => version);
    const guests = [await newGuest(cluster.nginx, "Ama"), await newGuest(cluster.nginx, "Kenji")];
    const [waiting, away] = await duel(cluster.nginx, guests);
    away.abandon();
    await waiting.until((state) => state.pausedFor === "away" && state.remainingMs > 0);

    await postgres.stop("SIGQUIT");
    for (const sitting of sittings) sitting.sendMove();
    // The absent duellist could not come back now, so their time stops running.
    await waiting.until((state) => state.pausedFor === "storage" && state.remainingMs === 0);
    await Promise.all(sittings.map(({ players }) => players[0].until((state) => state.pausedFor === "storage")));
    await expectHealth(cluster, 503, { code: "unavailable", database: "down", redis: "up" });
    await expect(enter(cluster.nginx, "create", "numba")).rejects.toMatchObject({ code: 503 });
    expect(sittings.map(({ version }) => version)).toEqual(versions);

    // The length of the outage is the point here: every heartbeat on record goes out of date.
    await sleep(DEAD_AFTER_MS);
    await postgres.start();
    await waiting.until((state) => state.pausedFor === "away" && state.remainingMs > 0);
    waiting.abandon();
    await expectRecovery(busy);
    for (const { output } of cluster.nodes) expect(output).not.toContain("stopped answering");
  });

  /** Each freezes a daemon of this suite, and returns what thaws it. */
  const FREEZES = {
    async PostgreSQL() {
      // First, so that no session begins after they have been listed.
      postgres.signal("SIGSTOP");
      const sessions = execFileSync("pgrep", ["-P", `${postgres.pid()}`], { encoding: "utf8" })
        .trim()
        .split("\n");
      spawnSync("kill", ["-s", "STOP", ...sessions]);
      return () => spawnSync("kill", ["-s", "CONT", `${postgres.pid()}`, ...sessions]);
    },
    async Redis({ redis }) {
      redis.signal("SIGSTOP");
      return () => redis.signal("SIGCONT");
    },
  };

  test.each(Object.keys(FREEZES))("%s freezes: requests get a 503, and nginx strikes off no node", async (name) => {
    const busy = await busyCluster();
    const { nginx } = busy.cluster;
    const thaw = await FREEZES[name](busy.cluster);
    const statusOf = async (method, path) => (await fetch(nginx.url + path, { method })).status;
    const asked = [statusOf("GET", "/api/tables"), statusOf("POST", "/matchmake/create/numba")];
    const statuses = await Promise.all(asked).then(async (both) => [...both, await statusOf("GET", "/")]);
    thaw();
    expect(statuses).toEqual([503, 503, 200]);
    expect(nginx.logs()).not.toContain("timed out");
    await expectHealth(busy.cluster, 200, { status: "ok" });
    for (const sitting of busy.sittings) await sitting.rejoin(nginx);
    await Promise.all(busy.sittings.map((sitting) => sitting.advance(2)));
    expect(busy.cluster.errors().filter((line) => !line.includes("Cannot save"))).toEqual([]);
  });

  test("both nodes stall and are struck off by nginx: the home page is back as soon as they are", async () => {
    const { nodes, nginx } = await startCluster(postgres);
    for (const { child } of nodes) child.kill("SIGSTOP");
    const stalled = await Promise.all(nodes.map(() => fetch(nginx.url)));
    expect(stalled.map(({ ok }) => ok)).toEqual([false, false]);
    for (const { child } of nodes) child.kill("SIGCONT");
    expect((await fetch(nginx.url)).status).toBe(200);
  });
});
