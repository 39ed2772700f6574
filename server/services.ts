import type { Logger } from "pino";
import type { Metrics } from "./metrics.ts";
import type { Store } from "./store/store.ts";

/** What the parts of one running server share. */
export interface Services {
  readonly store: Store;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** The source of each match's secret. Tests pass their own; no client can. */
  readonly newSecret: () => string;
}
