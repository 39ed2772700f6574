import type { Logger } from "pino";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import type { Store } from "./db/store.ts";
import type { Metrics } from "./metrics.ts";

/** What the parts of one running server share. */
export interface Services {
  readonly store: Store;
  readonly games: GameCatalog;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** The source of each match's secret. Tests pass their own; no client can. */
  readonly newSecret: () => string;
}
