// The CPU that a lone server spends to seat a player, against the released server, which runs beside it.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Client } from "@colyseus/sdk";
import { range } from "../../shared/lists.ts";
import { HARDWARE } from "./parts/figures.ts";
import { seatTables } from "./parts/load.ts";
import { NumbaTable, SEATS } from "./parts/numba-table.ts";
import { startNyumba } from "./parts/probed-server.ts";
import { buildRelease, RELEASE } from "./parts/release.ts";
import { printMeanRatio, sideBySide } from "./parts/side-by-side.ts";

const { values } = parseArgs({ options: { rounds: { type: "string", default: "20" } } });
const ROUNDS = Number(values.rounds);
const WARM_UP_ROUNDS = 10;
const TABLES_A_ROUND = 30;
/** A new socket is pinged ten times in its first second, which is part of the cost. */
const SETTLE_MS = 1000;
const PLAYERS_A_ROUND = TABLES_A_ROUND * SEATS;

/** With a token, as a page has. */
async function newGuest(url) {
  const response = await fetch(`${url}/api/guests`, { method: "POST" });
  const client = new Client(url);
  client.auth.token = (await response.json()).token;
  return client;
}

/** One of four creates a table and the others join by its code, until all four see the deal. */
async function seatRound(server) {
  const guests = await Promise.all(range(PLAYERS_A_ROUND).map(() => newGuest(server.url)));
  const before = await server.ask("usage");
  const tables = await seatTables(TABLES_A_ROUND, async () => {
    const table = await NumbaTable.seat(server.url, "instant", guests.splice(0, SEATS));
    await table.start();
    return table;
  });
  await sleep(SETTLE_MS);
  const after = await server.ask("usage");
  await Promise.all(tables.map((table) => table.leave()));
  return { cpuUs: (after.cpuUs - before.cpuUs) / PLAYERS_A_ROUND };
}

const release = buildRelease();
const servers = [await startNyumba(), await startNyumba({}, undefined, release)];
const cold = await sideBySide(servers, WARM_UP_ROUNDS, seatRound);
const warm = await sideBySide(servers, ROUNDS, seatRound);
await Promise.all(servers.map((server) => server.kill("SIGTERM")));

console.log(`${HARDWARE}\nCPU to seat a player, µs, against ${RELEASE}. Rounds of ${PLAYERS_A_ROUND} players.\n`);
printMeanRatio(`The first ${WARM_UP_ROUNDS} rounds of a new server`, "cpuUs", ...cold);
printMeanRatio(`The next ${ROUNDS}`, "cpuUs", ...warm, 0.5);
process.exit();
