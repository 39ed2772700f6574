import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import { CloseCode, defineRoom, defineServer, matchMaker, type Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { CATALOG } from "../../shared/games/index.ts";
import type { NetworkAddresses } from "../../shared/network.ts";
import type { Feature } from "../hosting/feature.ts";
import { LocalRooms } from "../hosting/local-rooms.ts";
import { TableRegistry } from "../hosting/table-registry.ts";
import { TableRoom } from "../hosting/table-room.ts";
import type { SecondServerError } from "../platform/db/server-lock.ts";
import { describeMachine, networkAddressesOf } from "../platform/home-network.ts";
import { newSecret } from "../platform/ids.ts";
import { ACTIONS_PER_SECOND, Limits } from "../platform/limits.ts";
import { type Census, Metrics } from "../platform/metrics.ts";
import type { Services } from "../platform/services.ts";
import type { Settings } from "../platform/settings.ts";
import { stalls } from "../platform/stalls.ts";
import { Throttle } from "../platform/throttle.ts";
import { compileNameChecks } from "../players/names.ts";
import { Strangers } from "../players/strangers.ts";
import { startApi } from "./api.ts";
import { connectBackends } from "./backends.ts";
import { FEATURES, modesOf } from "./features.ts";
import { createApp, MAX_MESSAGE_BYTES } from "./http/app.ts";
import { publicAddressUnder } from "./http/base-path.ts";
import { givePrototypesOf, listen } from "./http/listen.ts";
import { networkRoutes } from "./http/network.ts";
import { queueRequests } from "./http/request-queue.ts";
import { guardUpgrades } from "./http/upgrades.ts";
import { createLog } from "./log.ts";
import { keepLock, startUpkeep } from "./upkeep.ts";

const GOODBYE_MS = 1000;
const SOCKET_OPTIONS = {
  maxPayload: MAX_MESSAGE_BYTES,
  // Each Connection sends pings of its own, which also find dead sockets.
  pingInterval: 0,
  // Only those pings would read the transport's list of sockets.
  clientTracking: false,
  // For a client to answer a close frame.
  closeTimeout: 2000,
};

export interface ServerParts extends Partial<Pick<Services, "log" | "newSecret" | "games">> {
  readonly features?: readonly Feature[];
  /** The built page. */
  readonly clientDir?: string;
  readonly describeMachine?: typeof describeMachine;
}

export interface RunningServer {
  readonly port: number;
  /** Where other devices reach it just now. */
  findAddresses(): NetworkAddresses;
  readonly colyseus: Server;
  readonly services: Services;
  /** Resolves once every table that was stored at start has its room again. */
  readonly restored: Promise<void>;
  /** Resolves if another server takes the database while this one has lost its lock. This one must then stop. */
  readonly displaced: Promise<SecondServerError>;
  /** Tells the players, and leaves every table stored for another node or the next start. */
  stop(): Promise<void>;
}

/** Colyseus's matchmaker is global, so a process runs one server at a time. */
export async function startServer(settings: Settings, parts: ServerParts = {}): Promise<RunningServer> {
  const { log = createLog(settings.logLevel), clientDir = fileURLToPath(new URL("../../client", import.meta.url)) } =
    parts;
  const { games = CATALOG, features = FEATURES, describeMachine: describe = describeMachine } = parts;
  const http = await listen(settings);
  // A listening TCP server's address is never a string or null.
  const { address, port } = http.address() as AddressInfo;
  const findAddresses = (): NetworkAddresses => networkAddressesOf(describe(address), port);
  const { lock, store, cluster } = await connectBackends(settings, log).catch((error: unknown) => {
    http.close();
    throw error;
  });
  const metrics = new Metrics(settings.metricsToken !== undefined);
  store.onCommitted = (durationMs) => metrics.commit.observe(durationMs);
  const limits = new Limits(settings.limits === "on", cluster);
  const actions = limits.isOn ? new Throttle(ACTIONS_PER_SECOND) : undefined;
  const services: Services = {
    actions,
    messages: limits.messages,
    store,
    games,
    log,
    metrics,
    newSecret: parts.newSecret ?? newSecret,
  };

  const colyseus = defineServer({
    rooms: Object.fromEntries([
      ...games.newest.map(({ id }) => [id, defineRoom(TableRoom)]),
      ...features.flatMap((feature) => Object.entries(feature.rooms?.() ?? {})),
    ]),
    transport: new WebSocketTransport({ server: http, ...SOCKET_OPTIONS }),
    ...cluster.matchmaking,
    publicAddress: publicAddressUnder(settings.basePath, settings.publicAddress),
    logger: colyseusLogger(log),
    gracefullyShutdown: false,
    greet: false,
  });
  await matchMaker.onReady;
  const rooms = new LocalRooms();
  const tables = new TableRegistry(services, cluster, modesOf(features), settings.maxTables);
  guardUpgrades(http, settings, limits, tables);
  await matchMaker.accept();
  await tables.listen();

  compileNameChecks();
  stalls.start();
  let isStopping = false;
  const soloKinds = features.flatMap((feature) => feature.soloKinds ?? []);
  const strangers = new Strangers(settings.strangers === "on", store, soloKinds);
  const api = await startApi(features, { settings, services, cluster, tables, limits, rooms, strangers });
  api.routes.push(networkRoutes(settings, findAddresses));
  metrics.watch(() => censusOf(tables));
  await cluster.join({
    struckOff: () => {
      tables.letGo();
      matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN);
    },
    adoptTables: () => tables.restoreAll(),
    mendIndex: () => tables.index.mend(),
  });
  http.removeAllListeners("request");
  const app = createApp({
    services,
    api: api.routes,
    cluster,
    limits,
    settings,
    clientDir,
    isStopping: () => isStopping,
  });
  givePrototypesOf(app);
  http.on("request", queueRequests(app, settings.trustProxy));
  const restored = tables.restoreAll().then(
    () => {},
    (err: unknown) => log.warn({ err }, "Cannot restore the tables yet"),
  );
  const tasks = startUpkeep(services, tables, settings, features);
  const displaced = new Promise<SecondServerError>((resolve) => tasks.push(keepLock(lock, log, resolve)));

  async function stop(): Promise<void> {
    isStopping = true;
    stalls.stop();
    tables.stop();
    for (const task of tasks) void task.stop();
    const closed = once(http, "close");
    // A proxy whose connection is refused tries the next node at once.
    http.close();
    await Promise.all([restored, api.stop()]);
    await colyseus.gracefullyShutdown(false);
    await cluster.leave();
    await store.close().finally(() => lock.release());
    http.closeAllConnections();
    // Sockets get a moment to say goodbye. A dead one never answers.
    await Promise.race([closed, sleep(GOODBYE_MS, undefined, { ref: false })]);
  }

  return { port, findAddresses, colyseus, services, restored, displaced, stop };
}

function censusOf({ rooms }: TableRegistry): Census {
  const tables = [...rooms.values()].map(({ table }) => table.view);
  return {
    tables: tables.length,
    players: tables.reduce((total, { people }) => total + people.connected.length, 0),
    watchers: tables.reduce((total, { door }) => total + door.watchers.size, 0),
  };
}

/** What Colyseus calls errors are mostly clients' bad frames and expired reservations. */
function colyseusLogger(log: Logger): object {
  const at =
    (level: "debug" | "warn") =>
    (message: unknown, ...rest: unknown[]) =>
      log[level]({ from: "colyseus" }, format(message, ...rest));
  return { trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("warn") };
}
