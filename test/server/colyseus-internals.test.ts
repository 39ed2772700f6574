import { Room } from "@colyseus/core";
import { expect, test } from "vitest";
import { guardFrames, socketOf } from "../../server/colyseus-internals.ts";
import { enter, startTable } from "../support/players.ts";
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
  const original = room._onMessage;
  room._onMessage = (client, frame) => {
    if (frame.includes("poison")) throw new Error("truncated");
    original.call(room, client, frame);
  };
  guardFrames(room);
  const watcher = await enter(server, "joinById", mina.code, { watch: true });
  watcher.send("poison");
  expect(await watcher.until(() => watcher.closeCode)).toBe(4002);
});
