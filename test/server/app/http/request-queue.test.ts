import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { MAX_WAITING_REQUESTS, queueRequests } from "../../../../server/app/http/request-queue.ts";
import { range } from "../../../../shared/lists.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

/** Each request takes `costMs` after an await, as one does that asks SQLite. */
function queueOf(costMs) {
  const [started, refusals] = [[], []];
  const listener = queueRequests(async ({ socket }) => {
    started.push(socket.remoteAddress);
    for (const _ of range(10)) await undefined;
    vi.advanceTimersByTime(costMs);
  }, 0);
  const response = { socket: {}, writeHead: (status) => ({ end: () => refusals.push(status) }) };
  function ask(remoteAddress, count = 1, destroyed = false) {
    for (const _ of range(count)) listener({ headers: {}, socket: { remoteAddress, destroyed } }, response);
  }
  return { started, refusals, ask };
}

test("a burst of requests takes 3 ms of each turn of the event loop, and no more", async () => {
  const { started, ask } = queueOf(1);
  ask("192.0.2.1", 10);
  const counts = [];
  for (const _ of range(4)) counts.push(await nextTurn().then(() => started.length));
  expect(counts).toEqual([3, 6, 9, 10]);
});

test("another address does not wait for the end of a burst, and callers who have gone are passed over", async () => {
  const { started, ask } = queueOf(0);
  ask("192.0.2.1", 3);
  ask("192.0.2.2");
  ask("192.0.2.3", 1, true);
  await nextTurn();
  expect(started).toEqual(["192.0.2.1", "192.0.2.2", "192.0.2.1", "192.0.2.1"]);
});

test("an address may have 5,000 requests waiting, and the next is refused", async () => {
  const { started, refusals, ask } = queueOf(0);
  ask("192.0.2.1", MAX_WAITING_REQUESTS);
  ask("192.0.2.2");
  expect(refusals).toEqual([]);
  ask("192.0.2.1");
  expect(refusals).toEqual([429]);
  await nextTurn();
  expect(started).toHaveLength(MAX_WAITING_REQUESTS + 1);
});

test("pipelined requests start one at a time, count as waiting, and are dropped with their connection", async () => {
  const [arrived, held] = [[], []];
  const handle = ({ url }, response) => (url === "/held" ? held.push(response) : response.end());
  const server = createServer(queueRequests(handle, 0)).on("request", (request) => arrived.push(request));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const statusOfAnother = async () => (await fetch(`http://127.0.0.1:${port}/`)).status;
  const socket = connect(port, "127.0.0.1").resume();
  async function pipeline(count) {
    const total = arrived.length + count;
    socket.write("GET /held HTTP/1.1\r\nHost: test\r\n\r\n".repeat(count));
    await expect.poll(() => arrived.length).toBe(total);
  }

  await pipeline(MAX_WAITING_REQUESTS);
  await expect.poll(() => held.length).toBe(1);
  expect(await statusOfAnother()).toBe(200);
  await pipeline(1);
  expect(await statusOfAnother()).toBe(429);

  held[0].end();
  await expect.poll(() => held.length).toBe(2);
  await pipeline(1);
  socket.destroy();
  await expect.poll(() => arrived.at(-1).closed).toBe(true);
  expect([await statusOfAnother(), held.length]).toEqual([200, 2]);
});
