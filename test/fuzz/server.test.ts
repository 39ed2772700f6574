import fc from "fast-check";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { DAILY_ROOM } from "../../shared/daily.ts";
import { GAMES } from "../../shared/games/index.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { RANKED_ROOM } from "../../shared/ranked.ts";
import { enter, leaveAll, startTable } from "../support/players.ts";
import { duel, matchedCode } from "../support/ranked.ts";
import { fillPath, matchmakeMethods, ROOMS } from "../support/routes.ts";
import { api, newGuest } from "../support/server.ts";
import { usePostgres } from "../support/services.ts";
import { newTournament } from "../support/tournament.ts";
import { removeHostsWords } from "./admin-examples.ts";
import { exampleOf } from "./examples.ts";
import { ACKNOWLEDGEMENT, frame, START } from "./frames.ts";
import { joinRequest, worstCreations } from "./joins.ts";
import { junk, magicWord, mostly, mutate, mutations, sometimesSpoiled, text } from "./junk.ts";
import { converse, deliver, PHASES, seatIn, steps, twoGuests } from "./messages.ts";
import { RACE } from "./played.ts";
import { ask, bearer, content, headers, query, ROUTES, urlPart, WORST_URL_PARTS } from "./requests.ts";
import { VISITS } from "./rooms.ts";
import { fuzzAsync, TIMEOUT_MS, TIMES } from "./run.ts";
import { openSocket, takePlace } from "./socket.ts";
import { auditStore } from "./stored.ts";
import { useTarget } from "./target.ts";

const CASES = GAMES.flatMap((game) => PHASES.map((phase) => [game.id, phase, game]));
const TABLES_COMPARED = 60;

function abandon(clients) {
  for (const client of clients) client.abandon();
}

function fuzzEveryEdge(target) {
  const tablesLeft = [];
  const named = [];

  test.concurrent.each(GAMES)("messages at a quick table of $id", (game) =>
    fuzzAsync(`quick ${game.id}`, 0.5, steps(game, 25), async (script) => {
      const guests = await twoGuests(target.server);
      const players = await Promise.all(
        guests.map((guest) => enter(target.server, "joinOrCreate", game.id, {}, guest)),
      );
      const clients = await converse(target, players, guests, script);
      await Promise.all(clients.filter(({ closeCode }) => !closeCode).map(({ room }) => room.leave()));
    }),
  );

  test.each(ROOMS)("messages in the room %s, which is no table", async (room) => {
    expect(VISITS, "Say in rooms.ts how to get into this room").toHaveProperty(room);
    const { open, messages } = VISITS[room];
    const guests = await twoGuests(target.server);
    const spoiled = fc
      .tuple(messages(guests), mutations)
      .map(([{ type, payload }, changes]) => ({ type, payload: mutate(payload, changes) }));
    const said = fc.oneof({ weight: 3, arbitrary: spoiled }, fc.record({ type: magicWord, payload: junk }));
    const scripts = fc.array(fc.tuple(fc.nat(), said), { minLength: 30, maxLength: 30 });
    await fuzzAsync(room, 3, scripts, async (script) => {
      const clients = await open(target.server, guests);
      for (const [sender, { type, payload }] of script) {
        const client = clients[sender % clients.length];
        if (!client.closeCode) await deliver(client, type, payload);
      }
      expect(clients.some((client) => client.received("refused").length > 0 || client.closeCode)).toBe(true);
      abandon(clients);
      target.expectNoComplaint();
    });
  });

  describe("below the SDK", () => {
    const join = async (path, body, { token } = {}) => {
      const answer = await api(target.server, "POST", `/matchmake/${path}`, { body, token });
      expect(answer).toMatchObject({ status: 200 });
      return takePlace(target.server, answer.body);
    };

    test.each(GAMES)(
      "frames at a table of $id, in the queue, in the daily race, in a tournament and in no room",
      async (game) => {
        const guests = await twoGuests(target.server);
        let players = [];
        const places = {
          seat: () => join(`joinById/${players[0].code}`, {}, guests[1]),
          watcher: () => join(`joinById/${players[0].code}`, { watch: true }),
          queue: () => join(`joinOrCreate/${RANKED_ROOM}`, {}, guests[1]),
          daily: () => join(`joinOrCreate/${DAILY_ROOM}`, {}, guests[1]),
          tournament: async () =>
            join(`joinById/${(await newTournament(target.server, guests[1])).code}`, {}, guests[1]),
          nowhere: () => openSocket(target.server, "/"),
        };
        const visits = fc.record({
          place: mostly(fc.constant("seat"), fc.constantFrom(...Object.keys(places))),
          isAcknowledged: mostly(fc.constant(true), fc.constant(false)),
          frames: fc.array(frame(game), { minLength: 8, maxLength: 8 }),
        });
        await fuzzAsync(`frames ${game.id}`, 12, visits, async ({ place, isAcknowledged, frames }) => {
          if (players[0]?.state.phase !== "playing") {
            abandon(players);
            players = await seatIn("playing", target.server, game, guests);
          }
          let socket;
          for (const sent of frames) {
            if (!socket?.isOpen()) {
              socket = await places[place]();
              if (isAcknowledged) await socket.send(ACKNOWLEDGEMENT);
            }
            await socket.send(sent);
          }
          socket.close();
          await players[0].roundTrip();
          expect(players[0].closeCode).toBeUndefined();
          target.expectNoComplaint();
        });
        abandon(players);
      },
    );

    test("sockets that ask for places which are not theirs", async () => {
      const host = await enter(target.server, "create", "numba", { private: true });
      const { roomId, sessionId } = host.room;
      const part = (right) => fc.oneof(fc.constant(right), magicWord, urlPart);
      const paths = fc.tuple(
        part("node"),
        mostly(fc.constant(roomId), part(roomId)),
        part(sessionId),
        fc.option(part("x")),
      );
      await fuzzAsync("sockets", 40, paths, async ([node, room, session, token]) => {
        const reconnection = token === null ? "" : `&reconnectionToken=${token}`;
        const path = `/${node}/${room}?sessionId=${session}${reconnection}`.replaceAll("#", "");
        const socket = await openSocket(target.server, path);
        await socket.send(ACKNOWLEDGEMENT);
        socket.close();
        target.expectNoComplaint();
      });
      await host.roundTrip();
      expect(host.state).toMatchObject({ seats: [{ sessionId, connected: true }], watchers: 0 });
      host.abandon();
    });
  });

  describe("over HTTP", () => {
    let finished;
    beforeAll(async () => {
      const guests = await twoGuests(target.server);
      const [host] = await seatIn("over", target.server, numba, guests);
      finished = { code: host.code, matchId: host.state.matchId, playerId: guests[0].id };
    });

    test("every method of /matchmake, with any options", async () => {
      const { server } = target;
      const guest = await newGuest(server, "Mina");
      const host = await enter(server, "create", "numba", { private: true });
      const tournament = await newTournament(server, guest);
      const requests = joinRequest(await matchmakeMethods(server), [host.code, finished.code, tournament.code]);
      const tokens = fc.constantFrom(undefined, guest.token);
      const join = async ([{ path, content }, token]) => {
        const headers = { ...content.headers, ...bearer(token) };
        const { status, text } = await ask(server, { method: "POST", path, headers, body: content.body });
        if (status === 200) {
          // Taking the place up, and starting, stores what was asked for.
          const socket = await takePlace(server, JSON.parse(text));
          await socket.send(ACKNOWLEDGEMENT);
          await socket.send(START);
          socket.close();
        }
        target.expectNoComplaint();
      };
      const worst = worstCreations().map((request) => [request, guest.token]);
      await fuzzAsync("matchmake", 80, fc.tuple(requests, tokens), join, worst);
      host.abandon();
    });

    test.each(ROUTES)("%s", async (route) => {
      const { server } = target;
      const [method, pattern] = route.split(" ");
      const { parts: right, token: ownToken, body, bodies } = await exampleOf(target, route, finished);
      const fill = (partFor) => fillPath(pattern, (name) => partFor(name) ?? right[name] ?? "x");
      const newToken = async () => ownToken ?? (await newGuest(server, "Mina")).token;

      const plain = await ask(server, { method, path: fill(() => undefined), headers: bearer(await newToken()), body });
      expect(plain.status, `Give examples.ts a request that succeeds: ${plain.text}`).toBeLessThan(300);

      let token = await newToken();
      const requests = fc.record({
        method: mostly(
          fc.constant(method),
          fc.constantFrom("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"),
        ),
        parts: fc.array(fc.option(urlPart, { freq: 2, nil: undefined }), { maxLength: 2 }),
        query,
        headers,
        content: content(sometimesSpoiled(bodies)),
      });
      const send = async ({ method, parts, query = "", headers = {}, content = {} }) => {
        const unused = [...parts];
        const path = fill(() => unused.shift()) + query;
        const all = { ...bearer(token), ...content.headers, ...headers };
        const { status, text } = await ask(server, { method, path, headers: all, body: content.body });
        expect(text).not.toMatch(/node_modules|"dependencies"|#!\/usr/);
        if (method === "DELETE" && status === 204) token = await newToken();
        target.expectNoComplaint();
      };
      const worst = /[:*]/.test(pattern) ? WORST_URL_PARTS.map((part) => ({ method, parts: [part] })) : [];
      await fuzzAsync(route, 10, requests, send, worst);
      if (route.includes("/words/")) await removeHostsWords(server);
    });

    test("a name is refused, or is shown everywhere as it was accepted", () =>
      fuzzAsync("names", 20, text, async (typed) => {
        const { server } = target;
        const { status, body: guest } = await api(server, "POST", "/api/guests", { body: { name: typed } });
        expect([200, 400, 413]).toContain(status);
        if (status !== 200) return;
        const [host] = await startTable(server, "numba", 1, { name: typed, bots: 1 }, [guest]);
        host.send("resign");
        const { matchId, seats } = await host.until((state) => state.phase === "over" && state);
        await host.room.leave();
        expect(seats[0].name).toBe(guest.name);
        named.push({ guest, matchId });
      }));

    test("a new name at a table is judged as a guest's is", () =>
      fuzzAsync("renames", 8, text, async (typed) => {
        const { server } = target;
        const name = typed.slice(0, 200).toWellFormed();
        const { body: judged } = await api(server, "POST", "/api/guests", { body: { name } });
        const host = await enter(server, "create", "numba", { name: "Before", private: true });
        if (judged.code) expect(await host.refusal("rename", { name })).toMatchObject({ reason: judged.code });
        else host.send("rename", { name });
        await host.until(({ seats }) => seats[0].name === (judged.name ?? "Before"));
        await host.room.leave();
      }));
  });

  // Last, so that its tables are still open at the restart.
  describe.concurrent("messages", () => {
    // First, so that its countdown passes while the others run.
    test("in a ranked duel", () =>
      fuzzAsync("duel", 0.2, steps(numba, 60), async (script) => {
        const guests = await twoGuests(target.server);
        const players = await duel(target.server, guests);
        abandon(await converse(target, players, guests, script));
      }));

    test("in a race with handicaps, which is then skipped", () =>
      fuzzAsync("race", 1, steps(numba, 80), async (script) => {
        const guests = await twoGuests(target.server);
        const players = await startTable(target.server, "numba", 2, { ...RACE, bots: 2 }, guests);
        for (const seat of [0, 2]) players[0].send("handicap", { seat, delayMs: 20 });
        const clients = await converse(target, players, guests, script);
        for (const type of ["resume", "resign", "skip"]) {
          for (const client of clients) if (!client.closeCode) await deliver(client, type);
        }
        target.expectNoComplaint("after skipping");
        abandon(clients);
      }));

    test("at a tournament's table", () =>
      fuzzAsync("tournament table", 0.2, steps(numba, 60), async (script) => {
        const guests = await twoGuests(target.server);
        const entrants = await VISITS.tournament.open(target.server, guests);
        entrants[0].send("start");
        for (const entrant of entrants.slice(0, 2)) entrant.send("ready");
        const players = await duel(target.server, guests, matchedCode(entrants[0]));
        for (const { sender, say } of script.filter((step) => typeof step.say !== "number"))
          if (!players[sender % 2].closeCode) await deliver(players[sender % 2], say.type, say.payload);
        expect(players[0].state).toMatchObject({ game: "numba", seats: [{ delayMs: 0 }, { delayMs: 0 }] });
        abandon([...players, ...entrants]);
        target.expectNoComplaint();
      }));

    test("on a rung of the ladder", () =>
      fuzzAsync("ladder", 0.2, steps(numba, 60), async (script) => {
        const guest = await newGuest(target.server, "Mina");
        const player = await enter(target.server, "create", "ladder", { rung: 30 }, guest);
        const { options } = await player.until((state) => state.phase === "playing" && state);
        for (const { say } of script.filter((step) => typeof step.say !== "number"))
          if (!player.closeCode) await deliver(player, say.type, say.payload);
        expect(player.state).toMatchObject({ options, seats: [{ bot: false }, { bot: true, delayMs: 0 }] });
        player.abandon();
        target.expectNoComplaint();
      }));

    test.each(CASES)("at a table of %s that is %s", (_id, phase, game) =>
      fuzzAsync(`${game.id} ${phase}`, 1, steps(game, phase === "playing" ? 80 : 25), async (script) => {
        const guests = await twoGuests(target.server);
        const players = await seatIn(phase, target.server, game, guests);
        abandon(await converse(target, players, guests, script));
        tablesLeft.push({ code: players[0].code, guest: guests[0] });
      }),
    );
  });

  test("after all that and a restart, everything that was stored reads back", async () => {
    await target.bystanders.expectTrueRecords();
    target.bystanders = undefined;
    await leaveAll();
    const look = async ({ code, guest }) => {
      // The fuzz has shut watchers out of some, and closed a few.
      const { state, code: refusal } = await enter(target.server, "joinById", code, { watch: true }).catch(
        (error) => error,
      );
      const { tables } = (await api(target.server, "GET", "/api/me", guest)).body;
      if (!state) return { tables, refusal };
      const { seats, options, version } = state;
      return { tables, names: seats.map(({ name }) => name), options: JSON.parse(options), version };
    };
    const compared = tablesLeft.slice(-TABLES_COMPARED);
    const before = await Promise.all(compared.map(look));
    expect(before.filter(({ names }) => names).length).toBeGreaterThanOrEqual(compared.length / 2);
    await leaveAll();
    target.expectNoComplaint();
    expect(await target.server.kill("SIGTERM")).toMatchObject({ code: 0 });

    await target.start();
    await expect.poll(() => target.server.output, { timeout: TIMEOUT_MS }).toContain("Restored the open tables");
    expect(await Promise.all(compared.map(look))).toEqual(before);
    for (const { guest, matchId } of named) {
      expect((await api(target.server, "GET", "/api/me", guest)).body.name).toBe(guest.name);
      expect((await api(target.server, "GET", `/api/matches/${matchId}`)).body.seats[0].name).toBe(guest.name);
    }
    const { matches, problems } = await auditStore(target.server, target.settings);
    expect(problems).toEqual([]);
    expect(Object.keys(matches)).toHaveLength(GAMES.length);
  });
}

describe("a server on SQLite survives", { timeout: TIMEOUT_MS }, () => fuzzEveryEdge(useTarget(() => undefined)));

// Not merely skipped in the quick run, because CI counts a skipped test as a failure.
if (TIMES > 1 && inject("postgres")) {
  describe("a server on PostgreSQL survives", { timeout: TIMEOUT_MS }, () => {
    const postgres = usePostgres();
    fuzzEveryEdge(useTarget(() => postgres.newDatabase()));
  });
}
