/**
 * Why the database failed. The first two are outages, which pass.
 * - `unavailable`: it is out of reach, read-only or out of room, and so would fail any write.
 * - `locked`: this statement waited too long, or was picked to end a deadlock.
 * - `refused`: anything else, such as a broken constraint or a bug. The same write is likely to fail again.
 */
export type Fault = "unavailable" | "locked" | "refused";

/**
 * The database could not be reached, or did not confirm a write. A write is stored whole or not at all, but if the
 * connection broke during the commit it may have been stored.
 */
export class StorageError extends Error {
  constructor(
    message: string,
    readonly fault: Fault,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}

export function faultOf(error: unknown): Fault {
  return error instanceof StorageError ? error.fault : "refused";
}
