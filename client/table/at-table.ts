import type { TableSession, TableUpdate } from "../net/session.ts";
import type { Person } from "../people.ts";
import type { GameTable } from "./game-table.ts";

/** What the parts of a live table are given. */
export interface AtTableProps {
  readonly session: TableSession;
  readonly table: TableUpdate;
  readonly people: readonly Person[];
  readonly gameTable: GameTable;
}
