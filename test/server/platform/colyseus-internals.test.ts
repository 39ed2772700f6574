import { Protocol, Room } from "@colyseus/core";
import { expect, test } from "vitest";
import { divertSends, guardFrames, socketOf, streamOf } from "../../../server/platform/colyseus-internals.ts";
import { enter, startTable } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();

test("a client's ref is its ws socket, and ping frames with our nonce are answered through it", async () => {
  const [mina] = await startTable(server, "numba", 2);
  const socket = socketOf(server.colyseus.getRoomById(mina.code).clients[0]);
  const pongs = [];
  socket.on("pong", (nonce) => pongs.push(nonce.toString()));
  socket.ping("nonce");
  await expect.poll(() => pongs).toContain("nonce");
});

test("a socket's stream is its TCP connection", async () => {
  const [mina] = await startTable(server, "numba", 2);
  expect(streamOf(socketOf(server.colyseus.getRoomById(mina.code).clients[0])).localPort).toBe(server.port);
});

test("messages, broadcasts and patches all pass through a client's raw", async () => {
  const [mina, theo] = await startTable(server, "numba", 2);
  const room = server.colyseus.getRoomById(mina.code);
  await theo.roundTrip();
  const codes = [];
  divertSends(room.clients[1], ([code]) => codes.push(code));
  room.clients[1].send("hello");
  room.broadcast("hello");
  room.state.version++;
  room.broadcastPatch();
  expect(codes).toEqual([Protocol.ROOM_DATA, Protocol.ROOM_DATA, Protocol.ROOM_STATE_PATCH]);
});

test("all tables write their patches into one buffer and their states into another, and each joiner gets their own", async () => {
  const tables = [await startTable(server, "numba", 2), await startTable(server, "bananya", 2)];
  const [first, second] = tables.map(([{ code }]) => server.colyseus.getRoomById(code)._serializer);
  expect(first.encoder.sharedBuffer).toBe(second.encoder.sharedBuffer);
  expect(first.fullEncodeBuffer).toBe(second.fullEncodeBuffer);
  const state = Buffer.from(first.getFullState());
  expect(second.getFullState().buffer).toBe(first.fullEncodeBuffer.buffer);
  expect(Buffer.from(first.getFullState())).toEqual(state);
});

test("tables of one game share the description of their schema", async () => {
  const players = [await enter(server, "create", "numba"), await enter(server, "create", "numba")];
  const [first, second] = players.map(({ code }) => server.colyseus.getRoomById(code)._serializer);
  expect(first.handshake()).toBe(second.handshake());
});

test.each(["a table", "the ranked queue"])("%s closes without waiting for a reservation to run out", async (kind) => {
  const { token } = await newGuest(server, "Theo");
  const player = await (kind === "a table"
    ? enter(server, "create", "numba")
    : enter(server, "joinOrCreate", "ranked", {}, await newGuest(server, "Mina")));
  const path = kind === "a table" ? `joinById/${player.code}` : "joinOrCreate/ranked";
  expect(await api(server, "POST", `/matchmake/${path}`, { token })).toMatchObject({ status: 200 });
  void server.colyseus.getRoomById(player.code).disconnect();
  await expect.poll(() => server.colyseus.getRoomById(player.code), { timeout: 10_000 }).toBeUndefined();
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
