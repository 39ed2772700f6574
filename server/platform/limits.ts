import type { Duplex } from "node:stream";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import type { Cluster } from "./cluster/cluster.ts";
import type { Tally } from "./cluster/tally.ts";
import { RequestError } from "./errors.ts";
import { MessageMeter } from "./message-meter.ts";

/** Generous, because a whole school may share one address. */
export const PER_MINUTE = 120;
/** Give or take what was opened in the last second. */
export const MAX_CONNECTIONS = 500;

/** On one node. A school of 500 players makes about a third of it. */
export const ACTIONS_PER_SECOND = 300;

const WHAT = {
  guests: "new guests",
  tables: "new tables",
  reports: "reports",
  blocks: "changes to blocks",
  downloads: "downloads, or 100 KB parts of long ones,",
  wrongCodes: "wrong codes",
  records: "thousand actions of long matches",
};
type Limited = keyof typeof WHAT;

function tooMany(limited: Limited): RequestError {
  const message = `The limit is ${PER_MINUTE} ${WHAT[limited]} a minute from one address. Try again in a minute.`;
  return new RequestError(429, "too-many", message);
}

/** What one address may do, on all nodes together. While Redis is away, each node counts for itself. */
export class Limits {
  readonly messages = new MessageMeter();
  private readonly counts: RateLimiterMemory | RateLimiterRedis;
  private readonly sockets: Tally;

  constructor(
    readonly isOn: boolean,
    { redis, sockets }: Cluster,
  ) {
    this.sockets = sockets;
    const rate = { points: PER_MINUTE, duration: 60 };
    const here = new RateLimiterMemory(rate);
    this.counts = redis
      ? new RateLimiterRedis({ ...rate, storeClient: redis, rejectIfRedisNotReady: true, insuranceLimiter: here })
      : here;
  }

  /** Throws a 429 if that is over the limit. Nothing costs more than a whole minute's share. */
  async spend(limited: Limited, address: string, points = 1): Promise<void> {
    if (!this.isOn) return;
    await this.counts.consume(`${limited} ${address}`, Math.min(points, PER_MINUTE)).catch((error: unknown) => {
      throw error instanceof RateLimiterRes ? tooMany(limited) : error;
    });
  }

  /** Throws a 429 if the limit has been passed. */
  async check(limited: Limited, address: string): Promise<void> {
    const spent = this.isOn ? await this.counts.get(`${limited} ${address}`) : null;
    if (spent && spent.consumedPoints > PER_MINUTE) throw tooMany(limited);
  }

  /** A 429 if the address may open no more sockets. */
  refusalOfConnection(address: string): RequestError | undefined {
    if (!this.isOn || this.sockets.total(address) < MAX_CONNECTIONS) return undefined;
    return new RequestError(429, "too-many", `The limit is ${MAX_CONNECTIONS} connections from one address.`);
  }

  countConnection(address: string, socket: Duplex): void {
    if (!this.isOn) return;
    this.messages.watch(socket, address);
    this.sockets.add(address, 1);
    socket.once("close", () => this.sockets.add(address, -1));
  }
}
