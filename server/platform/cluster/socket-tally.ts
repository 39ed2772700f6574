import type { Redis } from "ioredis";
import { sum } from "../../../shared/lists.ts";
import { now } from "../clock.ts";
import type { Cluster } from "./cluster.ts";
import { Tally } from "./tally.ts";

/** An address with this many sockets on the site may reach its limit, so its count is exchanged every time. */
export const CROWD = 100;
/** Any other is sent when it changes, and this often, which keeps it from expiring and refills an emptied Redis. */
const RENEW_MS = 60_000;
const EXPIRY_SECONDS = 180;

/**
 * Open sockets by address, on all nodes. Redis has a hash of the nodes' counts for each address, and a node deals only
 * with the addresses that have come to it. It does so in the background, so that reading a total never has to wait.
 */
export class SocketTally extends Tally {
  private readonly known = new Map<string, { elsewhere: number; dueAt: number }>();

  constructor(
    private readonly redis: Redis,
    private readonly cluster: Pick<Cluster, "isConnected" | "nodes">,
  ) {
    super();
  }

  override add(address: string, change: number): void {
    super.add(address, change);
    this.known.set(address, { elsewhere: this.known.get(address)?.elsewhere ?? 0, dueAt: 0 });
  }

  /** While Redis is away, each node counts for itself. */
  override total(address: string): number {
    const elsewhere = this.cluster.isConnected ? this.known.get(address)?.elsewhere : 0;
    return super.total(address) + (elsewhere ?? 0);
  }

  /** Sends the counts that are due, and learns those of the other nodes that answer. */
  async exchange(nodeId: string): Promise<void> {
    const due = [...this.known].filter(([, { dueAt }]) => dueAt <= now());
    if (due.length === 0 || !this.cluster.isConnected) return;
    const nodes = await this.cluster.nodes();
    const others = new Set(nodes.filter(({ id, isSilent }) => id !== nodeId && !isSilent).map(({ id }) => id));
    await Promise.all(due.map(([address]) => this.exchangeOne(address, nodeId, others)));
  }

  private async exchangeOne(address: string, nodeId: string, others: ReadonlySet<string>): Promise<void> {
    const { redis, known } = this;
    const [key, sent] = [`sockets:${address}`, super.total(address)];
    const [, , counts] = await Promise.all([
      sent > 0 ? redis.hset(key, nodeId, sent) : redis.hdel(key, nodeId),
      redis.expire(key, EXPIRY_SECONDS),
      redis.hgetall(key),
    ]);
    const elsewhere = sum(Object.entries(counts).map(([id, count]) => (others.has(id) ? Number(count) : 0)));
    const isSettled = sent === super.total(address) && sent + elsewhere < CROWD;
    if (isSettled && sent === 0) known.delete(address);
    else known.set(address, { elsewhere, dueAt: isSettled ? now() + RENEW_MS : 0 });
  }
}
