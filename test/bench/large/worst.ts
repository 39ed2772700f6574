// The most that one request, job or address can ask of a server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { WebSocket } from "ws";
import { MAX_MESSAGES_PER_SECOND } from "../../../server/hosting/connection.ts";
import { MAX_ACTIONS } from "../../../server/match/play.ts";
import { insertMatch } from "../../../server/match/queries.ts";
import { newCode, newId, newSecret } from "../../../server/platform/ids.ts";
import { MAX_CONNECTIONS } from "../../../server/platform/limits.ts";
import { ADDRESS_MESSAGES_PER_SECOND } from "../../../server/platform/message-meter.ts";
import { createGuest } from "../../../server/players/guests.ts";
import { insertTable, saveSeats } from "../../../server/table/queries.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { range } from "../../../shared/lists.ts";
import { defaultOptions } from "../../../shared/protocol.ts";
import { seededId } from "../../support/large-database.ts";
import { enter } from "../../support/players.ts";
import { playEvenly } from "../parts/load.ts";
import { call, from } from "./ordinary.ts";

/** A release without the limit on length could store this. */
const LONGEST = 3 * MAX_ACTIONS;
const EXPIRED = 1000;
const BURST = 500;
const FLOOD_SECONDS = 3;

/** A false NYA can be made for ever. */
const FALSE_SHOUT = JSON.stringify({
  type: "verdict",
  claims: [{ seat: 1, outcome: "false", reactionMs: 1, seen: 0, suddenDeath: false, timed: true }],
});

/** An open table of Bananya that has no room yet, so many actions into its match. */
async function storeLongMatch(store, length) {
  const guests = [await createGuest(store, "Mina", "tabby"), await createGuest(store, "Theo", "tabby")];
  const seats = guests.map(({ id, name, face }) => ({ playerId: id, name, face, status: "player", details: {} }));
  const [code, id] = [newCode(), newId()];
  const options = { ...defaultOptions(bananya), seats: 2, private: true, first: 0 };
  const deal = { id, game: bananya.id, rulesVersion: bananya.rulesVersion, options, secret: newSecret(), salts: [] };
  for (let start = 0; start < length; start += 1000) {
    const sequences = range(Math.min(1000, length - start)).map((index) => start + index);
    const rows = sequences.map((sequence) => ({ match_id: id, sequence, action: FALSE_SHOUT }));
    await store.commit((db) => db.insertInto("actions").values(rows).execute());
  }
  await store.commit(async (db) => {
    await insertTable(db, code, bananya, "created", options);
    await saveSeats(db, code, seats);
    await insertMatch(db, code, { ...deal, seats, firstVersion: 1 });
  });
  return { code, id, guests };
}

async function isStored({ db }, table, column, value) {
  return (await db.selectFrom(table).select(column).where(column, "=", value).limit(1).execute()).length > 0;
}

function longMatches(server, store) {
  const restore = ({ code, guests }) => enter(server, "joinById", code, {}, guests[0]);
  const finished = [];
  return [
    {
      name: `Restoring a match of ${LONGEST} actions, and stopping it`,
      prepare: () => storeLongMatch(store, LONGEST),
      run: async (table) => (await restore(table)).inPhase("over").then(() => finished.push(table)),
    },
    {
      name: "Its record: with the digest to work out, and again",
      async run() {
        const { id } = finished.pop();
        const caller = from(server, `198.51.100.${finished.length}`);
        for (const _ of range(2)) await call(caller, "GET", `/api/matches/${id}`);
      },
    },
    {
      name: `Closing a table ${MAX_ACTIONS - 10} actions into a match, and deleting that`,
      async prepare() {
        const table = await storeLongMatch(store, MAX_ACTIONS - 10);
        await restore(table);
        return table;
      },
      async run({ code, id }) {
        await server.ask("closeTable", code);
        await server.ask("runTask", "retention");
        assert(!(await isStored(store, "actions", "match_id", id)));
      },
    },
  ];
}

/** All are sent at once, on connections that are already open. */
function burst(server, name, path) {
  const open = async () => {
    const socket = connect(server.port, "127.0.0.1");
    await once(socket, "connect");
    await ask(socket, "/api/tables?limit=0");
    return socket;
  };
  async function ask(socket, target) {
    socket.write(`GET ${target} HTTP/1.1\r\nHost: bench\r\n\r\n`);
    assert.match(String((await once(socket, "data"))[0].subarray(0, 12)), / 200$/);
  }
  return {
    name: `${BURST} calls at once for ${name}`,
    runs: 2,
    prepare: () => Promise.all(range(BURST).map(open)),
    run: (sockets) => Promise.all(sockets.map((socket) => ask(socket, path).finally(() => socket.destroy()))),
  };
}

/** Every socket that one address may have, each sending so many useless messages a second. */
function flood(server, address, perSecond) {
  const [JOINED, USELESS] = [Buffer.of(10), Buffer.of(13, 0xa1, 0x78)];
  const { url, headers } = from(server, address);
  async function watch(code) {
    const body = JSON.stringify({ watch: true });
    const place = await (await fetch(`${url}/matchmake/joinById/${code}`, { method: "POST", headers, body })).json();
    const address = `${url.replace("http", "ws")}/${place.processId}/${code}?sessionId=${place.sessionId}`;
    const socket = new WebSocket(address, { headers });
    await once(socket, "message");
    socket.send(JOINED);
    return socket;
  }
  return {
    name: `${MAX_CONNECTIONS} sockets of one address, at ${perSecond} messages a second each`,
    runs: 1,
    async prepare() {
      const hosts = await Promise.all(range(20).map(() => enter(server, "create", "numba", { private: true })));
      const sockets = [];
      for (const index of range(MAX_CONNECTIONS)) sockets.push(await watch(hosts[index % hosts.length].code));
      return sockets;
    },
    async run(sockets) {
      const send = (socket) => socket.readyState === socket.OPEN && socket.send(USELESS);
      await playEvenly(sockets, FLOOD_SECONDS * perSecond, send, 1000 / perSecond);
    },
  };
}

export function worstCases(server, store, size) {
  const change = (table, values, where) => store.commit((db) => where(db.updateTable(table).set(values)).execute());
  const busiest = seededId(0);
  async function becomeBusiest() {
    const { id, token } = await createGuest(store, "Mina", "tabby");
    await store.commit(async (db) => {
      await db.deleteFrom("guests").where("id", "=", busiest).execute();
      await db.updateTable("guests").set({ id: busiest }).where("id", "=", id).execute();
    });
    return { token };
  }
  return [
    ...longMatches(server, store),
    {
      name: `Retention, with ${EXPIRED} matches and tables and ${EXPIRED / 10} guests to delete`,
      async prepare(run) {
        const some = (column, count) => (query) =>
          query.where(column, ">", seededId(10 + run * count)).where(column, "<=", seededId(10 + (run + 1) * count));
        await change("matches", { ended_at: 1 }, some("id", EXPIRED));
        await change("tables", { created_at: 1 }, some("code", EXPIRED));
        await change("guests", { seen_at: 1 }, some("id", EXPIRED / 10));
        return seededId(11 + run * EXPIRED);
      },
      async run(code) {
        await server.ask("runTask", "retention");
        assert(!(await isStored(store, "tables", "code", code)));
      },
    },
    {
      name: `The profile of a guest with ${size.busiest} matches`,
      run: () => call(server, "GET", `/api/players/${busiest}`),
    },
    burst(server, "the leaderboard", "/api/leaderboard"),
    burst(server, "that profile", `/api/players/${busiest}`),
    {
      name: "Downloading that guest's data",
      prepare: becomeBusiest,
      run: (guest) => call(server, "GET", "/api/me/data", guest),
    },
    {
      name: "Deleting that guest",
      runs: 1,
      prepare: becomeBusiest,
      run: (guest) => call(server, "DELETE", "/api/me", guest),
    },
    flood(server, "192.0.2.1", ADDRESS_MESSAGES_PER_SECOND / MAX_CONNECTIONS),
    flood(server, "192.0.2.2", 0.9 * MAX_MESSAGES_PER_SECOND),
  ];
}
