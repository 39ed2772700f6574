import { dequal } from "dequal/lite";
import type { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { TableMode } from "./mode.ts";
import type { SavedTable } from "./queries.ts";
import { closeTable, saveTable, setTableAside } from "./queries.ts";

/** Stores what becomes of a table apart from its matches, in order with them. Nothing waits for these writes. */
export class TableLog {
  private readonly code: string;
  /** Unknown until the first save, since the seats of a table that was loaded are not quite its rows. */
  private storedSeats: SavedTable["seats"] | undefined;

  constructor(
    private readonly writer: LeaseWriter,
    private saved: SavedTable,
  ) {
    this.code = writer.lease.code;
  }

  /** Does nothing if the setup is as it was. */
  save(setup: SavedTable): void {
    const { saved: before, storedSeats } = this;
    if (dequal(setup, before)) return;
    this.saved = setup;
    this.storedSeats = setup.seats;
    void this.writer.write((db) => saveTable(db, this.code, setup, before, storedSeats));
  }

  /** Stores nothing, but fails as any write would. */
  probe(): void {
    void this.writer.write(async () => {});
  }

  close(mode: Pick<TableMode, "withClosing">): void {
    void this.writer.write(async (db) => {
      await closeTable(db, this.code);
      await mode.withClosing?.(db);
    });
  }

  setAside(problem: string): void {
    void this.writer.write((db) => setTableAside(db, this.code, problem));
  }
}
