import { Room } from "@colyseus/core";
import { expect, test } from "vitest";
import { guardFrames, socketOf } from "../../server/colyseus-internals.ts";
import { startTable } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

test("a client's ref is its ws socket, and ping frames with our nonce are answered through it", async () => {
  const [mina] = await startTable(server, "numba", 2);
  const socket = socketOf(server.colyseus.getRoomById(mina.code).clients[0]);
  const pongs = [];
  socket.on("pong", (nonce) => pongs.push(nonce.toString()));
  socket.ping("nonce");
  await expect.poll(() => pongs).toContain("nonce");
});

test("every frame from a client goes through the room's _onMessage, so that guardFrames sees what it throws", async () => {
  expect(Room.prototype._onMessage).toBeTypeOf("function");
  const [mina] = await startTable(server, "numba", 1, { bots: 1 });
  const room = server.colyseus.getRoomById(mina.code);
  const caught = [];
  room._onMessage = () => {
    throw new Error("truncated");
  };
  guardFrames(room, (client) => caught.push(client.sessionId));
  const watcher = await server.colyseus.sdk.joinById(mina.code, { watch: true });
  await expect.poll(() => caught).toEqual([watcher.sessionId]);
  watcher.reconnection.enabled = false;
  watcher.connection.close();
});
