import type { DeviceSession } from "../../net/device-session.ts";
import type { TableUpdate } from "../../net/session.ts";
import type { Person } from "../../parts/people.ts";
import type { GameTable } from "../game-table.ts";

/** What the parts of a live table are given. */
export interface LiveProps {
  readonly session: DeviceSession;
  readonly table: TableUpdate;
  readonly people: readonly Person[];
  readonly gameTable: GameTable;
}
