import type { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { TableSetup } from "./queries.ts";
import { closeTable, saveTable, setTableAside } from "./queries.ts";
/** Stores what becomes of a table apart from its matches, in order with them. Nothing waits for these writes. */
export class TableLog {
  private readonly code: string;
  private saved: string;

  constructor(
    private readonly writer: LeaseWriter,
    stored: TableSetup,
  ) {
    this.code = writer.lease.code;
    this.saved = JSON.stringify(stored);
  }

  /** Does nothing if the setup is as it was. */
  save(setup: TableSetup): void {
    const text = JSON.stringify(setup);
    if (text === this.saved) return;
    this.saved = text;
    void this.writer.write((db) => saveTable(db, this.code, setup));
  }

  /** Stores nothing, but fails as any write would. */
  probe(): void {
    void this.writer.write(async () => {});
  }

  close(): void {
    void this.writer.write((db) => closeTable(db, this.code));
  }

  setAside(problem: string): void {
    void this.writer.write((db) => setTableAside(db, this.code, problem));
  }
}
