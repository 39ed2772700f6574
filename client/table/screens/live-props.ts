import type { TableSession, TableUpdate } from "../../net/session.ts";
import type { Person } from "../../parts/people.ts";
import type { GameTable } from "../game-table.ts";

/** What the parts of a live table are given. */
export interface LiveProps {
  readonly session: TableSession;
  readonly table: TableUpdate;
  readonly people: readonly Person[];
  readonly gameTable: GameTable;
}
