import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { now } from "./clock.ts";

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

export interface Timer {
  observe(durationMs: number): void;
}

const UNREAD: Timer = { observe: () => {} };

/** One node's figures for Prometheus. No label names a table or a player. */
export class Metrics {
  readonly registry = new Registry();
  readonly move: Timer;
  readonly verdictWait: Timer;
  readonly roundTrip: Timer;
  readonly commit: Timer;

  /** Figures that nobody can read are not kept. */
  constructor(private readonly isOn: boolean) {
    this.move = this.timer("move", "From the rules accepting a move to its patch being sent, commit included");
    this.verdictWait = this.timer("verdict_wait", "From the first claim of a contest to its verdict being sent");
    this.roundTrip = this.timer("round_trip", "From a ping frame to its pong");
    this.commit = this.timer("commit", "One database transaction");
  }

  /** Adds the figures that are read when they are asked for: the census, memory, CPU and event-loop lag. */
  watch(census: () => Census): void {
    if (!this.isOn) return;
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

  private timer(name: string, help: string): Timer {
    if (!this.isOn) return UNREAD;
    const histogram = new Histogram({
      name: `nyumba_${name}_seconds`,
      help,
      buckets: BUCKETS_SECONDS,
      registers: [this.registry],
    });
    return { observe: (durationMs) => histogram.observe(durationMs / 1000) };
  }
}

/** Times from the first `start` to the next `stop`. */
export class Stopwatch {
  private startedAt: number | undefined;

  constructor(private readonly timer: Timer) {}

  start(): void {
    this.startedAt ??= now();
  }

  stop(): void {
    if (this.startedAt !== undefined) this.timer.observe(now() - this.startedAt);
    this.startedAt = undefined;
  }
}
