// One case for each route and each periodic task.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { PAGES } from "../../../server/app/http/pages.ts";
import { raiseFlag } from "../../../server/ranked/ratings.ts";
import { ADMIN_TOKEN } from "../../support/admin.ts";
import { joinRace } from "../../support/daily.ts";
import { SEEDED_TOKEN, seededId } from "../../support/large-database.ts";
import { CLIENT_DIR } from "../../support/paths.ts";
import { enter, Player, startTable } from "../../support/players.ts";
import { duel } from "../../support/ranked.ts";
import { api, newGuest } from "../../support/server.ts";
import { playOneMatch } from "../../support/tournament.ts";

export const RUNS = 3;

/** The server as a caller at that address reaches it through a proxy. Every socket goes to loopback. */
export const from = ({ url }, address) => ({ url, headers: { "X-Forwarded-For": address } });

/** Throws unless the answer is a success. */
export async function call({ url, headers }, method, path, { token, body } = {}) {
  const response = await fetch(url + path, {
    method,
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  assert(response.ok, `${method} ${path}: ${response.status}`);
  await response.arrayBuffer();
}

async function everyWayToJoin(server) {
  const create = () => enter(server, "create", "numba", { private: true });
  const quickMatch = (game) => enter(server, "joinOrCreate", game);
  const ways = {
    joinOrCreate: { run: () => quickMatch("bananya") },
    join: { prepare: () => quickMatch("numba"), run: () => enter(server, "join", "numba") },
    create: { run: create },
    joinById: { prepare: create, run: ({ code }) => enter(server, "joinById", code) },
    reconnect: {
      async prepare() {
        const [mina, theo] = await startTable(server, "numba", 2);
        mina.abandon();
        await theo.until(({ seats }) => !seats[0].connected);
        return mina.room.reconnectionToken;
      },
      run: async (token) => new Player(await new Client(server.url).reconnect(token)).until(() => true),
    },
  };
  // They share one route, which names them all when it is asked for another.
  const { body } = await api(server, "POST", "/matchmake/none/numba");
  assert.equal(body.message, `Use one of: ${Object.keys(ways).join(", ")}.`);
  return Object.entries(ways).map(([way, steps]) => ({ name: `POST /matchmake/${way}, and the socket`, ...steps }));
}

/** Guest 0 has the most matches. */
function hostsRoutes(server, store) {
  const ask = (method, path, body) => call(server, method, `/api/admin${path}`, { token: ADMIN_TOKEN, body });
  const route = (name, { id = seededId(2), body = () => undefined, prepare, query = "" } = {}) => {
    const [method, pattern] = name.split(" /api/admin");
    return {
      name,
      prepare,
      run: () => ask(method, pattern.replace(":id", id).replace(":word", "wibble") + query, body()),
    };
  };
  let renames = 0;
  return [
    { name: "GET /admin", run: () => call(server, "GET", "/admin") },
    ...["status", "reports", "flags", "players/:id", "words", "acts"].map((path) => route(`GET /api/admin/${path}`)),
    route("GET /api/admin/players", { query: "?q=play" }),
    route("PATCH /api/admin/players/:id", { id: seededId(0), body: () => ({ name: `Kitten ${++renames}` }) }),
    route("DELETE /api/admin/reports/:id"),
    route("DELETE /api/admin/flags/:id", {
      prepare: () => store.commit((db) => raiseFlag(db, seededId(2), "too-quick")),
    }),
    route("PUT /api/admin/words/:word", { body: () => ({ list: "forbidden" }) }),
    route("DELETE /api/admin/words/:word", { prepare: () => ask("PUT", "/words/wibble", { list: "allowed" }) }),
    route("POST /api/admin/notice", { body: () => ({ text: "Back at five" }) }),
  ];
}

export async function everyRoute(server, store) {
  const guest = () => newGuest(server, "Mina");
  const route = (method, path, { name = path, prepare, ...options } = {}) => ({
    name: `${method} ${name}`,
    prepare,
    run: (caller) => call(server, method, path, { ...caller, ...options }),
  });
  const files = readdirSync(join(CLIENT_DIR, "assets")).filter((name) => name.endsWith(".js"));
  const paths = [...Object.keys(PAGES), "/icon.svg", ...files.map((name) => `/assets/${name}`)];
  return [
    route("GET", "/healthz"),
    route("GET", "/metrics", { token: "bench" }),
    route("POST", "/api/guests", { body: { name: "Mina" } }),
    route("GET", "/api/me", { prepare: guest }),
    route("PATCH", "/api/me", { prepare: guest, body: { name: "Ama" } }),
    route("DELETE", "/api/me", { prepare: guest }),
    route("GET", "/api/me/data", { token: SEEDED_TOKEN }),
    route("GET", "/api/me/blocks", { token: SEEDED_TOKEN }),
    ...["PUT", "DELETE"].map((method) =>
      route(method, `/api/me/blocks/${seededId(1)}`, { name: "/api/me/blocks/:id", prepare: guest }),
    ),
    route("POST", "/api/reports", { prepare: guest, body: { playerId: seededId(1), reason: "name" } }),
    route("GET", "/api/network"),
    route("GET", "/api/tables"),
    route("GET", "/api/leaderboard"),
    route("GET", "/api/daily", { token: SEEDED_TOKEN }),
    { name: "The daily race: joining", prepare: guest, run: (runner) => joinRace(server, runner) },
    route("GET", `/api/players/${seededId(1)}`, { name: "/api/players/:id" }),
    route("GET", `/api/players/${seededId(1)}/ladder`, { name: "/api/players/:id/ladder" }),
    route("GET", `/api/matches/${seededId(1)}`, { name: "/api/matches/:id" }),
    {
      name: "GET each page and script",
      async run() {
        for (const path of paths) await call(server, "GET", path.replace(/:\w+/, "numba"));
      },
    },
    ...hostsRoutes(server, store),
    ...(await everyWayToJoin(server)),
    route("GET", "/api/tournaments"),
    {
      name: "A tournament: making it, one match, and its routes",
      prepare: async () => [await guest(), await guest()],
      async run(guests) {
        const { code, entrants } = await playOneMatch(server, guests);
        for (const path of ["", "/results.csv", `/players/${guests[0].id}/matches`]) {
          await call(server, "GET", `/api/tournaments/${code}${path}`, guests[0]);
        }
        entrants[0].send("finish");
      },
    },
    {
      name: "A ranked duel: queue, pairing, deal and new ratings",
      prepare: async () => [await guest(), await guest()],
      async run(guests) {
        const [loser, winner] = await duel(server, guests);
        loser.send("resign");
        await winner.inPhase("over");
      },
    },
  ];
}

export async function everyJob(server) {
  const names = await server.ask("tasks");
  assert(names.includes("retention"), "The probe has found no periodic task.");
  return names.map((name) => ({ name: `The job "${name}"`, run: () => server.ask("runTask", name) }));
}
