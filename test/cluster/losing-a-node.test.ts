import { expect, test } from "vitest";
import { today } from "../../server/daily/days.ts";
import { inCluster, nodeOf, startCluster } from "../support/cluster.ts";
import { joinRace, progressOf, scoreOf } from "../support/daily.ts";
import { enter } from "../support/players.ts";
import { startProxy } from "../support/proxy.ts";
import { newGuest } from "../support/server.ts";
import { usePostgres } from "../support/services.ts";
import { Sitting } from "../support/sitting.ts";

inCluster("when a node is lost", { timeout: 180_000 }, () => {
  const postgres = usePostgres();

  /** On the first node: two games under way, and a listed table whose player will not come back. */
  async function busyCluster(options) {
    const cluster = await startCluster(postgres, options);
    const vias = [cluster.via(0), cluster.via(1)];
    const sittings = await Promise.all(["numba", "bananya"].map((game) => Sitting.begin(game, vias)));
    const deserted = await enter(vias[0], "joinOrCreate", "fruit-ninja");
    await Promise.all(sittings.map((sitting) => sitting.advance(3)));
    expect(sittings.flatMap(({ players }) => players.map(nodeOf))).toEqual([0, 0, 0, 0]);
    await expect.poll(() => cluster.listedCodes(cluster.nodes[1])).toEqual([deserted.code]);
    return { cluster, sittings, deserted };
  }

  async function moveTo(node, cluster, sittings) {
    await Promise.all(sittings.map((sitting) => sitting.rejoin(cluster.nginx)));
    for (const { players } of sittings) expect(players.map(nodeOf)).toEqual([node, node]);
  }

  async function finish(cluster, sittings, isExpected = () => false) {
    for (const sitting of sittings) sitting.play();
    await Promise.all(sittings.map((sitting) => sitting.expectRightEnding(cluster.nginx)));
    expect(cluster.errors().filter((line) => !isExpected(line))).toEqual([]);
  }

  test("to SIGKILL, its games end on the other, with nothing lost and no dead table listed", async () => {
    const { cluster, sittings } = await busyCluster();
    const runner = await newGuest(cluster.nginx, "Lou");
    await cluster.query(
      "insert into daily_runs (player_id, date, node_id, lease, score, listed) values ($1, $2, '', '', $3, 0)",
      [runner.id, today(), JSON.stringify(scoreOf([432]))],
    );
    const firstTab = await joinRace(cluster.via(0), runner, { page: "one" });
    await expect(joinRace(cluster.via(1), runner, { page: "two", rejoining: true })).rejects.toMatchObject({
      code: 412,
    });
    expect(nodeOf(await joinRace(cluster.via(1), runner))).toBe(0);
    await firstTab.until(() => firstTab.closeCode === 4101);
    for (const sitting of sittings) sitting.sendMove();
    await cluster.nodes[0].kill("SIGKILL");
    await moveTo(1, cluster, sittings);
    const resumed = await joinRace(cluster.nginx, runner);
    expect([nodeOf(resumed), progressOf(resumed).hits[0].reactionMs]).toEqual([1, 432]);
    expect(await cluster.listedCodes()).toEqual([]);

    const queued = await enter(cluster.nginx, "joinOrCreate", "ranked", {}, await newGuest(cluster.nginx, "Ama"));
    expect(nodeOf(queued)).toBe(1);
    await finish(cluster, sittings);
  });

  test("to SIGSTOP, it stores and shows nothing more when it wakes, spoils no listing, and serves again", async () => {
    const { cluster, sittings, deserted } = await busyCluster();
    const [frozen] = cluster.nodes;
    frozen.child.kill("SIGSTOP");
    // These wait in the frozen node's sockets: a move for each log, and a change to each table's row.
    const stranded = sittings.flatMap(({ players }) => players);
    const versions = stranded.map(({ state }) => state.version);
    for (const sitting of sittings) sitting.sendMove();
    for (const { players } of sittings) players[0].send("pause");

    await moveTo(1, cluster, sittings);
    expect(await cluster.listedCodes(cluster.nodes[1])).toEqual([]);
    await enter(cluster.via(1), "joinById", deserted.code);
    const stored = () => cluster.query("select code, paused, (select count(*) from actions) from tables order by code");
    const before = await stored();

    frozen.child.kill("SIGCONT");
    for (const player of stranded) player.room.reconnection.enabled = false;
    await Promise.all(stranded.map((player) => player.until(() => player.closeCode)));
    await expect.poll(async () => (await cluster.query("select id from nodes")).length).toBe(2);
    expect(stranded.map(({ state }) => state.version)).toEqual(versions);
    expect(await stored()).toEqual(before);
    for (const node of cluster.nodes) expect(await cluster.listedCodes(node)).toEqual([deserted.code]);

    expect(nodeOf(await enter(cluster.via(0), "joinById", sittings[0].code, { watch: true }))).toBe(1);
    expect(nodeOf(await enter(cluster.via(0), "create", "numba"))).toBe(0);
    await finish(cluster, sittings);
  });

  test("to a cut between it and the database, its players are sent to the other", async () => {
    const link = await startProxy(postgres.port);
    const databaseVia = (url, node) =>
      node === 0 ? url.replace(`:${postgres.port}`, `:${new URL(link.url).port}`) : url;
    const { cluster, sittings } = await busyCluster({ databaseVia });
    link.close();
    const players = sittings.flatMap((sitting) => sitting.players);
    expect(await Promise.all(players.map((player) => player.until(() => player.closeCode, 40_000)))).toContain(4001);
    await moveTo(1, cluster, sittings);
    await finish(cluster, sittings, (line) => line.includes("Cannot save; the table pauses"));
  });

  test("to SIGTERM, it hands its tables over, so that upgrading each node in turn ends no game", async () => {
    const { cluster, sittings } = await busyCluster();
    for (const [leaving, staying] of [
      [0, 1],
      [1, 0],
    ]) {
      const [{ id }] = await cluster.query("select id from nodes where address = $1", [`/node${leaving + 1}`]);
      const { code, output } = await cluster.nodes[leaving].kill("SIGTERM");
      // Starved of CPU, players on loopback can seem to be further off than their pongs.
      expect([code, output]).toEqual([0, expect.not.stringMatching(/"level":[456]0(?!.*WebSocket pings)/)]);
      // Nothing is left for anyone to wait out.
      const left = "select id from nodes where id = $1 union select code from tables where node_id = $1";
      expect(await cluster.query(left, [id])).toEqual([]);
      await moveTo(staying, cluster, sittings);
      if (leaving === 0) await cluster.restartNode(leaving);
    }
    await finish(cluster, sittings);
  });
});
