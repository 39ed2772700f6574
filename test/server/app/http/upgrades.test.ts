import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { MAX_CONNECTIONS } from "../../../../server/platform/limits.ts";
import { range } from "../../../../shared/lists.ts";
import { useServer } from "../../../support/server.ts";
import { holdSockets, upgrade } from "../../../support/upgrade.ts";

const server = useServer({ limits: "on", "trust-proxy": 1 });

test("a request whose target is no path is refused before the transport can throw on it", async () => {
  expect((await upgrade(server, "*:x", "192.0.2.9")).answer).toMatch(/^HTTP\/1.1 400/);
});

test.each(["h2c", "TLS/1.2"])("an offer to upgrade to %s is passed over, and the request answered", async (offer) => {
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: offer, "HTTP2-Settings": "" };
  const ask = async (method, path, body) =>
    json((await once(request(server.url + path, { method, headers }).end(body), "response"))[0]);
  expect(await ask("GET", "/healthz")).toMatchObject({ status: "ok" });
  expect(await ask("POST", "/api/guests", JSON.stringify({ name: "Mina" }))).toMatchObject({ name: "Mina" });
});

test("one address may hold 500 connections, whatever it forwards itself, and no other address notices", async () => {
  const held = await holdSockets(
    server,
    range(MAX_CONNECTIONS).map((index) => `made-up-${index}, 192.0.2.1`),
  );
  expect(held.filter(({ answer }) => !answer.startsWith("HTTP/1.1 101"))).toEqual([]);
  expect((await upgrade(server, "/", "192.0.2.1")).answer).toMatch(/^HTTP\/1.1 429.*500 connections/s);
  const asked = await fetch(`${server.url}/matchmake/create/numba`, {
    method: "POST",
    headers: { "X-Forwarded-For": "192.0.2.1" },
  });
  expect(await asked.json()).toEqual({ code: "too-many", message: expect.stringContaining("500 connections") });
  expect((await upgrade(server, "/", "192.0.2.2")).answer).toMatch(/^HTTP\/1.1 101/);
  held[0].socket.destroy();
  await expect.poll(async () => (await upgrade(server, "/", "192.0.2.1")).answer).toMatch(/^HTTP\/1.1 101/);
});
