import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { MAX_CONNECTIONS_PER_ADDRESS } from "../../../server/http/upgrades.ts";
import { range } from "../../../shared/lists.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ limits: "on", "trust-proxy": 1 });

/** Asks for a WebSocket, and never closes it. */
async function upgrade(target, forwardedFor) {
  const socket = connect(server.port, "127.0.0.1");
  onTestFinished(() => socket.destroy());
  const headers = ["Host: x", "Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"];
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`;
  socket.write([`GET ${target} HTTP/1.1`, ...headers, key, `X-Forwarded-For: ${forwardedFor}`, "", ""].join("\r\n"));
  return { socket, answer: String((await once(socket, "data"))[0]) };
}

test("a request whose target is no path is refused before the transport can throw on it", async () => {
  expect((await upgrade("*:x", "192.0.2.9")).answer).toMatch(/^HTTP\/1.1 400/);
});

test("one address may hold 500 connections, whatever it forwards itself, and no other address notices", async () => {
  const held = await Promise.all(
    range(MAX_CONNECTIONS_PER_ADDRESS).map((index) => upgrade("/", `made-up-${index}, 192.0.2.1`)),
  );
  expect(held.filter(({ answer }) => !answer.startsWith("HTTP/1.1 101"))).toEqual([]);
  expect((await upgrade("/", "192.0.2.1")).answer).toMatch(/^HTTP\/1.1 429.*500 connections/s);
  expect((await upgrade("/", "192.0.2.2")).answer).toMatch(/^HTTP\/1.1 101/);
  held[0].socket.destroy();
  await expect.poll(async () => (await upgrade("/", "192.0.2.1")).answer).toMatch(/^HTTP\/1.1 101/);
});
