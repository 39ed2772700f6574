import type { Logger } from "pino";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import type { Store } from "./db/store.ts";
import type { MessageMeter } from "./message-meter.ts";
import type { Metrics } from "./metrics.ts";
import type { Throttle } from "./throttle.ts";

/** What the parts of one running server share. */
export interface Services {
  readonly store: Store;
  readonly games: GameCatalog;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** Shares out the node's actions by address. Undefined with limits off. */
  readonly actions?: Throttle | undefined;
  readonly messages: MessageMeter;
  /** The source of each match's secret. Tests pass their own; no client can. */
  readonly newSecret: () => string;
}
