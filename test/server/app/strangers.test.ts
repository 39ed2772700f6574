// A site that has been open to all, and is then started with STRANGERS=off.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FEATURES, modesOf } from "../../../server/app/features.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { storeRun } from "../../support/daily.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { duel, matchedCode } from "../../support/ranked.ts";
import { fillPath, findRoutes, matchmakeMethods, ROOMS } from "../../support/routes.ts";
import { api, launch, newGuest } from "../../support/server.ts";
import { newTournament, QUICK_RACE, reportOf } from "../../support/tournament.ts";

const ROUTES = await findRoutes();
const REFUSED = { status: 403, body: { code: "not-welcome", reason: "no-strangers" } };

const dataDir = mkdtempSync(join(tmpdir(), "nyumba-"));
let server;
let mina;
let stranger;
/** The codes and ids of all that the stranger had a part in. */
let stored;
let leaksWhileOn;

async function resign([player]) {
  player.send("resign");
  return (await player.until((state) => state.phase === "over" && state)).matchId;
}

/** Asks every route that reads about everything stored, as Mina and as nobody. */
async function readEverything() {
  const parts = [stranger.id, mina.id, ...stored.matchIds, ...stored.codes];
  const answers = [];
  for (const route of ROUTES.filter((each) => each.startsWith("GET "))) {
    const pattern = route.slice("GET ".length);
    const paths = parts.map((first) => {
      const unused = [first, mina.id];
      return fillPath(pattern, () => unused.shift());
    });
    for (const path of new Set(paths)) {
      for (const headers of [{}, { Authorization: `Bearer ${mina.token}` }]) {
        const response = await fetch(server.url + path, { headers });
        answers.push({ route, status: response.status, text: await response.text() });
      }
    }
  }
  return answers;
}

const routesOf = (answers) => [...new Set(answers.map(({ route }) => route))].sort();

function leaksIn(answers) {
  // A guest's own data has the codes of their tables, and the ids of their rivals.
  const telltalesOf = (route) => [
    stranger.name,
    ...(route === "GET /api/me/data" ? [] : [stranger.id, ...stored.codes]),
  ];
  return routesOf(answers.filter(({ route, text }) => telltalesOf(route).some((word) => text.includes(word))));
}

beforeAll(async () => {
  server = await launch(dataDir);
  [mina, stranger] = [await newGuest(server, "Mina"), await newGuest(server, "Zebedee")];
  for (const guest of [mina, stranger]) await storeRun(server.services.store, guest, Array(12).fill(600));
  const dueling = await duel(server, [mina, stranger]);
  const matchIds = [await resign(dueling)];
  const quick = await Promise.all([stranger, mina].map((guest) => enter(server, "joinOrCreate", "numba", {}, guest)));
  const created = await enter(server, "create", "bananya", {}, stranger);
  const { code: tournament } = await newTournament(server, stranger, { private: false });
  const entrants = await Promise.all([stranger, mina].map((guest) => enter(server, "joinById", tournament, {}, guest)));
  entrants[0].send("start");
  for (const entrant of entrants) entrant.send("ready");
  const table = await matchedCode(entrants[1]);
  matchIds.push(await resign(await duel(server, [mina, stranger], table)));
  stored = { matchIds, codes: [dueling[0].code, quick[0].code, created.code, tournament, table] };
  leaksWhileOn = leaksIn(await readEverything());
  await server.stop();
  await leaveAll();
  server = await launch(dataDir, { strangers: "off" });
  await server.restored;
});

afterAll(async () => {
  await leaveAll();
  await server.stop();
  rmSync(dataDir, { recursive: true });
});

test("no route shows the stranger, and those that did are refused or trimmed", async () => {
  const answers = await readEverything();
  expect(leaksIn(answers)).toEqual([]);
  const refused = answers.filter(({ status }) => status === 403);
  for (const { text } of refused) expect(JSON.parse(text)).toMatchObject(REFUSED.body);
  expect(routesOf(refused)).toEqual([
    "GET /api/leaderboard",
    "GET /api/matches/:id",
    "GET /api/players/:id",
    "GET /api/players/:id/ladder",
    "GET /api/tables",
    "GET /api/tournaments",
    "GET /api/tournaments/:code",
    "GET /api/tournaments/:code/players/:playerId/matches",
    "GET /api/tournaments/:code/results.csv",
  ]);
  expect(leaksWhileOn.filter((route) => !routesOf(refused).includes(route))).toEqual(["GET /api/daily", "GET /api/me"]);
});

test("of every way into every room, only those to a private table and to solo play lead anywhere", async () => {
  const names = new Set([...GAMES.map(({ id }) => id), ...ROOMS, ...Object.keys(modesOf(FEATURES))]);
  const choices = [{}, { watch: true }, { takeBotSeat: true }, { private: false }, { private: true }, { rung: 1 }];
  const guest = await newGuest(server, "Theo");
  const admitted = [];
  for (const method of await matchmakeMethods(server)) {
    for (const name of names) {
      for (const body of choices) {
        const { status } = await api(server, "POST", `/matchmake/${method}/${name}`, { body, token: guest.token });
        expect(status).toBeLessThan(500);
        if (status === 200) admitted.push(`${method} ${name}${method === "create" ? ` ${JSON.stringify(body)}` : ""}`);
      }
    }
  }
  expect([...new Set(admitted)]).toEqual([
    "joinOrCreate daily",
    ...GAMES.map(({ id }) => `create ${id} {"private":true}`),
    'create ladder {"rung":1}',
  ]);
  for (const path of ["joinOrCreate/numba", "join/numba", "create/numba", "joinOrCreate/ranked"])
    expect(await api(server, "POST", `/matchmake/${path}`, guest), path).toMatchObject(REFUSED);
});

test("a tournament can be made and entered only if it is private", async () => {
  const body = { name: "Class 5B", ...QUICK_RACE, private: false };
  expect(await api(server, "POST", "/api/tournaments", { body, token: mina.token })).toMatchObject(REFUSED);
  const { code } = await newTournament(server, mina);
  await enter(server, "joinById", code, {}, mina);
  expect((await reportOf(server, code)).standings).toMatchObject([{ name: "Mina" }]);
});

test("public tables and tournaments from before are shut to watchers, and to their own players", async () => {
  for (const code of stored.codes) {
    for (const request of [{ token: mina.token }, { token: stranger.token }, { body: { watch: true } }])
      expect(await api(server, "POST", `/matchmake/joinById/${code}`, request), code).toMatchObject(REFUSED);
  }
});

test("a guest keeps private tables, the ladder, their records and their own figures", async () => {
  const friends = await startTable(server, "numba", 2, {}, [mina]);
  const rung = await enter(server, "create", "ladder", { rung: 1 }, mina);
  await rung.inPhase("playing");
  const { tables } = (await api(server, "GET", "/api/me", mina)).body;
  expect(tables.map(({ code }) => code)).toEqual([rung.code, friends[0].code]);
  const back = await enter(server, "joinById", rung.code, {}, mina);
  const matchIds = [await resign([back]), await resign(friends)];

  for (const id of matchIds) expect((await api(server, "GET", `/api/matches/${id}`)).status).toBe(200);
  expect((await api(server, "GET", `/api/players/${mina.id}`, mina)).body.matches.map(({ id }) => id)).toEqual(
    matchIds,
  );
  expect((await api(server, "GET", `/api/players/${mina.id}/ladder`, mina)).status).toBe(200);
  const { me, ...day } = (await api(server, "GET", "/api/daily", mina)).body;
  expect(day).toMatchObject({ players: [], runs: 0 });
  expect([me.totalMs, me.place, me.hits[0].medianMs]).toEqual([7200, undefined, null]);
});
