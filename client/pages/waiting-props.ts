import type { DeviceSession } from "../net/device-session.ts";
import type { TableUpdate } from "../net/session.ts";
import type { GameEntry } from "../table/game-entry.ts";

/** What the parts of the waiting room are given. */
export interface WaitingProps {
  readonly session: DeviceSession;
  readonly table: TableUpdate;
  readonly entry: GameEntry;
}
