import { storedSignal } from "../browser/stored-signal.ts";

const KEPT = 100;

/** What this browser saw and sent before a deal. A replay is checked against it, not against the server's word. */
export interface Receipt {
  readonly matchId: string;
  readonly seedHash: string;
  /** A page sends a new salt after a reload, and either may be the one that got in. */
  readonly salts: readonly string[];
}

const receipts = storedSignal<readonly Receipt[]>(
  "receipts",
  [],
  (stored) => Array.isArray(stored) && stored.every((receipt) => Array.isArray(receipt?.salts)),
);

export function receiptFor(matchId: string): Receipt | undefined {
  return receipts.peek().find((receipt) => receipt.matchId === matchId);
}

export function keepReceipt(matchId: string, seedHash: string, salt: string): void {
  const earlier = receiptFor(matchId);
  const receipt = { matchId, seedHash: earlier?.seedHash ?? seedHash, salts: [...(earlier?.salts ?? []), salt] };
  receipts.value = [...receipts.peek().filter((other) => other !== earlier), receipt].slice(-KEPT);
}
