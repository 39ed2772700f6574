import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ClientState } from "@colyseus/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Connection, MAX_BACKLOG_BYTES, MAX_JOINING_MS, MAX_SILENCE_MS } from "../../../server/hosting/connection.ts";
import { streamOf } from "../../../server/platform/colyseus-internals.ts";
import { ADDRESS_MESSAGES_PER_SECOND, MessageMeter } from "../../../server/platform/message-meter.ts";
import { range } from "../../../shared/lists.ts";

const STEP_MS = 10;

/** A Connection on a real socket, on a clock that the test moves. `peer` is the player's end. */
async function connect(state = ClientState.JOINED) {
  const server = new WebSocketServer({ port: 0, host: "127.0.0.1" });
  await once(server, "listening");
  const peer = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong: false });
  const [[socket]] = await Promise.all([once(server, "connection"), once(peer, "open")]);
  const [near, far] = [streamOf(socket), streamOf(peer)];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => {
    vi.useRealTimers();
    peer.terminate();
    server.close();
  });

  const link = {
    peer,
    stream: near,
    client: { ref: socket, state },
    pingTimes: [],
    floods: [],
    messages: new MessageMeter(),
    roundTripMs: 0,
    isOpen: () => socket.readyState === socket.OPEN,
    /** Until each end has read all that the other wrote. */
    async settle() {
      while (link.isOpen() && (near.bytesRead < far.bytesWritten || far.bytesRead < near.bytesWritten))
        await nextTurn();
    },
    async advanceTo(time) {
      while (performance.now() < time) {
        await link.settle();
        vi.advanceTimersByTime(Math.min(STEP_MS, time - performance.now()));
      }
      await link.settle();
    },
    async say(count = 1) {
      for (const _ of range(count)) peer.send("hello");
      await link.settle();
    },
    pingsAfter: (time) => link.pingTimes.filter((pingTime) => pingTime > time),
  };
  peer.on("ping", (nonce) => {
    link.pingTimes.push(performance.now());
    if (link.roundTripMs === 0) peer.pong(nonce);
    else setTimeout(() => peer.pong(nonce), link.roundTripMs);
  });
  link.connection = new Connection(link.client, link.messages, { flooded: (reason) => link.floods.push(reason) });
  if (state === ClientState.JOINED) await link.say();
  return link;
}

describe("messages", () => {
  test("100 in a second are taken, second after second, and the 101st is a flood", async () => {
    const link = await connect();
    await link.say(100);
    await link.advanceTo(1000);
    await link.say(100);
    await link.advanceTo(1999);
    expect(link.floods).toEqual([]);
    await link.say();
    expect(link.floods).toEqual(["The limit is 100 messages a second."]);
  });

  test.each([
    { before: ADDRESS_MESSAGES_PER_SECOND - 50, taken: 50 },
    { before: 10 * ADDRESS_MESSAGES_PER_SECOND, taken: 5 },
  ])(
    "after $before on other sockets of its address, $taken more are taken in that second",
    async ({ before, taken }) => {
      const link = await connect();
      const [neighbour, stranger] = [{}, {}];
      for (const socket of [link.stream, neighbour]) link.messages.watch(socket, "192.0.2.1");
      link.messages.watch(stranger, "192.0.2.2");
      for (const second of [1, 2]) {
        await link.advanceTo(1000 * second);
        for (const _ of range(before)) for (const socket of [neighbour, stranger]) link.messages.count(socket);
        await link.say(taken);
      }
      expect(link.floods).toEqual([]);
      await link.say();
      expect(link.floods).toEqual(["The limit is 2000 messages a second from one address."]);
    },
  );

  test.each(["ping", "pong"])("a %s frame that nobody asked for counts as one", async (frame) => {
    const link = await connect();
    await link.say(100);
    link.peer[frame]("unasked");
    await link.settle();
    expect(link.floods).toHaveLength(1);
  });

  test.each([0, 125, 126, 65_535, 65_536])("one of %i bytes arrives whole, alone or gathered", async (length) => {
    const { client, connection, peer } = await connect();
    const payload = Buffer.from(range(length));
    client.raw(payload);
    expect((await once(peer, "message"))[0].equals(payload)).toBe(true);
    connection.gather();
    client.raw(payload);
    connection.release();
    expect((await once(peer, "message"))[0].equals(payload)).toBe(true);
  });

  test("none that was gathered follows the close frame", async () => {
    const { client, connection, stream } = await connect();
    client.ref.close();
    const { bytesWritten } = stream;
    connection.gather();
    client.raw(Buffer.from("late"));
    connection.release();
    expect(stream.bytesWritten).toBe(bytesWritten);
  });

  test("one that is gathered arrives as it was sent, although its buffer is used again", async () => {
    const { client, connection, peer } = await connect();
    const payload = Buffer.from("first");
    connection.gather();
    client.raw(payload);
    payload.write("later");
    connection.release();
    expect(String((await once(peer, "message"))[0])).toBe("first");
  });

  test("those that are gathered leave in one write, with a ping that is nearly due", async () => {
    const link = await connect();
    await link.advanceTo(4500);
    // Where a socket hands one buffer, or several together, to the system.
    const write = vi.spyOn(link.stream, "_writeGeneric");
    const heard = [];
    link.peer.on("message", (data) => heard.push(String(data)));
    link.connection.gather();
    for (const text of ["events", "patch"]) link.client.raw(Buffer.from(text));
    link.connection.release();
    await link.settle();
    expect(write).toHaveBeenCalledOnce();
    expect(heard).toEqual(["events", "patch"]);
    expect(link.pingsAfter(720)).toEqual([4500]);
  });
});

describe("a socket is dropped", () => {
  test("once a ping has gone unanswered for 5 s, and not before", async () => {
    const link = await connect();
    await link.advanceTo(1000);
    link.roundTripMs = 60_000;
    await link.advanceTo(6000);
    const [pingedAt] = link.pingsAfter(1000);
    await link.advanceTo(pingedAt + MAX_SILENCE_MS - 1);
    expect(link.isOpen()).toBe(true);
    await link.advanceTo(pingedAt + MAX_SILENCE_MS);
    expect(link.isOpen()).toBe(false);
  });

  test.each([
    ["if it has not finished joining in 15 s", ClientState.JOINING, false],
    ["but not if it finishes just then", ClientState.JOINED, true],
  ])("%s", async (_title, lastState, isKept) => {
    const link = await connect(ClientState.JOINING);
    await link.advanceTo(MAX_JOINING_MS);
    expect(link.isOpen()).toBe(true);
    link.client.state = lastState;
    await link.advanceTo(MAX_JOINING_MS + 4500);
    expect(link.isOpen()).toBe(isKept);
  });

  test("when it has stopped reading and more than 64 KiB would wait for it, and not before", async () => {
    const { client, peer, stream, isOpen } = await connect();
    const sendFrameOf = (bytes) => client.raw(Buffer.alloc(bytes - 4));
    peer.pause();
    // The system's own buffers fill first.
    while (stream.writableLength === 0) sendFrameOf(8192);
    sendFrameOf(MAX_BACKLOG_BYTES - stream.writableLength);
    expect([isOpen(), stream.writableLength]).toEqual([true, MAX_BACKLOG_BYTES]);
    client.raw(Buffer.alloc(0));
    expect(isOpen()).toBe(false);
  });
});

describe("pings", () => {
  test("ten come at first, and then one every 4.5 s on a steady link that says nothing", async () => {
    const link = await connect();
    await link.advanceTo(10_000);
    expect(link.pingTimes).toEqual([...range(10).map((index) => index * 80), 5220, 9720]);
  });

  test("a steady link that talks is still measured within 15 s", async () => {
    const link = await connect();
    for (const second of range(20)) await link.advanceTo(second * 1000).then(() => link.say());
    expect(link.pingsAfter(720)).toEqual([14_500]);
  });

  test("a link that has slowed is asked again at once, and is then allowed for", async () => {
    const link = await connect();
    await link.advanceTo(1000);
    link.roundTripMs = 200;
    await link.advanceTo(6000);
    expect(link.pingsAfter(720)).toEqual([5220, 5670]);
    expect(link.connection.link.allowanceMs).toBe(250);
  });
});
