import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Db } from "../db/schema.ts";
import { PeriodicTask } from "../periodic-task.ts";
import type { Cluster, ClusterListener, ClusterNode } from "./cluster.ts";
import { ListingsDriver } from "./listings-driver.ts";
import { HEARTBEAT_MS, Membership, nodesIn } from "./membership.ts";
import { requireRedis } from "./reach.ts";
import { withLock } from "./redis.ts";
import { type Counts, Tally } from "./tally.ts";

const TIDY_EVERY_MS = 3000;
/** Reaches a node that has lost PostgreSQL but not Redis, whose players would otherwise wait at a paused table. */
const STRUCK_OFF_TOPIC = "node-struck-off";
const SOCKETS_TOPIC = "open-sockets";

/** PostgreSQL says which nodes live and who holds each table. Redis carries the list, the limits and the calls. */
export class RedisCluster implements Cluster {
  readonly matchmaking: { readonly presence: RedisPresence; readonly driver: ListingsDriver };
  readonly sockets = new Tally();
  private membership: Membership | undefined;
  private heartbeat: PeriodicTask | undefined;
  private tasks: PeriodicTask[] = [];

  constructor(
    readonly redis: Redis,
    private readonly db: Db,
    private readonly log: Logger,
  ) {
    this.matchmaking = { presence: new RedisPresence(redis), driver: new ListingsDriver(redis) };
    // Colyseus's own checks would give up a node for one slow answer.
    matchMaker.setHealthChecksEnabled(false);
  }

  get isConnected(): boolean {
    return this.redis.status === "ready";
  }

  async join(listener: ClusterListener): Promise<void> {
    const { processId, publicAddress } = matchMaker;
    if (!publicAddress) this.log.warn("PUBLIC_ADDRESS is not set, so other nodes cannot send players to this one");
    const struckOff = (): void => {
      this.log.warn("The other nodes have given this one up for dead, so it lets go of its tables");
      listener.struckOff();
    };
    const membership = new Membership(this.db, processId, publicAddress, struckOff);
    await this.matchmaking.presence.subscribe(STRUCK_OFF_TOPIC, (id: string) => id === processId && struckOff());
    await this.matchmaking.presence.subscribe(SOCKETS_TOPIC, ([id, counts]: [string, Counts]) => {
      if (id !== processId) this.sockets.hear(id, counts);
    });
    await membership.join();
    this.log.info({ node: processId, address: publicAddress }, "Joined the cluster");
    this.membership = membership;
    this.heartbeat = new PeriodicTask("heartbeat", HEARTBEAT_MS, this.log, async () =>
      this.announce(await membership.beat()),
    );
    this.tasks = [
      new PeriodicTask("sockets", HEARTBEAT_MS, this.log, () => this.reportSockets()),
      new PeriodicTask("listings", TIDY_EVERY_MS, this.log, () => this.mendListings()),
      new PeriodicTask("adoption", TIDY_EVERY_MS, this.log, async () => this.isConnected && listener.adoptTables()),
    ];
  }

  nodes(): Promise<ClusterNode[]> {
    return nodesIn(this.db);
  }

  withLock<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
    requireRedis(this);
    return withLock(this.redis, name, task);
  }

  async leave(): Promise<void> {
    // The other tasks may be waiting for Redis. A heartbeat after the goodbye would join again.
    for (const task of this.tasks) void task.stop();
    await this.heartbeat?.stop();
    await this.membership?.leave().catch((err: unknown) => this.log.warn({ err }, "Cannot say goodbye to the cluster"));
  }

  private announce(deadIds: readonly string[]): void {
    for (const node of deadIds) {
      this.log.warn({ node }, "A node has stopped answering, so its tables are free to take");
      if (!this.isConnected) continue;
      Promise.all([this.matchmaking.presence.publish(STRUCK_OFF_TOPIC, node), matchMaker.stats.excludeProcess(node)])
        // Its next heartbeat or write tells it the same.
        .catch(() => {});
    }
  }

  private async reportSockets(): Promise<void> {
    const { presence } = this.matchmaking;
    if (this.isConnected) await presence.publish(SOCKETS_TOPIC, [matchMaker.processId, this.sockets.report]);
  }

  private async mendListings(): Promise<void> {
    if (this.isConnected) await this.matchmaking.driver.mend(async () => (await this.nodes()).map(({ id }) => id));
  }
}
