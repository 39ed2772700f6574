import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { describe, expect, onTestFinished, test } from "vitest";
import { moderate } from "../../../server/app/cli/moderate.ts";
import { prune } from "../../../server/app/retention.ts";
import { SECOND_PASS_MS } from "../../../server/moderation/enforcer.ts";
import { RATES } from "../../../server/platform/limits.ts";
import { readSettings } from "../../../server/platform/settings.ts";
import { range } from "../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { ROUTES } from "../../fuzz/requests.ts";
import {
  ADMIN_TOKEN,
  asHost,
  askAsHost,
  boards,
  changePlayer,
  closeOf,
  noticeOf,
  tryName,
} from "../../support/admin.ts";
import { hurriedFeatures, joinRace, moveDateTo, storeRun } from "../../support/daily.ts";
import { CLIENT_DIR } from "../../support/paths.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { runNyumba } from "../../support/process.ts";
import { duel, queue } from "../../support/ranked.ts";
import { api, launch, newGuest, scratchFolder, useServer } from "../../support/server.ts";
import { newsOf, newTournament, QUICK_RACE, reportOf } from "../../support/tournament.ts";

const FLAGS = { "admin-token": ADMIN_TOKEN };
const ADMIN_ROUTES = ROUTES.filter((route) => route.includes(" /api/admin/")).map((route) => route.split(" "));
const HUMAN_RUN = new Array(12).fill(500);

async function ownServer(flags, dataDir = scratchFolder()) {
  const server = await launch(dataDir, flags, { clientDir: CLIENT_DIR });
  let stopped;
  const stop = () => (stopped ??= leaveAll().then(server.stop));
  onTestFinished(stop);
  return { ...server, stop };
}

const command = ({ dataDir }, name, ...words) => moderate(name, words, readSettings({ "data-dir": dataDir }, {}));

describe("the gate", () => {
  const send = (server, method, path, headers = {}) =>
    fetch(server.url + path, { method, headers, body: method === "GET" ? undefined : "{not even JSON" });
  const bearer = (token) => ({ Authorization: `Bearer ${token}` });

  test("without ADMIN_TOKEN there is no page and no route", async () => {
    const server = await ownServer({});
    const pages = ["/admin", "/admin/", "/admin/index.html"].map((path) => ["GET", path]);
    for (const [method, path] of [...ADMIN_ROUTES, ...pages, ["OPTIONS", "/api/admin/notice"]]) {
      for (const headers of [{}, bearer("undefined")])
        expect((await send(server, method, path, headers)).status, `${method} ${path}`).toBe(404);
    }
  });

  test("every route refuses a missing, wrong or guest's token, one in the address, and other origins", async () => {
    const server = await ownServer({ ...FLAGS, "log-level": "debug" });
    const guest = await newGuest(server, "Mina");
    expect(ADMIN_ROUTES.length).toBeGreaterThan(12);
    for (const [method, pattern] of ADMIN_ROUTES) {
      const path = pattern.replace(/:\w+/, guest.id);
      const refusals = [
        [401, path, {}],
        [401, path.toUpperCase(), {}],
        [401, `${path}?token=${ADMIN_TOKEN}&access_token=${ADMIN_TOKEN}`, {}],
        [401, path, { Authorization: `Basic ${ADMIN_TOKEN}` }],
        [401, path, bearer(ADMIN_TOKEN.slice(0, -1))],
        [401, path, bearer(guest.token)],
        [403, path, { ...bearer(ADMIN_TOKEN), Origin: "http://elsewhere.test" }],
        [403, path, { ...bearer(ADMIN_TOKEN), "Sec-Fetch-Site": "same-site" }],
      ];
      for (const [status, address, headers] of refusals) {
        const answer = await send(server, method, address, headers);
        expect([answer.status, answer.headers.get("Access-Control-Allow-Origin")], `${method} ${address}`).toEqual([
          status,
          null,
        ]);
      }
      const preflight = await send(server, "OPTIONS", path, { Origin: "http://elsewhere.test" });
      expect([preflight.status, preflight.headers.get("Access-Control-Allow-Origin")]).toEqual([403, null]);
    }
    const own = await send(server, "GET", "/api/admin/acts", { ...bearer(ADMIN_TOKEN), Origin: server.url });
    expect([await own.json(), own.headers.get("Cache-Control")]).toEqual([{ acts: [] }, "no-store"]);
    expect(JSON.stringify(server.logs)).not.toContain(ADMIN_TOKEN);
  });

  test("after ten wrong tokens an address is not told of the right one, and another address is unaffected", async () => {
    const server = await ownServer({ ...FLAGS, limits: "on", "trust-proxy": 1 });
    const tryToken = async (token, address) =>
      (await send(server, "GET", "/api/admin/words", { ...bearer(token), "X-Forwarded-For": address })).status;
    const statuses = await Promise.all(
      range(RATES.wrongAdminTokens.points + 2).map((each) => tryToken(each, "192.0.2.1")),
    );
    expect(statuses.sort()).toEqual([...new Array(10).fill(401), 429, 429]);
    expect([await tryToken(ADMIN_TOKEN, "192.0.2.1"), await tryToken(ADMIN_TOKEN, "192.0.2.2")]).toEqual([429, 200]);
  });

  test("under BASE_PATH the page finds its script, and a token that cannot be one is not printed", async () => {
    const server = await ownServer({ ...FLAGS, "base-path": "/cards" });
    const [, script] = /src="([^"]+)"/.exec(await (await fetch(`${server.url}/admin`)).text());
    expect((await fetch(new URL(script, server.url))).headers.get("Content-Type")).toContain("javascript");
    expect(() => readSettings({ "admin-token": "far more than two words" }, {})).toThrow(
      /must be ASCII without spaces\.$/,
    );
    expect(() => readSettings({ "admin-token": "a".repeat(15) }, {})).toThrow(/must be at least 16 characters/);
  });
});

describe("a host", () => {
  const server = useServer(FLAGS, { features: hurriedFeatures() });
  const newGuests = (...names) => Promise.all(names.map((name) => newGuest(server, name)));
  const kindsOf = async ({ id }) =>
    (await asHost(server, "GET", `/players/${id}`)).acts.map(({ kind }) => kind).reverse();
  const patchMe = ({ token }, body) => api(server, "PATCH", "/api/me", { token, body });

  /** The first guest wins a duel and finishes the daily race. Resolves with the duel's players. */
  async function getOnBoards(guests) {
    const players = await duel(server, guests);
    players[1].send("resign");
    await players[0].inPhase("over");
    await storeRun(server.services.store, guests[0], HUMAN_RUN);
    return players;
  }

  test("forces a name that shows everywhere and cannot be changed, and gives the old one back", async () => {
    const [rude, rival] = await newGuests("Rudy", "Rival");
    const [, seated] = await getOnBoards([rude, rival]);
    const waiting = await enter(server, "create", "bananya", { name: "Alias" }, rude);
    const { matchId } = seated.state;
    const { digest } = (await api(server, "GET", `/api/matches/${matchId}`)).body;

    async function expectEverywhere(name) {
      await seated.until(({ seats }) => seats.some((seat) => seat.playerId === rude.id && seat.name === name));
      await waiting.until(({ seats }) => seats[0].name === name);
      expect(await boards(server)).toEqual({ ranked: expect.arrayContaining([name]), daily: [name] });
      expect((await api(server, "GET", `/api/players/${rude.id}`)).body.name).toBe(name);
      expect((await api(server, "GET", `/api/players/${rival.id}`)).body.matches[0].rivals[0].name).toBe(name);
      const record = (await api(server, "GET", `/api/matches/${matchId}`)).body;
      expect(record.digest).toBe(digest);
      expect(
        verifyMatch(JSON.stringify(record))
          .match.seats.map((seat) => seat.name)
          .sort(),
      ).toEqual([name, "Rival"].sort());
      const stored = server.services.store.db.selectFrom("table_seats").select("name").where("player_id", "=", rude.id);
      expect(await stored.execute()).toEqual([{ name }, { name }]);
    }

    expect(await changePlayer(server, rude, { name: " <b>Kitten</b> " })).toMatchObject({
      nameForced: true,
      ownName: "Rudy",
    });
    await expectEverywhere("<b>Kitten</b>");
    await changePlayer(server, rude, { name: "Kitten" });
    expect(await patchMe(rude, { name: "Rudy" })).toMatchObject({ status: 403, body: { code: "name-forced" } });
    expect(await patchMe(rude, { name: "Kitten", face: "tabby" })).toMatchObject({
      status: 200,
      body: { nameForced: true },
    });
    expect(await waiting.refusal("rename", { name: "Rudy" })).toMatchObject({ reason: "name-forced" });
    const later = await enter(server, "create", "numba", { name: "Rudy" }, rude);
    expect(later.state.seats[0].name).toBe("Kitten");
    expect(await later.refusal("rename", { name: "Rudy" })).toMatchObject({ reason: "name-forced" });
    await later.room.leave();

    await changePlayer(server, rude, { name: null });
    await expectEverywhere("Rudy");
    await changePlayer(server, rude, { name: "Kitten" });
    expect(await changePlayer(server, rude, { nameForced: false })).toMatchObject({
      name: "Kitten",
      nameForced: false,
    });
    expect((await patchMe(rude, { name: "Ruby" })).body.name).toBe("Ruby");
    waiting.send("rename", { name: "Ruby" });
    await waiting.until(({ seats }) => seats[0].name === "Ruby");
    expect(await kindsOf(rude)).toEqual(["rename", "rename", "restore-name", "rename", "free-name"]);
  });

  test("renames someone whom a table has removed, and someone whose join was answered just before", async () => {
    const guests = await newGuests("Host", "Rudy");
    const [host, rude] = await startTable(server, "numba", 2, {}, guests);
    rude.send("resign");
    await host.inPhase("over");
    host.send("remove", { seat: 1 });
    await host.until(({ removed }) => removed.length === 1);
    const { body: reservation } = await api(server, "POST", "/matchmake/create/numba", { ...guests[1], body: {} });

    await changePlayer(server, guests[1], { name: "Kitten" });
    await host.until(({ removed, seats }) => removed[0].name === "Kitten" && seats[1].name === "Kitten");
    const late = await new Client(server.url).consumeSeatReservation(reservation);
    onTestFinished(moveDateTo(new Date(Date.now() + SECOND_PASS_MS).toISOString()));
    await expect.poll(() => late.state.seats?.[0]?.name).toBe("Kitten");
    await late.leave();
  });

  test("unlists a guest, whose later results stay off the boards too, and lists them again", async () => {
    const [early, late, ...rivals] = await newGuests("Early", "Late", "One", "Two");
    const runs = async () => (await api(server, "GET", "/api/daily")).body.runs;
    const before = await runs();
    await getOnBoards([early, rivals[0]]);
    for (const guest of [early, early, late]) await changePlayer(server, guest, { unlisted: true });
    await getOnBoards([late, rivals[1]]);
    expect(JSON.stringify(await boards(server))).not.toMatch(/Early|Late/);
    expect(await runs()).toBe(before);

    for (const guest of [early, late]) await changePlayer(server, guest, { unlisted: false });
    const both = expect.arrayContaining(["Early", "Late"]);
    expect(await boards(server)).toEqual({ ranked: both, daily: both });
    expect(await runs()).toBe(before + 2);
    expect(await kindsOf(early)).toEqual(["unlist", "relist"]);
  });

  test("bans a guest, who is put out of everything and kept out, until the ban is lifted", async () => {
    const [rude, rival] = await newGuests("Banjo", "Rival");
    const [duellist] = await getOnBoards([rude, rival]);
    await duellist.room.leave();
    const [other, seated] = await startTable(server, "bananya", 2, {}, [rival, rude]);
    const [dropper, stayer] = await startTable(server, "numba", 2, {}, [rude, rival]);
    dropper.abandon();
    await stayer.until(({ seats }) => !seats[0].connected);
    const open = await enter(server, "create", "numba", {}, rival);
    const watching = await enter(server, "joinById", open.code, { watch: true }, rude);
    const queued = await queue(server, rude);
    const { body: reservation } = await api(server, "POST", `/matchmake/joinById/${open.code}`, { ...rude, body: {} });

    await changePlayer(server, rude, { banned: true });
    for (const player of [seated, watching, queued]) expect(await closeOf(player)).toBe(CLOSE_CODES.removed);
    await other.until(({ seats, phase }) => seats[1].status === "bot" && phase === "playing");
    await stayer.until(({ seats }) => seats[0].status === "bot");
    await expect(new Client(server.url).consumeSeatReservation(reservation)).rejects.toThrow();
    const refused = { status: 403, body: { code: "not-welcome", reason: "banned" } };
    const joins = [
      "create/numba",
      "create/ladder",
      "join/numba",
      "joinOrCreate/numba",
      "joinOrCreate/ranked",
      "joinOrCreate/daily",
    ];
    for (const join of [...joins, `joinById/${open.code}`, `reconnect/${other.code}`])
      expect(await api(server, "POST", `/matchmake/${join}`, { ...rude, body: {} }), join).toMatchObject(refused);
    for (const { room } of [seated, dropper])
      await expect(new Client(server.url).reconnect(room.reconnectionToken)).rejects.toMatchObject({ code: 403 });
    expect((await api(server, "GET", "/api/me", rude)).body).toMatchObject({ banned: true, tables: [] });
    expect(JSON.stringify(await boards(server))).not.toContain("Banjo");

    await changePlayer(server, rude, { banned: false });
    await enter(server, "joinById", other.code, { watch: true }, rude);
    expect((await boards(server)).daily).toContain("Banjo");
    expect(await kindsOf(rude)).toEqual(["ban", "unban"]);
  });

  test("lets no banned watcher back by a reconnection token, whether or not their socket had dropped", async () => {
    const [rude, rival] = await newGuests("Rudy", "Rival");
    const host = await enter(server, "create", "numba", {}, rival);
    const watch = (guest) => enter(server, "joinById", host.code, { watch: true }, guest);
    const [present, dropped, innocent] = [await watch(rude), await watch(rude), await watch()];
    for (const watcher of [dropped, innocent]) watcher.abandon();
    await expect.poll(() => matchMaker.getLocalRoomById(host.code).clients.length).toBe(2);

    await changePlayer(server, rude, { banned: true });
    const reconnect = ({ room }) => new Client(server.url).reconnect(room.reconnectionToken);
    const back = await reconnect(innocent);
    for (const watcher of [present, dropped]) await expect(reconnect(watcher)).rejects.toMatchObject({ code: 403 });
    await host.until(({ watchers }) => watchers === 1);
    await back.leave();
  });

  test("sees the other names under which a player has sat, since a report may be about one of those", async () => {
    const [rude, rival] = await newGuests("Angel", "Rival");
    const host = await enter(server, "create", "numba", { name: "Devil" }, rude);
    await enter(server, "joinById", host.code, {}, rival);
    host.send("start");
    await host.inPhase("playing");
    await enter(server, "create", "numba", { name: "Imp" }, rude);
    await enter(server, "create", "numba", {}, rude);
    const aliases = async () => (await asHost(server, "GET", `/players/${rude.id}`)).aliases;
    await expect.poll(aliases).toEqual(["Devil", "Imp"]);
    await changePlayer(server, rude, { name: "Kitten" });
    await expect.poll(aliases).toEqual([]);
  });

  test("ends a banned guest's daily run and duel; they can still delete themselves, from the record too", async () => {
    const [rude, rival] = await newGuests("Rudy", "Rival");
    const [, winner] = await duel(server, [rude, rival]);
    const runner = await joinRace(server, rude);
    await changePlayer(server, rude, { name: "Forgettable", banned: true });
    expect(await closeOf(runner)).toBe(CLOSE_CODES.removed);
    await winner.until(({ phase, winner: seat }) => phase === "over" && seat === winner.seat);

    expect((await api(server, "DELETE", "/api/me", rude)).status).toBe(204);
    const { acts } = await asHost(server, "GET", "/acts");
    expect(acts.slice(0, 2)).toMatchObject(["ban", "rename"].map((kind) => ({ kind, playerId: null, text: null })));
  });

  test("reaches into tournaments: their standings, live and finished, their sockets, and the public list", async () => {
    const [rude, rival] = await newGuests("Rudy", "Rival");
    const listed = async () =>
      (await api(server, "GET", "/api/tournaments")).body.tournaments.map(({ code }) => code).sort();
    const [own, live, ended] = [
      await newTournament(server, rude, { private: false }),
      await newTournament(server, rival),
      await newTournament(server, rival),
    ];
    const entered = await enter(server, "joinById", live.code, {}, rude);
    await enter(server, "joinById", ended.code, {}, rude);
    const organisers = await Promise.all(
      [live, ended].map(({ code }) => enter(server, "joinById", code, { watch: true }, rival)),
    );
    organisers[1].send("finish");
    await organisers[1].inPhase("over");

    for (const [name, shown] of [
      ["Kitten", "Kitten"],
      [null, "Rudy"],
    ]) {
      await changePlayer(server, rude, { name });
      for (const { code } of [live, ended])
        expect((await reportOf(server, code)).standings).toMatchObject([{ name: shown }]);
      for (const organiser of organisers)
        await organiser.until(() => JSON.stringify(newsOf(organiser) ?? "").includes(shown));
    }
    await asHost(server, "POST", "/notice", { text: "Hello" });
    expect(await noticeOf(entered)).toEqual({ text: "Hello" });

    for (const typed of [
      own.code.toLowerCase(),
      `${server.url}/tournament/${own.code}`,
      `https://a.test/cards/t/${own.code}`,
    ]) {
      const { players } = await asHost(server, "GET", `/players?${new URLSearchParams({ q: typed })}`);
      expect(players, typed).toMatchObject([{ id: rude.id }]);
    }
    await changePlayer(server, rude, { unlisted: true });
    const later = await newTournament(server, rude, { private: false });
    expect(await listed()).toEqual([]);
    await changePlayer(server, rude, { unlisted: false });
    expect(await listed()).toEqual([own.code, later.code].sort());

    await changePlayer(server, rude, { banned: true });
    expect(await closeOf(entered)).toBe(CLOSE_CODES.removed);
    expect([await listed(), (await reportOf(server, live.code)).standings]).toEqual([[], []]);
    for (const [path, body] of [
      [`/matchmake/joinById/${live.code}`, {}],
      ["/api/tournaments", { name: "Cup", ...QUICK_RACE }],
      ["/api/reports", { playerId: rival.id, reason: "name" }],
    ])
      expect(await api(server, "POST", path, { ...rude, body }), path).toMatchObject({
        status: 403,
        body: { reason: "banned" },
      });
    organisers[0].send("finish");
    await organisers[0].inPhase("over");
  });

  test("sees a flag with the claims behind it, and clears it; and sees reports, and dismisses them", async () => {
    const [quick, rival] = await newGuests("Quick", "Rival");
    const [player, loser] = await duel(server, [quick, rival]);
    [player, loser].find(({ seat, state }) => seat === state.turn).move({ type: "flip" });
    await player.until(({ board }) => board.piles.some(({ table }) => table > 0));
    player.claim();
    await player.until(() => player.claims.length > 0);
    loser.send("resign");
    const { matchId } = await player.until((state) => state.phase === "over" && state);
    await storeRun(server.services.store, quick, new Array(12).fill(120));
    expect((await asHost(server, "GET", "/flags")).flags).toMatchObject([
      { id: quick.id, name: "Quick", flag: "too-quick" },
    ]);
    const { flag, claims } = await asHost(server, "GET", `/players/${quick.id}`);
    expect(flag.flag).toBe("too-quick");
    expect(claims).toMatchObject([...new Array(12).fill({ reactionMs: 120 }), { matchId }]);

    await changePlayer(server, quick, { unlisted: true });
    await asHost(server, "DELETE", `/flags/${quick.id}`);
    expect(await asHost(server, "GET", "/flags")).toEqual({ flags: [] });
    expect((await boards(server)).daily).not.toContain("Quick");
    await changePlayer(server, quick, { unlisted: false });
    expect((await boards(server)).daily).toContain("Quick");

    await api(server, "POST", "/api/reports", { ...rival, body: { playerId: quick.id, reason: "cheating" } });
    const reports = [{ playerId: quick.id, name: "Quick", reason: "cheating", count: 1 }];
    expect(await asHost(server, "GET", "/reports")).toEqual({ reports });
    await asHost(server, "DELETE", `/reports/${quick.id}`);
    expect(await asHost(server, "GET", "/reports")).toEqual({ reports: [] });
    expect(await kindsOf(quick)).toEqual(["unlist", "clear-flag", "relist", "dismiss-reports"]);
  });

  test("forbids and allows words, however they are written, and removes them", async () => {
    const names = ["Big Gr0bble", "xgrobblex", "ｸﾞﾛﾌﾞ王", "Zog", "Zogby", "Admin"];
    const verdicts = () => Promise.all(names.map(async (name) => (await tryName(server, name)) === "accepted"));
    const lists = { " GROBBLE ": "forbidden", ぐろぶ: "forbidden", zog: "forbidden", Admin: "allowed" };
    expect(await verdicts()).toEqual([true, true, true, true, true, false]);
    for (const [word, list] of Object.entries(lists))
      await asHost(server, "PUT", `/words/${encodeURIComponent(word)}`, { list });
    expect(await verdicts()).toEqual([false, false, false, false, true, true]);
    expect(await asHost(server, "GET", "/words")).toEqual({
      forbidden: ["grobble", "zog", "ぐろぶ"],
      allowed: ["admin"],
    });
    for (const word of Object.keys(lists)) await asHost(server, "DELETE", `/words/${encodeURIComponent(word)}`);
    expect(await verdicts()).toEqual([true, true, true, true, true, false]);
  });

  test("sends a notice from every kind of room, once", async () => {
    const [mina] = await newGuests("Mina");
    const seated = await enter(server, "create", "numba");
    const players = [
      seated,
      await enter(server, "joinById", seated.code, { watch: true }),
      await queue(server, mina),
      await joinRace(server, mina),
    ];
    await asHost(server, "POST", "/notice", { text: " <i>Back</i>\nat 5 " });
    await asHost(server, "POST", "/notice", { text: "🙂".repeat(300) });
    for (const player of players) {
      await player.until(() => player.received("notice").length === 2);
      expect(player.received("notice")).toEqual([{ text: "<i>Back</i> at 5" }, { text: "🙂".repeat(300) }]);
    }
  });

  test.each([
    ["Émile Zola", "emilez"],
    ["Straße", "STRASS"],
    ["Οδυσσέας", "ΟΔΥΣ"],
    ["Жанна", " жАн "],
    ["サクラ", "さく"],
    ["O’Brien", "o'b"],
    ["Wide", "ＷＩＤ"],
    ["🦊 fox", "🦊"],
  ])("finds %s by %s, by id, and by the link to their profile", async (name, typed) => {
    const guest = await newGuest(server, name);
    for (const q of [typed, guest.id.toUpperCase(), `${server.url}/p/${guest.id}`]) {
      const { players } = await asHost(server, "GET", `/players?${new URLSearchParams({ q })}`);
      expect(players).toMatchObject([{ id: guest.id, name }]);
    }
  });

  test("finds a guest whom an earlier release made, and one who has changed their name, the very name first", async () => {
    const [old, changed] = await newGuests("Yolanda", "Somebody");
    await server.services.store.commit((db) =>
      db.updateTable("guests").set({ name_key: null }).where("id", "=", old.id).execute(),
    );
    await patchMe(changed, { name: "Yol" });
    expect((await asHost(server, "GET", "/players?q=yol")).players).toMatchObject([
      { name: "Yol" },
      { name: "Yolanda" },
    ]);
    for (const q of ["%25", "_", "somebody"])
      expect(await asHost(server, "GET", `/players?q=${q}`)).toEqual({ players: [] });
  });

  test("is told what is wrong with a request, which changes nothing", async () => {
    const [{ id }] = await newGuests("Mina");
    const before = await asHost(server, "GET", "/acts");
    for (const [status, ...request] of [
      [400, "PATCH", `/players/${id}`, { name: "", banned: true }],
      [400, "PATCH", `/players/${id}`, { name: "a\u202eb" }],
      [400, "PATCH", `/players/${id}`, { banned: "yes" }],
      [404, "PATCH", `/players/${"0".repeat(32)}`, { banned: true }],
      [404, "DELETE", `/flags/${id}`],
      [400, "PUT", "/words/-", { list: "forbidden" }],
      [404, "DELETE", "/words/absent"],
      [400, "POST", "/notice", { text: " " }],
      [400, "POST", "/notice", { text: "a".repeat(301) }],
      [400, "POST", "/notice", { text: "a\u0000" }],
      [400, "GET", "/acts?before=x"],
    ])
      expect((await askAsHost(server, ...request)).status, JSON.stringify(request)).toBe(status);
    expect(await asHost(server, "GET", "/acts")).toEqual(before);
  });

  test("does all of it from the command line, while the server runs", async () => {
    const [rude, rival] = await newGuests("Cliff", "Rival");
    await storeRun(server.services.store, rude, HUMAN_RUN);
    const [other, seated] = await startTable(server, "numba", 2, {}, [rival, rude]);
    const renamed = await runNyumba(["rename", rude.id.toUpperCase(), "Small", "Kitten", "--data-dir", server.dataDir])
      .exited;
    expect(renamed).toEqual({ code: 0, output: `${rude.id}  "Small Kitten"  name forced\n` });
    await other.until(({ seats }) => seats[1].name === "Small Kitten");
    await command(server, "restore-name", rude.id);
    await other.until(({ seats }) => seats[1].name === "Cliff");
    expect(await command(server, "unlist", rude.id)).toContain("unlisted");
    expect((await boards(server)).daily).not.toContain("Cliff");
    await command(server, "relist", rude.id);
    expect((await boards(server)).daily).toContain("Cliff");

    expect(await command(server, "words", "forbid", "Wibble")).toBe('forbidden  "wibble"');
    await command(server, "ban", rude.id);
    await command(server, "notice", "Back", "soon");
    expect(await noticeOf(other)).toEqual({ text: "Back soon" });
    expect(await closeOf(seated)).toBe(CLOSE_CODES.removed);
    expect(await tryName(server, "Wibble")).toBe("name-offensive");
    expect(await command(server, "players", "cli")).toBe(`${rude.id}  "Cliff"  banned`);
    await command(server, "unban", rude.id);
    await enter(server, "create", "numba", {}, rude);
    await command(server, "words", "remove", "wibble");
    await expect.poll(() => tryName(server, "Wibble")).toBe("accepted");

    expect(await command(server, "acts")).toMatch(new RegExp(`Z  unban  ${rude.id}\n.*Z  remove-word  "wibble"$`));
    await expect(command(server, "ban")).rejects.toThrow("Use: nyumba ban <id>");
    await expect(command(server, "ban", "Cliff")).rejects.toThrow("No player has that id.");
  });
});

test("the chart, the words and the record outlast a restart, and what was done meanwhile is carried out", async () => {
  const first = await ownServer(FLAGS);
  const guests = [await newGuest(first, "Mina"), await newGuest(first, "Rudy")];
  const [{ code }] = await startTable(first, "numba", 2, {}, guests);
  await queue(first, guests[0]);
  await enter(first, "joinById", code, { watch: true });
  await asHost(first, "PUT", "/words/wibble", { list: "forbidden" });
  const busy = { people: 3, tables: 1 };
  await expect.poll(() => asHost(first, "GET", "/status")).toMatchObject({ ...busy, nodes: [{ count: busy }] });
  await first.stop();
  await command(first, "ban", guests[1].id);
  await command(first, "notice", "Stale");

  const server = await ownServer(FLAGS, first.dataDir);
  const mina = await enter(server, "joinById", code, {}, guests[0]);
  await mina.until(({ seats }) => seats[1].status === "bot");
  expect(await tryName(server, "Wibble")).toBe("name-offensive");
  const { day } = await asHost(server, "GET", "/status");
  expect(day).toHaveLength(96);
  expect(day).toContainEqual({ ...busy, from: expect.any(Number) });
  expect(mina.received("notice")).toEqual([]);

  const { store } = server.services;
  const kept = async () => (await asHost(server, "GET", "/acts")).acts.map(({ kind }) => kind);
  onTestFinished(moveDateTo(new Date(Date.now() + 2 * 86_400_000).toISOString()));
  await prune(store, { matchDays: 3, guestDays: 0 });
  expect(await kept()).toEqual(["notice", "ban", "forbid-word"]);
  expect(await store.db.selectFrom("activity").selectAll().execute()).toEqual([]);
  await prune(store, { matchDays: 1, guestDays: 0 });
  expect(await kept()).toEqual(["notice"]);
  await asHost(server, "DELETE", "/words/wibble");

  await changePlayer(server, guests[0], { unlisted: true });
  await store.commit((db) => db.updateTable("admin_acts").set({ made_at: 1, text: "Mina" }).execute());
  await prune(store, { matchDays: 1, guestDays: 0 });
  expect((await asHost(server, "GET", "/acts")).acts).toMatchObject([{ kind: "unlist", playerId: null, text: null }]);
});
