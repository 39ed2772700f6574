import type { Duplex } from "node:stream";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import type { Reason } from "../../shared/reasons.ts";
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

const PERIOD_SECONDS = { "a minute": 60, "an hour": 60 * 60, "a day": 24 * 60 * 60 };

interface Rate {
  readonly points: number;
  readonly what: string;
  readonly period: keyof typeof PERIOD_SECONDS;
  readonly reason?: Reason;
}

const OFTEN = { points: PER_MINUTE, period: "a minute" } as const;

export const RATES = {
  guests: { ...OFTEN, what: "new guests" },
  tables: { ...OFTEN, what: "new tables" },
  reports: { ...OFTEN, what: "reports" },
  blocks: { ...OFTEN, what: "changes to blocks" },
  downloads: { ...OFTEN, what: "downloads, or 100 KB parts of long ones," },
  wrongCodes: { ...OFTEN, what: "wrong codes" },
  wrongAdminTokens: { ...OFTEN, points: 10, what: "wrong tokens" },
  records: { ...OFTEN, what: "thousand actions of long matches" },
  tournaments: { points: 60, what: "new tournaments", period: "an hour", reason: "too-many-tournaments" },
  publicTournaments: { points: 10, what: "public tournaments", period: "a day", reason: "too-many-tournaments" },
} satisfies Record<string, Rate>;
type Limited = keyof typeof RATES;

function tooMany({ points, what, period, reason }: Rate): RequestError {
  const message = `The limit is ${points} ${what} ${period} from one address. Try again in ${period}.`;
  return new RequestError(429, "too-many", message, { reason });
}

/** What one address may do, on all nodes together. While Redis is away, each node counts for itself. */
export class Limits {
  readonly messages = new MessageMeter();
  private readonly counts = new Map<Limited, RateLimiterMemory | RateLimiterRedis>();
  private readonly redis: Cluster["redis"];
  private readonly sockets: Tally;

  constructor(
    readonly isOn: boolean,
    { redis, sockets }: Cluster,
  ) {
    this.sockets = sockets;
    this.redis = redis;
  }

  /** Throws a 429 if that is over the limit. Nothing costs more than a whole period's share. */
  async spend(limited: Limited, address: string, points = 1): Promise<void> {
    if (!this.isOn) return;
    const rate = RATES[limited];
    const spending = this.countOf(limited).consume(`${limited} ${address}`, Math.min(points, rate.points));
    await spending.catch((error: unknown) => {
      throw error instanceof RateLimiterRes ? tooMany(rate) : error;
    });
  }

  /** Throws a 429 if the limit has been passed. */
  async check(limited: Limited, address: string): Promise<void> {
    const spent = this.isOn ? await this.countOf(limited).get(`${limited} ${address}`) : null;
    if (spent && spent.consumedPoints > RATES[limited].points) throw tooMany(RATES[limited]);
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

  private countOf(limited: Limited): RateLimiterMemory | RateLimiterRedis {
    const known = this.counts.get(limited);
    if (known) return known;
    const rate = { points: RATES[limited].points, duration: PERIOD_SECONDS[RATES[limited].period] };
    const here = new RateLimiterMemory(rate);
    const count = this.redis
      ? new RateLimiterRedis({ ...rate, storeClient: this.redis, rejectIfRedisNotReady: true, insuranceLimiter: here })
      : here;
    this.counts.set(limited, count);
    return count;
  }
}
