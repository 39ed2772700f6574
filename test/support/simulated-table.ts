import { matchMaker } from "@colyseus/core";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { FEATURES, modesOf } from "../../server/app/features.ts";
import { planRung } from "../../server/ladder/plan.ts";
import { Lease } from "../../server/platform/db/lease.ts";
import { openStore } from "../../server/platform/db/store.ts";
import { Metrics } from "../../server/platform/metrics.ts";
import { loadTable } from "../../server/table/load-table.ts";
import { findOpenTable, insertTable, saveSeats } from "../../server/table/queries.ts";
import { Table } from "../../server/table/table.ts";
import { CATALOG } from "../../shared/games/index.ts";
import { range } from "../../shared/lists.ts";
import { readTableOptions } from "../../shared/protocol.ts";
import { RANKED_OPTIONS } from "../../shared/ranked.ts";
import { NAMES } from "./players.ts";
import { scratchFolder } from "./server.ts";

/** A real Table on a real database, without sockets, on a clock that the test moves. Sessions are "0", "1" and so on. */
export async function simulatedTable(game, { players = 2, kind = "created", secret, actions, rung, ...input } = {}) {
  const store = await openStore(scratchFolder());
  const created = { private: true, seats: players + (input.bots ?? 0), first: 0, ...input };
  const climb = rung && planRung({ playerId: "id0", name: NAMES[0], face: "tabby" }, { rung });
  const options =
    climb?.options ?? readTableOptions(game, { created, tournament: created, quick: {}, ranked: RANKED_OPTIONS }[kind]);
  await insertTable(store.db, "TABLE", game, kind, options);
  const expected = range(options.seats).map((seat) => ({
    playerId: `id${seat}`,
    name: NAMES[seat],
    face: "tabby",
    status: "player",
    details: {},
  }));
  if (kind === "ranked" || kind === "tournament") await saveSeats(store.db, "TABLE", expected);
  // Only guests are rated.
  for (const { playerId: id, name, face } of kind === "ranked" ? expected : []) {
    await store.db.insertInto("guests").values({ id, name, face, token_hash: id, created_at: 0, seen_at: 0 }).execute();
  }
  const kept = climb?.seated.map((seat) => ({ status: "player", details: {}, ...seat }));
  if (kept) await saveSeats(store.db, "TABLE", kept);
  // A duel that is called off says so through the matchmaker.
  await matchMaker.setup();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const heard = [];
  const note = (type, message) => heard.push({ at: performance.now(), type, ...message });
  const connected = new Set();
  const errors = [];
  let matches = 0;
  const newSecret = () => secret ?? String(matches++).padStart(64, "0");
  const services = {
    store,
    games: CATALOG,
    actions,
    metrics: new Metrics(false),
    log: pino({ level: "error" }, { write: (line) => errors.push(line) }),
    newSecret,
  };
  const sync = (events = []) => {
    for (const event of events) note(event.type, event);
  };
  const audience = {
    sync,
    syncPlay: sync,
    tellAll: note,
    tell: (_sessionId, type, message) => note(type, message),
    linkOf: (sessionId) => (connected.has(sessionId) ? { allowanceMs: 50, medianRoundTripMs: 0 } : undefined),
    painted: () => {},
    expel: (sessionId) => note("expelled", { sessionId }),
    reopen: () => note("reopened"),
    dismiss: (closeCode) => note("dismissed", { closeCode }),
  };
  async function restore() {
    const lease = await Lease.take(store, await findOpenTable(store.db, "TABLE"), "node");
    return new Table(await loadTable(store.db, "TABLE", CATALOG), modesOf(FEATURES)[kind], lease, services, audience);
  }
  let table = await restore();
  onTestFinished(async () => {
    await table.stop();
    await store.close();
    vi.useRealTimers();
    if (errors.length > 0) throw new Error(errors.join());
  });

  /** Lets every commit finish, without moving the clock. */
  async function settle() {
    for (let seen = -1; seen !== heard.length + table.view.version; ) {
      seen = heard.length + table.view.version;
      for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
    }
  }

  async function change(act) {
    const result = table.change(act);
    await settle();
    return result;
  }

  const sim = {
    get table() {
      return table.view;
    },
    store,
    async restart() {
      await table.stop();
      connected.clear();
      table = await restore();
      table.refresh();
    },
    heard: (type) => heard.filter((item) => type === undefined || item.type === type),
    /** Moves the clock on by `ms`, or less if `isDone` comes true. */
    async wait(ms, isDone = () => false) {
      let isOver = false;
      const end = setTimeout(() => {
        isOver = true;
      }, ms);
      while (!isOver && !isDone()) {
        vi.advanceTimersToNextTimer();
        await settle();
      }
      clearTimeout(end);
    },
    join: (seat, more = {}) =>
      change(({ door }) => {
        const visitor = {
          sessionId: `${seat}`,
          playerId: `id${seat}`,
          name: NAMES[seat] ?? `Guest ${seat}`,
          face: "tabby",
          page: "",
          ...more,
        };
        connected.add(visitor.sessionId);
        return door.reserve(visitor) ?? door.enter(visitor);
      }),
    drop: (seat) => change(({ door }) => door.drop(`${seat}`) && connected.delete(`${seat}`)),
    leave: (seat) => change(({ door }) => [door.leave(`${seat}`, true), connected.delete(`${seat}`)]),
    change,
    async send(seat, type, payload) {
      const refusal = table.receive(`${seat}`, type, payload);
      await settle();
      return refusal;
    },
    flip: (seat) => sim.send(seat, "move", { version: table.view.version, type: "flip" }),
    claim: (seat) => sim.send(seat, "claim", { version: table.view.version }),
    /** Starts the match, and returns the time of the deal. */
    async start() {
      await sim.send(0, "start");
      await sim.wait(3000, () => table.view.phase === "playing");
      return performance.now();
    },
  };
  for (let seat = 0; seat < players; seat++) await sim.join(seat);
  return sim;
}
