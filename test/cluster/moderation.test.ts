import { expect, test } from "vitest";
import { range } from "../../shared/lists.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { ADMIN_TOKEN, asHost, boards, changePlayer, closeOf, noticeOf, tryName } from "../support/admin.ts";
import { inCluster, nodeOf, startCluster } from "../support/cluster.ts";
import { joinRace } from "../support/daily.ts";
import { enter } from "../support/players.ts";
import { runNyumba } from "../support/process.ts";
import { duel, queue } from "../support/ranked.ts";
import { api, newGuest } from "../support/server.ts";
import { usePostgres } from "../support/services.ts";
import { newTournament, reportOf } from "../support/tournament.ts";

inCluster("two nodes", { timeout: 180_000 }, () => {
  const postgres = usePostgres();

  test("carry out each of the host's acts and its undoing, whichever of them is asked, or neither", async () => {
    const cluster = await startCluster(postgres, { env: { ADMIN_TOKEN } });
    const { nodes, nginx, via } = cluster;
    const onBoth = (run) => Promise.all(range(2).map(run));
    const [rude, rival, runner] = await Promise.all(["Rudy", "Rival", "Runner"].map((name) => newGuest(nginx, name)));
    const duellists = await duel(nginx, [rude, rival]);
    duellists[1].send("resign");
    const { matchId } = await duellists[0].until((state) => state.phase === "over" && state);
    const hosts = await onBoth((node) => enter(via(node), "create", "numba", { private: true }, rival));
    expect(hosts.map(nodeOf)).toEqual([0, 1]);
    const seats = await onBoth((node) => enter(nginx, "joinById", hosts[node].code, {}, rude));
    const queued = await queue(via(1), rude);
    const { code: cup } = await newTournament(nginx, rival);
    const entrant = await enter(via(1), "joinById", cup, {}, rude);
    const races = [await joinRace(via(0), runner), await joinRace(via(1), rude)];

    const status = await asHost(nginx, "GET", "/status");
    expect(status.tables).toBe(3);
    expect(status.nodes.map(({ count }) => count.people >= 2)).toEqual([true, true]);

    const expectName = async (name) => {
      for (const host of hosts) await host.until((state) => state.seats[1]?.name === name);
      expect((await reportOf(nginx, cup)).standings).toMatchObject([{ name }]);
      expect((await boards(nginx)).ranked).toEqual([name, "Rival"]);
      expect((await api(nginx, "GET", `/api/matches/${matchId}`)).body.seats).toContainEqual(
        expect.objectContaining({ name }),
      );
    };
    await changePlayer(nodes[0], rude, { name: "Kitten" });
    await expectName("Kitten");
    for (const seat of seats)
      expect(await seat.refusal("rename", { name: "Rudy" })).toMatchObject({ reason: "name-forced" });
    await changePlayer(nodes[1], rude, { name: null });
    await expectName("Rudy");
    await changePlayer(nodes[0], rude, { name: "Kitten" });
    await changePlayer(nodes[0], rude, { nameForced: false });
    await expectName("Kitten");
    for (const [node, seat] of seats.entries()) {
      seat.send("rename", { name: "Tabby" });
      await hosts[node].until((state) => state.seats[1].name === "Tabby");
    }
    await changePlayer(nodes[1], rude, { name: "Rudy", nameForced: false });
    await expectName("Rudy");

    await changePlayer(nodes[0], rude, { unlisted: true });
    expect((await boards(nodes[1])).ranked).toEqual(["Rival"]);
    await changePlayer(nodes[1], rude, { unlisted: false });
    expect((await boards(nodes[0])).ranked).toEqual(["Rudy", "Rival"]);

    await asHost(nodes[0], "PUT", "/words/wibble", { list: "forbidden" });
    await asHost(nodes[0], "PUT", "/words/admin", { list: "allowed" });
    const verdicts = () => Promise.all(["Wibble", "Admin"].map((name) => tryName(nodes[1], name)));
    await expect.poll(verdicts).toEqual(["name-offensive", "accepted"]);
    for (const word of ["wibble", "admin"]) await asHost(nodes[0], "DELETE", `/words/${word}`);
    await expect.poll(verdicts).toEqual(["accepted", "name-staff"]);

    // At once, so that both nodes want the same number for an act.
    await Promise.all(range(6).map((index) => asHost(nodes[index % 2], "POST", "/notice", { text: `${index}` })));
    for (const player of [...hosts, ...races, queued, entrant]) {
      await player.until(() => player.received("notice").length >= 6);
      expect(
        player
          .received("notice")
          .map(({ text }) => text)
          .sort(),
      ).toEqual(range(6).map(String));
    }

    const command = async (...words) =>
      expect(await runNyumba(words, { DATABASE_URL: cluster.databaseUrl }).exited).toMatchObject({ code: 0 });
    await Promise.all([command("ban", rude.id), command("notice", "From the command line")]);
    for (const player of [...seats, queued, entrant, races[1]]) expect(await closeOf(player)).toBe(CLOSE_CODES.removed);
    for (const host of hosts) {
      await host.until((state) => state.seats.length === 1);
      await expect.poll(() => noticeOf(host)).toEqual({ text: "From the command line" });
    }
    await onBoth((node) => expect(enter(via(node), "create", "numba", {}, rude)).rejects.toMatchObject({ code: 403 }));
    expect((await boards(nodes[1])).ranked).toEqual(["Rival"]);
    await changePlayer(nodes[0], rude, { banned: false });
    expect((await boards(nodes[1])).ranked).toEqual(["Rudy", "Rival"]);
    const back = await enter(via(1), "joinById", hosts[1].code, {}, rude);
    await changePlayer(nodes[0], rude, { banned: true });
    expect(await closeOf(back)).toBe(CLOSE_CODES.removed);

    expect([nginx.logs(), ...nodes.map(({ output }) => output)].join()).not.toContain(ADMIN_TOKEN);
    expect(cluster.errors()).toEqual([]);
  });
});
