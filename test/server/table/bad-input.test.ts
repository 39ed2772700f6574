import { CloseCode } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { range } from "../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { doublingList } from "../../fuzz/frames.ts";
import { enter, startTable } from "../../support/players.ts";
import { newGuest, useServer } from "../../support/server.ts";

const server = useServer();

test.each([
  ["no-such-message", {}, "bad-message", "Unknown message"],
  ["constructor", {}, "bad-message", "Unknown message"],
  [7, {}, "bad-message", "Unknown message"],
  ["*", { toString: 1 }, "bad-message", "Unknown message"],
  ["*", ["start"], "bad-message", "Unknown message"],
  ["move", undefined, "bad-message", "move"],
  ["move", "flip", "bad-message", "move"],
  ["move", { type: "flip" }, "bad-message", "version"],
  ["move", { version: "1", type: "flip" }, "bad-message", "version"],
  ["move", { version: -1, type: "flip" }, "bad-message", "version"],
  ["move", { version: 1.5, type: "flip" }, "bad-message", "version"],
  ["move", { version: 99, type: "flip" }, "bad-message", "version"],
  ["move", { version: 1, type: "draw" }, "bad-message", "type"],
  ["move", { version: 1, type: "flip", seat: 1 }, "bad-message", "seat"],
  ["move", { version: 0, type: "flip" }, "stale", "changed"],
  ["claim", null, "bad-message", "claim"],
  ["claim", { version: 1, reactionMs: -1 }, "bad-message", "reactionMs"],
  ["claim", { version: 1, reactionMs: Number.NaN }, "bad-message", "reactionMs"],
  ["claim", { version: 1, reactionMs: Number.POSITIVE_INFINITY }, "bad-message", "reactionMs"],
  ["claim", { version: 99 }, "bad-message", "version"],
  ["painted", {}, "bad-message", "version"],
  ["painted", { version: 99 }, "bad-message", "only at"],
  ["salt", { value: "xyz" }, "bad-message", "hex"],
  ["salt", { value: "0".repeat(65) }, "bad-message", "hex"],
  ["emote", { id: "<script>" }, "bad-message", "id"],
  ["start", undefined, "illegal-move", "under way"],
  ["rematch", undefined, "illegal-move", "under way"],
  ["resume", undefined, "illegal-move", "not paused"],
  ["configure", { seats: 3 }, "illegal-move", "under way"],
  ["remove", { seat: 9 }, "illegal-move", "another person"],
  ["remove", { seat: 0 }, "illegal-move", "another person"],
])("%s %j is refused as %s, and changes nothing", async (type, payload, code, cause) => {
  const [mina, theo] = await startTable(server, "numba", 2);
  await theo.roundTrip();
  const [before, frames] = [mina.state, theo.frames.length];
  expect(await mina.refusal(type, payload)).toEqual({
    code,
    reason: expect.any(String),
    message: expect.stringContaining(cause),
  });
  await theo.roundTrip();
  expect(mina.state).toEqual(before);
  expect(theo.frames).toHaveLength(frames + 1);
});

test.each([
  ["move", { version: 1, type: "flip" }],
  ["claim", { version: 1 }],
  ["resign", undefined],
  ["pause", undefined],
  ["emote", { id: "hello" }],
])("a watcher's %s is refused as not-seated", async (type, payload) => {
  const [mina] = await startTable(server, "numba", 2);
  const watcher = await enter(server, "joinById", mina.code, { watch: true });
  expect(await watcher.refusal(type, payload)).toMatchObject({ code: "not-seated" });
});

test("a claim in a game without claims is refused", async () => {
  const [mina] = await startTable(server, "fruit-ninja", 2);
  expect(await mina.refusal("claim", { version: 1 })).toMatchObject({ code: "illegal-move" });
});

test.each([
  ["a truncated header", [13, 0xdb, 0xff, 0xff, 0xff, 0xff]],
  ["a body that is not MessagePack", [13, 0xa4, ...Buffer.from("move"), 0xdf, 0xff]],
  ["a request without a type", [21, 0xcb]],
  ["an empty frame", []],
])("%s harms neither the server nor the table", async (_title, bytes) => {
  const [mina, theo] = await startTable(server, "numba", 2);
  theo.room.connection.send(new Uint8Array(bytes));
  await Promise.race([theo.roundTrip(), theo.until(() => theo.closeCode)]);
  mina.move({ type: "flip" });
  await mina.until((state) => state.version >= 2);
  expect(mina.state.board.piles[0].hand).not.toBe(30);
});

test("a message whose parts point at each other, and so could unfold without end, closes the socket", async () => {
  const [mina] = await startTable(server, "numba", 2);
  mina.room.connection.send(new Uint8Array([13, 0xa4, ...Buffer.from("back"), ...doublingList(2)]));
  await Promise.race([mina.roundTrip(), mina.until(() => mina.closeCode)]);
  expect(mina.closeCode).toBe(CloseCode.WITH_ERROR);
});

test("a message of 4 KiB is read, and a longer one closes the socket with 1009", async () => {
  const [mina] = await startTable(server, "numba", 2);
  // The frame's code, the type "salt", and the header of a long string take 9 bytes.
  expect(await mina.refusal("salt", "x".repeat(4096 - 9))).toMatchObject({ code: "bad-message" });
  mina.send("salt", "x".repeat(4096 - 8));
  expect(await mina.until(() => mina.closeCode)).toBe(1009);
});

test("past 100 messages a second the connection is closed, and the seat kept", async () => {
  const guest = await newGuest(server, "Mina");
  const [mina, theo] = await startTable(server, "numba", 2, {}, [guest]);
  for (const _ of range(201)) mina.send("back");
  expect(await mina.until(() => mina.closeCode)).toBe(CLOSE_CODES.tooManyMessages);
  await theo.until((state) => !state.seats[0].connected);
  expect((await enter(server, "joinById", mina.code, {}, guest)).seat).toBe(0);
});
