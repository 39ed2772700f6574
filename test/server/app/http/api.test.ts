import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { PER_MINUTE } from "../../../../server/platform/limits.ts";
import { range } from "../../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../../shared/table.ts";
import { CLIENT_DIR } from "../../../support/paths.ts";
import { enter, startTable } from "../../../support/players.ts";
import { api, newGuest, useServer } from "../../../support/server.ts";

const server = useServer({ limits: "on", "trust-proxy": 1 }, { clientDir: CLIENT_DIR });

describe("guests", () => {
  test("a guest has an id, a name, a face and a token, of which only a hash is stored", async () => {
    const guest = await newGuest(server, " さくら ");
    expect(guest).toEqual({
      id: expect.any(String),
      name: "さくら",
      face: expect.any(String),
      sheltered: false,
      token: expect.any(String),
    });
    const row = await server.services.store.db
      .selectFrom("guests")
      .selectAll()
      .where("id", "=", guest.id)
      .executeTakeFirst();
    expect(row.token_hash).toBe(createHash("sha256").update(guest.token).digest("hex"));
    expect(JSON.stringify(row)).not.toContain(guest.token);
  });

  test("a guest can change name and face, and sits down with them", async () => {
    const guest = await newGuest(server, "Mina");
    await api(server, "PATCH", "/api/me", { token: guest.token, body: { name: "Minou", face: "pirate" } });
    const { state } = await enter(server, "create", "numba", {}, guest);
    expect(state.seats).toMatchObject([{ name: "Minou", face: "pirate", playerId: guest.id }]);
  });

  test("changes that two devices make at once all hold, and only the guest is told their parents' setting", async () => {
    const { id, token } = await newGuest(server, "Mina");
    const changes = [{ name: "Minou" }, { face: "pirate" }, { sheltered: true }, {}];
    await Promise.all(changes.map((body) => api(server, "PATCH", "/api/me", { token, body })));
    expect((await api(server, "GET", "/api/me", { token })).body).toMatchObject(Object.assign({}, ...changes));
    expect((await api(server, "GET", `/api/players/${id}`)).body).not.toHaveProperty("sheltered");
  });

  test("a guest is told the games that they can go back to", async () => {
    const guest = await newGuest(server, "Mina");
    const [mina] = await startTable(server, "bananya", 2, {}, [guest]);
    const tables = async () => (await api(server, "GET", "/api/me", guest)).body.tables;
    expect(await tables()).toEqual([{ code: mina.code, game: "bananya" }]);
    mina.send("resign");
    await mina.inPhase("over");
    expect(await tables()).toEqual([]);
  });

  test("deleting a guest ends its token and its seats, and takes its name out of everything stored", async () => {
    const guest = await newGuest(server, "Zanzibar");
    const mina = await enter(server, "create", "numba", { private: true, pace: "instant" }, guest);
    const theo = await enter(server, "joinById", mina.code);
    mina.send("start");
    await theo.inPhase("playing");
    expect((await api(server, "DELETE", "/api/me", guest)).status).toBe(204);
    expect(await mina.until(() => mina.closeCode)).toBe(CLOSE_CODES.removed);
    await theo.until((state) => state.seats[0].bot);
    expect((await api(server, "GET", "/api/me", guest)).status).toBe(401);
    const { db } = server.services.store;
    const tables = await db.introspection.getTables();
    const everything = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
    expect(JSON.stringify([everything, theo.state])).not.toMatch(new RegExp(`Zanzibar|${guest.id}`));
  });

  test("a token that is nobody's fails the join, rather than seating a stranger", async () => {
    await expect(enter(server, "create", "numba", {}, { token: "0".repeat(64) })).rejects.toMatchObject({ code: 401 });
  });
});

test.each([
  ["POST", "/api/guests", { name: "x".repeat(21) }, 400, "name-too-long"],
  ["POST", "/api/guests", { name: "shit" }, 400, "name-offensive"],
  ["POST", "/api/guests", { name: "a\0b" }, 400, "name-control-characters"],
  ["POST", "/api/guests", { name: ["Mina"] }, 400, "bad-request"],
  ["POST", "/api/guests", { face: "dog" }, 400, "bad-request"],
  ["POST", "/api/guests", { sheltered: "yes" }, 400, "bad-request"],
  ["POST", "/api/guests", "{not json", 400, "bad-request"],
  ["POST", "/api/guests", "[]", 400, "bad-request"],
  ["POST", "/api/guests", `{"name":"Mina"}`.padEnd(4097), 413, "too-large"],
  ["POST", "/matchmake/create/numba", "{}".padEnd(4097), 413, "too-large"],
  ["POST", "/matchmake/create/numba", "[1]", 400, "bad-options"],
  ["POST", "/matchmake/query/numba", {}, 404, "not-found"],
  ["POST", "/matchmake/joinById/%E0%A4%A", {}, 400, "bad-request"],
  ["GET", "/api/me", undefined, 401, "bad-token"],
  ["GET", "/api/matches/%00", undefined, 404, "not-found"],
  ["GET", "/api/nothing", undefined, 404, "not-found"],
])("%s %s with a bad body or address (%#) gets a clear error", async (method, path, body, status, code) => {
  expect(await api(server, method, path, { body })).toEqual({ status, body: { code, message: expect.any(String) } });
});

test("a body of exactly 4 KiB is read", async () => {
  expect((await api(server, "POST", "/api/guests", { body: `{"name":"Mina"}`.padEnd(4096) })).body.name).toBe("Mina");
});

test.each(["/", "/t/KQ7PZ3"])("%s is the page", async (path) => {
  expect(await (await fetch(server.url + path)).text()).toContain("<title>Nyumba</title>");
});

test("/healthz is 200", async () => {
  expect((await api(server, "GET", "/healthz")).status).toBe(200);
});

describe("one address", () => {
  function from(address, path, token) {
    const headers = { "X-Forwarded-For": address, ...(token && { Authorization: `Bearer ${token}` }) };
    return fetch(server.url + path, { method: "POST", headers, body: "{}" });
  }

  test.each([
    ["new guests", "/api/guests", 200],
    ["new tables", "/matchmake/create/numba", 200],
    ["wrong codes", "/matchmake/joinById/KQ7PZ3", 404],
  ])("may make 120 %s a minute, and no other address notices", async (what, path, status) => {
    const answers = await Promise.all(range(PER_MINUTE).map(() => from("192.0.2.1", path)));
    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([status]));
    const refused = await from("192.0.2.1", path);
    expect([refused.status, (await refused.json()).message]).toEqual([429, expect.stringContaining(`120 ${what}`)]);
    expect((await from("192.0.2.2", path)).status).toBe(status);
  });

  test("that has guessed too many codes learns nothing from a right one, but its players keep their seats", async () => {
    const guest = await newGuest(server, "Mina");
    const [{ code }] = await startTable(server, "numba", 2, {}, [guest]);
    await Promise.all(range(PER_MINUTE + 1).map(() => from("192.0.2.3", "/matchmake/joinById/KQ7PZ3")));
    expect((await from("192.0.2.3", `/matchmake/joinById/${code}`)).status).toBe(429);
    expect((await from("192.0.2.3", `/matchmake/joinById/${code}`, guest.token)).status).toBe(200);
  });
});
