import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { prune } from "../../../server/app/retention.ts";
import { MAX_BACKLOG_BYTES } from "../../../server/hosting/connection.ts";
import { DAY_MS } from "../../../server/platform/clock.ts";
import { sqliteFileIn } from "../../../server/platform/db/store.ts";
import { RESERVATION_MS } from "../../../server/table/door.ts";
import { range } from "../../../shared/lists.ts";
import { MAX_ENTRANTS } from "../../../shared/tournament.ts";
import { enter, NAMES, playOneSided } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";
import { newsOf, newTournament, QUICK_RACE, reportOf, rosterOf, storeEntrants } from "../../support/tournament.ts";

const server = useServer();

/** An organiser who looks on, and an entrant for each name. */
async function gather(names = NAMES.slice(0, 2), fields = {}) {
  const teacher = await newGuest(server, "Teacher");
  const { code } = await newTournament(server, teacher, fields);
  const organiser = await enter(server, "joinById", code, { watch: true }, teacher);
  const entrants = [];
  for (const name of names) {
    const guest = await newGuest(server, name);
    entrants.push(Object.assign(await enter(server, "joinById", code, {}, guest), { guest }));
  }
  return { code, teacher, organiser, entrants };
}

const withStatus = (entrant, status) =>
  entrant.until(() => newsOf(entrant)?.me.status === status && newsOf(entrant).me);

async function sitDown(entrant, nth = 0) {
  const { code } = await entrant.until(() => entrant.received("matched")[nth]);
  return enter(server, "joinById", code, {}, entrant.guest);
}

/** Everyone has been asked to a table, and nobody has sat down. */
async function callToTable(names = undefined, fields = {}) {
  const gathered = await gather(names, fields);
  for (const entrant of gathered.entrants) entrant.send("ready");
  await Promise.all(gathered.entrants.map((entrant) => withStatus(entrant, "ready")));
  gathered.organiser.send("start");
  await Promise.all(gathered.entrants.map((entrant) => withStatus(entrant, "playing")));
  return gathered;
}

async function begin(names = undefined, fields = {}) {
  const gathered = await callToTable(names, fields);
  const seated = await Promise.all(gathered.entrants.map((entrant) => sitDown(entrant)));
  await Promise.all(seated.map((player) => player.inPhase("playing")));
  return { ...gathered, seated };
}

const scoresOf = ({ standings }) =>
  standings.map(({ name, place, points, matches, wins }) => [name, place, points, matches, wins]);

describe("making a tournament", () => {
  test("it is private, for tables of two, and waits with its whole time", async () => {
    const teacher = await newGuest(server, "Teacher");
    const made = await newTournament(server, teacher, { name: "  5年2組 <b>cup</b> ", options: undefined });
    expect(made).toMatchObject({ name: "5年2組 <b>cup</b>", game: "numba", phase: "waiting", remainingMs: 600_000 });
    expect(made).toMatchObject({ seats: 2, private: true, standings: [], me: { organiser: true, entered: false } });
    expect(await reportOf(server, made.code.toLowerCase(), teacher)).toEqual(made);
    expect(JSON.stringify((await api(server, "GET", "/api/tournaments")).body)).not.toContain(made.code);
    const { tournaments } = (await api(server, "GET", "/api/me", { token: teacher.token })).body;
    expect(tournaments).toEqual([{ code: made.code, name: made.name, organiser: true }]);
  });

  test("whoever asks only for a table is told what the code is, and is not entered", async () => {
    const { code, teacher } = await gather([]);
    const asked = { token: teacher.token, body: { tableOnly: true } };
    const answer = await api(server, "POST", `/matchmake/joinById/${code}`, asked);
    expect(answer).toMatchObject({ status: 404, body: { code: "unknown-table", kind: "tournament" } });
    expect((await reportOf(server, code)).standings).toEqual([]);
  });

  test.each([
    [{ seconds: 9 }, "seconds"],
    [{ seconds: 14_401 }, "seconds"],
    [{ game: "snap" }, "game"],
    [{ seats: 9 }, "seats"],
    [{ options: { hitsToWin: 2 } }, "hitsToWin"],
    [{ seats: 3, options: { bots: 1 } }, "bots"],
    [{ startsAt: "soon" }, "startsAt"],
    [{ startsAt: 0 }, "startsAt"],
    [{ startsAt: "2999-01-01T00:00:00Z" }, "startsAt"],
    [{ name: " " }, "visible"],
    [{ name: "a".repeat(61) }, "60"],
    [{ name: "Win at example.com", private: false }, "link"],
    [{ colour: "red" }, "colour"],
  ])("%j is refused, and the message names the cause", async (fields, cause) => {
    const { token } = await newGuest(server, "Teacher");
    const body = { name: "Cup", ...QUICK_RACE, ...fields };
    const answer = await api(server, "POST", "/api/tournaments", { body, token });
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining(cause)]);
  });

  test("making one and entering one need a token, and looking on does not", async () => {
    expect((await api(server, "POST", "/api/tournaments", { body: { name: "Cup", ...QUICK_RACE } })).status).toBe(401);
    const { code } = await gather([]);
    await expect(enter(server, "joinById", code)).rejects.toMatchObject({ code: 401 });
    const watcher = await enter(server, "joinById", code, { watch: true });
    expect(await watcher.refusal("ready")).toMatchObject({ reason: "not-entered" });
    expect(await watcher.refusal("start")).toMatchObject({ reason: "organiser-only" });
    expect(await watcher.refusal("remove", { playerId: 7 })).toMatchObject({ code: "bad-message" });
  });

  test("a public one is listed with its time, starts then with nobody in it, and leaves the list when it is over", async () => {
    const [teacher, startsAt] = [await newGuest(server, "Teacher"), Date.now() + 500];
    const fields = { private: false, startsAt: new Date(startsAt).toISOString() };
    const { code, ...made } = await newTournament(server, teacher, fields);
    const listed = async () => (await api(server, "GET", "/api/tournaments")).body.tournaments;
    expect(made.startsAt).toBe(startsAt);
    await expect.poll(listed).toMatchObject([{ code, phase: "playing" }]);
    const later = await newTournament(server, teacher, { private: false });
    expect(await listed(), "one that runs empty comes last").toMatchObject([{ code: later.code }, { code }]);
    (await enter(server, "joinById", later.code, { watch: true }, teacher)).send("finish");
    (await enter(server, "joinById", code, { watch: true }, teacher)).send("finish");
    await expect.poll(listed).toEqual([]);
    await expect(enter(server, "joinById", code, {}, teacher)).rejects.toMatchObject({ code: 410 });
  });
});

describe("the roster", () => {
  test("whoever takes `ready` back is passed over, and is not resting", async () => {
    const { organiser, entrants } = await gather(NAMES.slice(0, 3));
    const [mina, ...others] = entrants;
    for (const entrant of entrants) entrant.send("ready");
    await withStatus(mina, "ready");
    mina.send("unready");
    await withStatus(mina, "between");
    organiser.send("start");
    await Promise.all(others.map((entrant) => withStatus(entrant, "playing")));
    expect(newsOf(mina).me.status).toBe("between");
  });

  test("whoever is removed stays out until let back, and a lock keeps out only newcomers", async () => {
    const { code, organiser, entrants } = await gather(["Mina", "mina"]);
    const [mina, other] = entrants;
    const projector = await enter(server, "joinById", code, { watch: true });
    organiser.send("remove", { playerId: other.guest.id });
    organiser.send("lock");
    await other.until(() => other.closeCode === 4102);
    await organiser.until(({ locked }) => locked);
    expect(rosterOf(organiser)[other.guest.id]).toMatchObject({ name: "mina 2", status: "removed" });
    await projector.until(() => Object.keys(rosterOf(projector)).join() === mina.guest.id);
    for (const watch of [false, true]) {
      await expect(enter(server, "joinById", code, { watch }, other.guest)).rejects.toMatchObject({ code: 403 });
    }
    await expect(enter(server, "joinById", code, {}, await newGuest(server, "Ama"))).rejects.toMatchObject({
      code: 423,
    });

    organiser.send("letBack", { playerId: other.guest.id });
    await organiser.until(() => rosterOf(organiser)[other.guest.id].status === "between");
    await enter(server, "joinById", code, {}, other.guest);
    expect((await reportOf(server, code)).standings.map(({ name }) => name)).toEqual(["Mina", "mina 2"]);
  });

  test(`the entrant after the ${MAX_ENTRANTS}th is refused`, async () => {
    const { code } = await newTournament(server, await newGuest(server, "Teacher"));
    await storeEntrants(server, code, MAX_ENTRANTS - 1);
    await enter(server, "joinById", code, {}, await newGuest(server, "Mina"));
    await expect(enter(server, "joinById", code, {}, await newGuest(server, "Theo"))).rejects.toMatchObject({
      code: 409,
    });
  });

  test("an organiser who removes themselves only leaves the standings", async () => {
    const { code, teacher, organiser } = await gather([]);
    const player = await enter(server, "joinById", code, {}, teacher);
    organiser.send("remove", { playerId: teacher.id });
    await player.until(() => player.closeCode === 4102);
    const reloaded = await enter(server, "joinById", code, { watch: true }, teacher);
    reloaded.send("start");
    await organiser.inPhase("playing");
    expect((await reportOf(server, code)).standings).toEqual([]);
  });

  test("someone who enters just as the empty room would close gets in", async () => {
    const { code, teacher, organiser } = await gather([]);
    const room = server.colyseus.getRoomById(code);
    await organiser.room.leave();
    await expect.poll(() => room.clients.length).toBe(0);
    await Promise.all([
      room.change(() => Object.assign(room, { neededAt: performance.now() - RESERVATION_MS - 1 })),
      room.admit({ playerId: teacher.id, name: "Teacher", face: "tabby", sessionId: "late" }),
    ]);
    expect(room.closing).toBeUndefined();
  });

  test("the results open in a spreadsheet in any script, and no name is a formula", async () => {
    const { code } = await gather(["=1+1", "+Ama", "-Lou", "@", 'さくら, "S"']);
    const download = (query) => fetch(`${server.url}/api/tournaments/${code}/results.csv${query}`);
    const response = await download("");
    expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
    expect(response.headers.get("content-disposition")).toBe(`attachment; filename=nyumba-${code}.csv`);
    expect(
      Buffer.from(await response.arrayBuffer())
        .toString()
        .split("\r\n"),
    ).toEqual([
      '\ufeff"place","name","points","matches","wins"',
      ...["'=1+1", "'+Ama", "'-Lou", "'@", 'さくら, ""S""'].map((name) => `1,"${name}",0,0,0`),
      "",
    ]);
    expect(await (await download("?separator=semicolon")).text()).toContain(`1;"'=1+1";0;0;0`);
  });
});

describe("a crowd", () => {
  async function fullHouse() {
    const teacher = await newGuest(server, "Teacher");
    const { code } = await newTournament(server, teacher);
    await storeEntrants(server, code, MAX_ENTRANTS);
    return { code, teacher };
  }

  test("the roster comes in parts, none so long that a slow link would be cut off for it", async () => {
    const { code, teacher } = await fullHouse();
    const organiser = await enter(server, "joinById", code, { watch: true }, teacher);
    await organiser.until(() => Object.keys(rosterOf(organiser)).length === MAX_ENTRANTS);
    expect(Math.max(...organiser.frames.map(({ length }) => length))).toBeLessThan(MAX_BACKLOG_BYTES / 2);
  });

  test("those who ask for the standings together share a reading of them", async () => {
    const { code } = await fullHouse();
    const queries = vi.spyOn(server.services.store.db, "selectFrom");
    onTestFinished(() => queries.mockRestore());
    const startedAt = performance.now();
    const reports = await Promise.all(range(40).map(() => reportOf(server, code)));
    const readings = queries.mock.calls.filter(([table]) => table === "tournament_players").length;
    expect(reports.map(({ standings }) => standings.length)).toEqual(range(40).map(() => MAX_ENTRANTS));
    expect(readings).toBeLessThanOrEqual(10 + (performance.now() - startedAt) / 200);
  });

  test("an organiser who keeps turning the lock does not send everyone a patch for each turn", async () => {
    const { organiser, entrants } = await gather(["Mina"]);
    const seen = [];
    entrants[0].room.onStateChange(({ locked }) => seen.push(locked));
    const startedAt = performance.now();
    for (const turn of range(11)) {
      organiser.send("lock", { locked: turn % 2 === 0 });
      await organiser.refusal("remove", { playerId: "nobody" });
    }
    await entrants[0].until(({ locked }) => locked);
    expect(seen.length).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 400);
  });
});

describe("the clock", () => {
  test("the time ends by itself", async () => {
    const teacher = await newGuest(server, "Teacher");
    const { code } = await newTournament(server, teacher, { seconds: 10 });
    await server.services.store.commit((db) =>
      db.updateTable("tournaments").set({ elapsed_ms: 9000 }).where("code", "=", code).execute(),
    );
    const organiser = await enter(server, "joinById", code, { watch: true }, teacher);
    const startedAt = performance.now();
    organiser.send("start");
    await organiser.inPhase("over");
    expect(performance.now() - startedAt).toBeGreaterThanOrEqual(1000);
    expect(organiser.received("standings").slice(-2)).toMatchObject([{ remainingMs: 1000 }, { remainingMs: 0 }]);
  });

  test("while the database is away nothing is shown and nobody enters, and what was asked for holds", async () => {
    const { code, organiser, entrants } = await gather();
    organiser.send("start");
    await organiser.inPhase("playing");
    const latecomer = await newGuest(server, "Ama");
    const other = new DatabaseSync(sqliteFileIn(server.dataDir), { timeout: 5000 });
    onTestFinished(() => other.close());
    // Not while the server, which shares this thread, is in a transaction.
    await server.services.store.commit(async () => {});
    other.exec("begin immediate");
    await organiser.until(({ paused }) => paused);
    for (const entrant of entrants) entrant.send("ready");
    expect(await organiser.refusal("finish")).toMatchObject({ reason: "tournament-paused" });
    await expect(enter(server, "joinById", code, {}, latecomer)).rejects.toMatchObject({ code: 503 });
    expect(entrants.map((entrant) => newsOf(entrant).me.status)).toEqual(["between", "between"]);

    other.exec("rollback");
    const [mina, theo] = await Promise.all(entrants.map((entrant) => sitDown(entrant)));
    expect([mina.code, organiser.state.paused]).toEqual([theo.code, false]);
    expect(server.logs.splice(0).map(({ msg }) => msg)).toContain("Cannot save; the table pauses");
  });

  test("a room that waits finds out that another node has its lease, and sends everyone there", async () => {
    const { code, entrants } = await gather(["Mina"]);
    await server.services.store.commit((db) =>
      db.updateTable("tables").set({ lease: "another's" }).where("code", "=", code).execute(),
    );
    await entrants[0].until(() => entrants[0].received("restarting").length > 0, 8000);
  });
});

describe("a match", () => {
  test("someone whose rival leaves before they could sit down is not rested for it", async () => {
    const { entrants } = await callToTable();
    await (await sitDown(entrants[0])).room.leave();
    await withStatus(entrants[0], "resting");
    await entrants[1].until(() => newsOf(entrants[1]).me.status !== "playing");
    expect(newsOf(entrants[1]).me).toMatchObject({ status: "ready", matches: 0 });
  });

  test("its points are there as it ends, a `ready` sent at once holds, and its replay is for those in the tournament", async () => {
    const { code, teacher, entrants, seated, organiser } = await begin();
    const [mina, theo] = entrants;
    const table = await organiser.until(() => rosterOf(organiser)[mina.guest.id].table);
    await enter(server, "joinById", table, { watch: true }, teacher);
    await expect(enter(server, "joinById", table, {}, teacher)).rejects.toMatchObject({ code: 409 });
    expect(await seated[0].refusal("pause")).toMatchObject({ reason: "tournament-table" });

    const stop = playOneSided(seated);
    await seated[0].inPhase("over");
    stop();
    mina.send("ready");
    const report = await reportOf(server, code);
    expect(scoresOf(report)).toEqual([
      ["Mina", 1, 2, 1, 1],
      ["Theo", 2, 0, 1, 0],
    ]);
    expect(report.quickest).toMatchObject({ name: "Mina" });
    const { matchId } = seated[0].state;
    expect(await withStatus(mina, "ready")).toMatchObject({
      place: 1,
      points: 2,
      last: { matchId, place: 1, points: 2 },
    });
    await withStatus(theo, "between");
    expect(await seated[0].refusal("rematch")).toMatchObject({ reason: "tournament-table" });

    const matchesFor = ({ token }) =>
      api(server, "GET", `/api/tournaments/${code}/players/${mina.guest.id}/matches`, { token });
    const rivals = [{ playerId: theo.guest.id, name: "Theo" }];
    expect((await matchesFor(theo.guest)).body.matches).toEqual([{ matchId, place: 1, points: 2, rivals }]);
    expect((await matchesFor(await newGuest(server, "Stranger"))).status).toBe(403);
    expect((await api(server, "GET", `/api/matches/${matchId}`)).body.ratings).toEqual([]);
    expect((await api(server, "GET", "/api/tables")).body.tables).toEqual([]);
  });

  test("another device is led back to it; `ready` during it is ignored, and `rest` holds after it", async () => {
    const { code, entrants, seated } = await begin();
    const [mina, theo] = entrants;
    const rejoining = enter(server, "joinById", code, { rejoining: true, page: "old" }, mina.guest);
    await expect(rejoining).rejects.toMatchObject({ code: 412 });
    mina.send("ready");
    theo.send("rest");
    await Promise.all([mina.roundTrip(), theo.roundTrip()]);
    const tablet = await enter(server, "joinById", code, {}, mina.guest);
    await mina.until(() => mina.closeCode === 4101);
    expect(await tablet.until(() => tablet.received("matched")[0])).toEqual({ code: seated[0].code });
    seated[1].send("resign");
    await withStatus(tablet, "between");
    expect(await withStatus(theo, "resting")).toMatchObject({ restCause: "chosen", matches: 1 });
  });

  test.each(["bananya", "fruit-ninja"])(
    "in %s, one who leaves and one who is removed come last, and no bot plays",
    async (game) => {
      const fields = { game, seats: 3, options: { pace: "instant", turnSeconds: 0 } };
      const { code, organiser, entrants, seated } = await begin(NAMES.slice(0, 3), fields);
      const [mina, theo] = seated;
      const { seat } = theo;
      await theo.room.leave();
      await mina.until(({ seats }) => seats[seat].status === "left");
      expect(mina.state.seats.map(({ bot }) => bot)).toEqual([false, false, false]);
      organiser.send("remove", { playerId: entrants[2].guest.id });
      await mina.inPhase("over");
      expect(mina.state.winner).toBe(mina.seat);
      expect(await withStatus(entrants[1], "resting")).toMatchObject({ restCause: "left" });
      expect(scoresOf(await reportOf(server, code))).toEqual([
        ["Mina", 1, 3, 1, 1],
        ["Theo", 2, expect.any(Number), 1, 0],
      ]);
    },
  );

  test("`finish` lets it go on, `finish {now}` stops it for time, and its organiser is led to the results", async () => {
    const { code, teacher, organiser, entrants, seated } = await begin();
    organiser.send("finish");
    await organiser.until(() => newsOf(organiser).remainingMs === 0);
    expect([organiser.state.phase, seated[0].state.phase]).toEqual(["playing", "playing"]);
    organiser.send("finish", { now: true });
    await organiser.inPhase("over");
    expect(await seated[0].until(({ endedBy }) => endedBy)).toBe("time");
    expect(newsOf(organiser).leaders.map(({ points }) => points)).toEqual([2, 0]);
    expect(await reportOf(server, code)).toMatchObject({ phase: "over", remainingMs: 0 });
    expect(await organiser.refusal("start")).toMatchObject({ reason: "tournament-over" });
    const own = async (guest) => (await api(server, "GET", "/api/me", guest)).body.tournaments;
    expect(await own(teacher)).toEqual([{ code, name: "Class 5B", organiser: true, over: true }]);
    expect(await own(entrants[0].guest)).toBeUndefined();
    await server.services.store.commit((db) =>
      db
        .updateTable("tournaments")
        .set({ ended_at: Date.now() - 8 * DAY_MS })
        .where("code", "=", code)
        .execute(),
    );
    expect(await own(teacher)).toBeUndefined();
  });
});

describe("what is kept", () => {
  const rowsOf = async (table, column, value) =>
    (await server.services.store.db.selectFrom(table).selectAll().where(column, "=", value).execute()).length;

  test("a guest who is deleted in mid-match leaves no row, and their rival wins", async () => {
    const { code, entrants, organiser } = await begin();
    const { id, token } = entrants[0].guest;
    expect((await api(server, "DELETE", "/api/me", { token })).status).toBe(204);
    await withStatus(entrants[1], "between");
    expect(entrants[0].closeCode).toBe(4102);
    expect(rosterOf(organiser)[id]).toBeUndefined();
    expect(scoresOf(await reportOf(server, code))).toEqual([["Theo", 1, 2, 1, 1]]);
    expect([
      await rowsOf("tournament_players", "player_id", id),
      await rowsOf("tournament_seats", "player_id", id),
    ]).toEqual([0, 0]);
  });

  test("a guest who is deleted after the end stays deleted, and the end stays when it was", async () => {
    const { code, organiser, entrants } = await gather();
    organiser.send("finish");
    await organiser.inPhase("over");
    const ended = server.services.store.db.selectFrom("tournaments").select("ended_at").where("code", "=", code);
    const before = await ended.execute();
    const { id, token } = entrants[0].guest;
    await api(server, "DELETE", "/api/me", { token });
    await entrants[0].until(() => entrants[0].closeCode === 4102);
    await entrants[1].room.leave();
    await organiser.until(() => rosterOf(organiser)[entrants[1].guest.id].status === "resting");
    expect(await rowsOf("tournament_players", "player_id", id)).toBe(0);
    expect(await ended.execute()).toEqual(before);
  });

  test("one that waits for an organiser who is deleted is over, and loses the title that they gave it", async () => {
    const { code, teacher, entrants } = await gather(["Mina"]);
    await api(server, "DELETE", "/api/me", { token: teacher.token });
    await entrants[0].inPhase("over");
    expect(await rowsOf("tournaments", "organiser_id", teacher.id)).toBe(0);
    expect((await reportOf(server, code)).name).toBe("");
  });

  test("it is deleted as long after its end as a match is, and frees its code", async () => {
    const { code, organiser } = await begin();
    organiser.send("finish", { now: true });
    await organiser.inPhase("over");
    const { store } = server.services;
    const counts = () =>
      Promise.all(
        ["tournaments", "tournament_players", "tournament_seats", "tables"].map((table) => rowsOf(table, "code", code)),
      );
    const endedAt = Date.now() - 2.5 * 24 * 3_600_000;
    await store.commit((db) =>
      db.updateTable("tournaments").set({ ended_at: endedAt }).where("code", "=", code).execute(),
    );
    for (const matchDays of [0, 3]) await prune(store, { matchDays, guestDays: 0 });
    expect(await counts()).toEqual([1, 2, 2, 1]);
    await prune(store, { matchDays: 2, guestDays: 0 });
    expect(await counts()).toEqual([0, 0, 0, 0]);
  });
});
