// Loaded into the server with --import, it answers on descriptor 3. Plain JavaScript, so that no compiler shares the heap.
import { createHook } from "node:async_hooks";
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { queryObjects, writeHeapSnapshot } from "node:v8";

/** Timeouts and intervals of every kind. process.getActiveResourcesInfo leaves out those that are unref'd. */
const timers = new Map();
createHook({
  init: (id, type, _trigger, timer) => type === "Timeout" && timers.set(id, timer),
  destroy: (id) => timers.delete(id),
}).enable();

let skippedMs = 0;
const realNow = performance.now.bind(performance);
performance.now = () => realNow() + skippedMs;

/** Kept on the timer itself, since a WeakMap never shrinks and would look like a leak. */
const APPOINTMENT = Symbol("appointment");
const realSetTimeout = setTimeout;
globalThis.setTimeout = Object.assign((callback, delayMs = 0, ...args) => {
  const timer = realSetTimeout(callback, delayMs, ...args);
  timer[APPOINTMENT] = { at: performance.now() + delayMs, run: () => callback(...args) };
  return timer;
}, realSetTimeout);

const questions = {
  /** Moves the monotonic clock on, and runs each timeout that would have come due. */
  async skip(ms) {
    // The server would take the jump for a stall, and its heartbeat would not outlive being run from here.
    const { stalls } = await import(new URL("platform/stalls.js", pathToFileURL(process.argv[1])));
    stalls.stop();
    skippedMs += ms;
    // A timer that was cleared is struck off only in the next turn.
    await nextTurn();
    const isDue = ([, timer]) => timer[APPOINTMENT]?.at <= performance.now();
    const due = [...timers].filter(isDue).sort(([, a], [, b]) => a[APPOINTMENT].at - b[APPOINTMENT].at);
    for (const [id, timer] of due) {
      if (!timers.has(id)) continue;
      clearTimeout(timer);
      timer[APPOINTMENT].run();
      await nextTurn();
    }
    stalls.start();
  },

  /** Cheap enough to ask while people are playing. */
  async count() {
    const { matchMaker } = await import("@colyseus/core");
    const sockets = process.getActiveResourcesInfo().filter((name) => name === "TCPSocketWrap").length;
    const listings = (await matchMaker.query({})).length;
    return { timers: timers.size, sockets, rooms: matchMaker.stats.local.roomCount, listings };
  },

  async measure() {
    const [{ Room }, { WebSocket }] = await Promise.all([import("@colyseus/core"), import("ws")]);
    // Each count collects the garbage first. A subclass's prototype counts as an instance, at the baseline too.
    const [roomObjects, socketObjects] = [Room, WebSocket].map((kind) => queryObjects(kind, { format: "count" }));
    // Finalizers let go of more in the next turn.
    await nextTurn();
    globalThis.gc();
    const { arrayBuffers, rss } = process.memoryUsage();
    return {
      buffersKb: Math.round(arrayBuffers / 1024),
      residentKb: Math.round(rss / 1024),
      roomObjects,
      socketObjects,
      ...(await questions.count()),
    };
  },

  snapshot: (file) => writeHeapSnapshot(file),
};

createInterface(process.stdin)
  .on("line", async (line) => {
    const { question, argument } = JSON.parse(line);
    writeSync(3, `${JSON.stringify({ answer: await questions[question](argument) })}\n`);
  })
  .on("close", () => process.exit(1));
