import { expect, test } from "vitest";
import { MAX_CONNECTIONS, PER_MINUTE } from "../../server/platform/limits.ts";
import { range } from "../../shared/lists.ts";
import { inCluster, METRICS_TOKEN, nodeOf, startCluster } from "../support/cluster.ts";
import { enter } from "../support/players.ts";
import { startProxy } from "../support/proxy.ts";
import { duel } from "../support/ranked.ts";
import { block, playNow, report, unblock } from "../support/safety.ts";
import { api, newGuest } from "../support/server.ts";
import { usePostgres } from "../support/services.ts";
import { Sitting } from "../support/sitting.ts";
import { upgrade } from "../support/upgrade.ts";

inCluster("two nodes", { timeout: 180_000 }, () => {
  const postgres = usePostgres();

  test("under a base seat players who come through either at one table, and share quick match, the list and the queue", async () => {
    const cluster = await startCluster(postgres, { env: { BASE_PATH: "/cards" } });
    const { nginx, via } = cluster;

    const sitting = await Sitting.begin("bananya", [via(1), via(0)]);
    expect(sitting.players.map(nodeOf)).toEqual([1, 1]);
    expect(sitting.players[0].room.connection.url).toContain(`:${nginx.port}/cards/node2/`);
    const scraped = await fetch(`${nginx.url}/node1/metrics`, {
      headers: { Authorization: `Bearer ${METRICS_TOKEN}` },
    });
    expect(await scraped.text()).toContain("nyumba_tables 0");
    sitting.play();
    const html = await (await fetch(`${nginx.url}/t/${sitting.code}`)).text();
    const script = await fetch(new URL(/<script type="module"[^>]* src="(.+?)"/.exec(html)[1], `${nginx.url}/`));
    expect([script.url, script.headers.get("content-type")]).toEqual([
      expect.stringContaining("/cards/assets/"),
      expect.stringContaining("javascript"),
    ]);

    const quick = await Promise.all(range(8).map((index) => enter(via(index % 2), "joinOrCreate", "numba")));
    const codes = [...new Set(quick.map(({ code }) => code))].sort();
    expect(codes).toHaveLength(2);
    for (const node of cluster.nodes) {
      await expect.poll(async () => (await cluster.listedCodes(node)).sort()).toEqual(codes);
    }

    const guests = [await newGuest(nginx, "Ama"), await newGuest(nginx, "Kenji")];
    const queued = await Promise.all(
      guests.map((guest, node) => enter(via(node), "joinOrCreate", "ranked", {}, guest)),
    );
    const matched = await Promise.all(queued.map((player) => player.until(() => player.received("matched")[0])));
    expect(matched[1]).toEqual(matched[0]);
    const duel = await Promise.all(
      guests.map((guest, node) => enter(via(node), "joinById", matched[0].code, {}, guest)),
    );
    await duel[0].inPhase("playing");
    duel[0].send("resign");
    await duel[1].inPhase("over");
    const { players } = (await api(nginx, "GET", "/api/leaderboard")).body;
    expect(players).toMatchObject([
      { name: "Kenji", games: 1 },
      { name: "Ama", games: 1 },
    ]);

    await sitting.expectRightEnding(nginx);
    await sitting.players[0].room.leave();
    await expect.poll(nginx.logs).toContain(sitting.code);
    expect(nginx.logs()).not.toContain("/api/tables");
    const logs = [nginx.logs(), ...cluster.nodes.map(({ output }) => output)].join();
    const secrets = [...guests, ...sitting.guests].map(({ token }) => token);
    for (const secret of [...secrets, METRICS_TOKEN, "sessionId="]) expect(logs).not.toContain(secret);
    expect(cluster.errors()).toEqual([]);
  });

  test("keep apart two players who press together through different nodes, until the block is undone", async () => {
    const cluster = await startCluster(postgres);
    const { nodes, via } = cluster;
    const guests = [await newGuest(nodes[0], "Mina"), await newGuest(nodes[1], "Theo")];
    async function tablesTaken(round) {
      const players = await Promise.all(guests.map((guest, index) => playNow(via((index + round) % 2), guest)));
      await Promise.all(players.map(({ room }) => room.leave()));
      return new Set(players.map(({ code }) => code)).size;
    }
    await Promise.all(nodes.flatMap((node) => [block(node, ...guests), report(node, ...guests)]));
    expect(await cluster.query("select reporters from report_counts")).toMatchObject([{ reporters: 1 }]);
    for (const round of range(8)) {
      if (round === 4) await block(nodes[1], ...guests.toReversed());
      expect(await tablesTaken(round)).toBe(2);
    }
    await Promise.all([unblock(nodes[1], ...guests), unblock(nodes[0], ...guests.toReversed())]);
    await expect.poll(() => cluster.listedCodes(nodes[0])).toEqual([]);
    expect(await tablesTaken(0)).toBe(1);
    expect(cluster.errors()).toEqual([]);
  });

  test("share duels out, and start them while the oldest node, which has the queue, is full", async () => {
    const cluster = await startCluster(postgres, { env: { MAX_TABLES: "3" } });
    const newDuel = async () => {
      const guests = [await newGuest(cluster.nginx, "Ama"), await newGuest(cluster.nginx, "Kenji")];
      return nodeOf((await duel(cluster.nginx, guests))[0]);
    };
    expect([await newDuel(), await newDuel()].sort()).toEqual([0, 1]);

    const [{ address }] = await cluster.query("select address from nodes order by joined_at, id");
    const oldest = address === "/node1" ? 0 : 1;
    for (const _ of range(2)) await enter(cluster.via(oldest), "create", "numba");
    await expect(enter(cluster.via(oldest), "create", "numba")).rejects.toMatchObject({ code: 503 });
    expect(await newDuel()).toBe(1 - oldest);
    expect(cluster.errors()).toEqual([]);
  });

  test("take more sockets through one nginx worker than the 512 that its usual settings allow", async () => {
    const { nginx } = await startCluster(postgres);
    const opened = await Promise.all(range(600).map(() => upgrade(nginx, "/node1/", "192.0.2.1")));
    expect(new Set(opened.map(({ answer }) => answer.slice(0, 12)))).toEqual(new Set(["HTTP/1.1 101"]));
  });

  test("count one address's limits together, and measure a player's own link through nginx", async () => {
    const cluster = await startCluster(postgres, { env: { LIMITS: "on" } });
    const post = async (via) => (await api(via, "POST", "/api/guests", { body: {} })).status;
    const statuses = await Promise.all(range(PER_MINUTE + 2).map((index) => post(cluster.nodes[index % 2])));
    expect(statuses.filter((status) => status !== 200)).toEqual([429, 429]);

    // Neither node holds enough to refuse by itself. A socket that asks for no table is closed within seconds, perhaps
    // before its node has reported it, so each try replaces those.
    const held = [[], []];
    const topUp = async (node) => {
      held[node] = held[node].filter(({ socket }) => !socket.destroyed);
      const missing = range(MAX_CONNECTIONS * 0.7 - held[node].length);
      const opened = await Promise.all(missing.map(() => upgrade(cluster.nodes[node], "/", "192.0.2.1")));
      held[node].push(...opened);
      return opened.map(({ answer }) => answer.slice(0, 12));
    };
    await expect.poll(async () => [...(await topUp(0)), ...(await topUp(1))]).toContain("HTTP/1.1 429");

    // The delay is on the player's side of nginx, so a node sees it only if the player answers the pings.
    const far = await startProxy(cluster.nginx.port, () => 200);
    const player = await enter(far, "create", "numba");
    const roundTrips = async (upToSeconds) => {
      const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
      const text = await (await fetch(`${cluster.nodes[nodeOf(player)].url}/metrics`, { headers })).text();
      return Number(text.split(`nyumba_round_trip_seconds_bucket{le="${upToSeconds}"} `)[1].split("\n")[0]);
    };
    await expect.poll(() => roundTrips("+Inf")).toBeGreaterThan(0);
    expect(await roundTrips(0.2)).toBe(0);
    far.close();
  });
});
