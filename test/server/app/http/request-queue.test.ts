import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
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
  const response = { writeHead: (status) => ({ end: () => refusals.push(status) }) };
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
