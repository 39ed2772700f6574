// Loaded into the built server with --import. It learns each route and periodic task as the server makes it, so that
// the benchmark keeps no list that could fall behind, and it times the event loop.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import express from "express";
import { PeriodicTask } from "../../../dist/server/platform/periodic-task.js";
import { CLOSE_CODES } from "../../../dist/shared/table.js";
import { ANSWERS } from "../parts/probe.js";

function before(owner, name, notice) {
  const method = owner[name];
  owner[name] = function (...args) {
    notice(this, ...args);
    return method.apply(this, args);
  };
}

const uncalled = new Set();
for (const verb of ["get", "post", "put", "patch", "delete", "all"]) {
  before(express.Route.prototype, verb, ({ path }) => uncalled.add(`${verb.toUpperCase()} ${path}`));
}
before(express.Route.prototype, "dispatch", ({ path }, { method }) => uncalled.delete(`${method} ${path}`));

const tasks = new Map();
before(PeriodicTask.prototype, "repeat", ({ name, task }) => tasks.set(name, task));

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();

Object.assign(ANSWERS, {
  uncalledRoutes: () => [...uncalled],
  tasks: () => [...tasks.keys()],
  runTask: (name) =>
    tasks
      .get(name)()
      .then(() => true),
  /** As when it has been abandoned for ten minutes. */
  async closeTable(code) {
    const { table } = matchMaker.getLocalRoomById(code);
    table.change((state) => state.close(CLOSE_CODES.tableClosed));
    await table.stop();
    return true;
  },
  /** The longest since it was last asked. The timer needs a few ticks to see the end of one, and to start again. */
  async holdUp() {
    await sleep(5);
    const longestMs = delays.max / 1e6;
    delays.reset();
    await sleep(5);
    return { longestMs };
  },
});
