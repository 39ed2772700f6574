import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { now } from "./alarm.ts";

const BUCKETS_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 2, 5];

/** What is on this node now. */
export interface Census {
  readonly tables: number;
  readonly players: number;
  readonly watchers: number;
}

const COUNTED: Record<keyof Census, string> = {
  tables: "Tables on this node",
  players: "Connected players at this node's tables",
  watchers: "Watchers at this node's tables",
};

/** One node's figures for Prometheus. No label names a table or a player. */
export class Metrics {
  readonly registry = new Registry();
  readonly move = this.histogram("move", "From the rules accepting a move to its patch being sent, commit included");
  readonly verdictWait = this.histogram("verdict_wait", "From the first claim of a contest to its verdict being sent");
  readonly roundTrip = this.histogram("round_trip", "From a ping frame to its pong");
  readonly commit = this.histogram("commit", "One database transaction");

  /** Adds the figures that are read when they are asked for: the census, memory, CPU and event-loop lag. */
  watch(census: () => Census): void {
    collectDefaultMetrics({ register: this.registry });
    for (const key of ["tables", "players", "watchers"] as const) {
      const gauge: Gauge = new Gauge({
        name: `nyumba_${key}`,
        help: COUNTED[key],
        registers: [this.registry],
        collect: () => gauge.set(census()[key]),
      });
    }
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({
      name: `nyumba_${name}_seconds`,
      help,
      buckets: BUCKETS_SECONDS,
      registers: [this.registry],
    });
  }
}

/** Times from the first `start` to the next `stop`. */
export class Stopwatch {
  private startedAt: number | undefined;

  constructor(private readonly histogram: Histogram) {}

  start(): void {
    this.startedAt ??= now();
  }

  stop(): void {
    if (this.startedAt !== undefined) this.histogram.observe((now() - this.startedAt) / 1000);
    this.startedAt = undefined;
  }
}
