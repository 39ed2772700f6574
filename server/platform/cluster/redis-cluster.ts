import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Db } from "../db/schema.ts";
import { PeriodicTask } from "../periodic-task.ts";
import { Adoption } from "./adoption.ts";
import type { Cluster, ClusterListener, ClusterNode } from "./cluster.ts";
import { HEARTBEAT_MS, Membership, nodesIn } from "./membership.ts";
import { requireRedis } from "./reach.ts";
import { withLock } from "./redis.ts";
import { SocketTally } from "./socket-tally.ts";

const ADOPT_EVERY_MS = 3000;
/** Reaches a node that has lost PostgreSQL but not Redis, whose players would otherwise wait at a paused table. */
const STRUCK_OFF_TOPIC = "node-struck-off";

/** PostgreSQL says which nodes live and who holds each table. Redis carries the list, the limits and the calls. */
export class RedisCluster implements Cluster {
  /** Colyseus's own list of rooms stays on each node. A table's row says where its room is, and TableIndex lists it. */
  readonly matchmaking: { readonly presence: RedisPresence };
  readonly sockets: SocketTally;
  private membership: Membership | undefined;
  private heartbeat: PeriodicTask | undefined;
  private tasks: PeriodicTask[] = [];

  constructor(
    readonly redis: Redis,
    private readonly db: Db,
    private readonly log: Logger,
  ) {
    this.matchmaking = { presence: new RedisPresence(redis) };
    this.sockets = new SocketTally(redis, this);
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
    await membership.join();
    this.log.info({ node: processId, address: publicAddress }, "Joined the cluster");
    this.membership = membership;
    this.heartbeat = new PeriodicTask("heartbeat", HEARTBEAT_MS, this.log, async () =>
      this.announce(await membership.beat()),
    );
    const adoption = new Adoption(processId, () => listener.adoptTables());
    const adopt = async (): Promise<unknown> => this.isConnected && adoption.review(await this.nodes());
    this.tasks = [
      new PeriodicTask("sockets", HEARTBEAT_MS, this.log, () => this.sockets.exchange(processId)),
      new PeriodicTask("listings", HEARTBEAT_MS, this.log, () => listener.mendIndex()),
      new PeriodicTask("adoption", ADOPT_EVERY_MS, this.log, adopt),
    ];
    // So that this node is given tables from the start. The task above reports a failure.
    await listener.mendIndex().catch(() => {});
  }

  nodes(): Promise<ClusterNode[]> {
    return nodesIn(this.db);
  }

  async node(id: string): Promise<ClusterNode | undefined> {
    return (await nodesIn(this.db, id))[0];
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
}
