// Each server with its own stock client. `seat` fills a table, whose `flip` resolves when every client has the card.
import { execSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { range } from "../../../shared/lists.ts";
import { NumbaTable, SEATS } from "./numba-table.ts";
import { startNyumba, startProbed } from "./probed-server.ts";

const PEERS = fileURLToPath(new URL("../peers/", import.meta.url));

export function installPeers() {
  const flags = "--ignore-scripts --no-audit --no-fund --no-save --prefer-offline --loglevel=error";
  execSync(`npm install ${flags}`, { cwd: PEERS, stdio: ["ignore", 2, 2] });
}

async function seatAtBoardgameIo(url) {
  const { joinNewMatch } = await import("../peers/boardgame-io-client.js");
  const clients = await joinNewMatch(url, SEATS);
  let look = () => {};
  for (const client of clients) client.subscribe(() => look());
  const allAt = (stateId) =>
    new Promise((resolve) => {
      look = () => clients.every((client) => client.store.getState()?._stateID >= stateId) && resolve();
      look();
    });
  await Promise.all(clients.map((client) => new Promise((resolve) => client.subscribe((state) => state && resolve()))));
  let flips = 0;
  return {
    start: async () => {},
    flip() {
      clients[flips % SEATS].moves.flip();
      return allAt(++flips);
    },
    leave: async () => clients.map((client) => client.stop()),
  };
}

async function seatAtRelay(url) {
  const address = `${url}/${randomUUID()}`;
  const sockets = range(SEATS).map(() => new WebSocket(address));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  let version = 0;
  return {
    start: async () => {},
    flip() {
      sockets[version % SEATS].send(JSON.stringify({ version: version++, type: "flip" }));
      return Promise.all(sockets.map((socket) => once(socket, "message")));
    },
    leave: async () => sockets.map((socket) => socket.close()),
  };
}

export const CONTENDERS = {
  Nyumba: { start: (script) => startNyumba({}, undefined, script), seat: NumbaTable.seat },
  "boardgame.io": { start: () => startProbed(`${PEERS}boardgame-io-server.js`), seat: seatAtBoardgameIo },
  "ws relay": { start: () => startProbed(`${PEERS}relay-server.js`), seat: seatAtRelay },
};
