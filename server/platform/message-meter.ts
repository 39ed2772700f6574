import type { Duplex } from "node:stream";
import { now } from "./clock.ts";

/** On one node. A school of 500 players sends about a quarter of it. */
export const ADDRESS_MESSAGES_PER_SECOND = 2000;

/** Counts the messages on all of an address's sockets together, a second at a time. */
export class MessageMeter {
  private readonly addresses = new WeakMap<Duplex, string>();
  private readonly counts = new Map<string, number>();
  private secondEndsAt = 0;

  watch(socket: Duplex, address: string): void {
    this.addresses.set(socket, address);
  }

  /** Counts one message, and says whether the socket's address has now passed its share of this second. */
  count(socket: Duplex): boolean {
    const address = this.addresses.get(socket);
    if (address === undefined) return false;
    if (now() >= this.secondEndsAt) {
      this.secondEndsAt = now() + 1000;
      this.counts.clear();
    }
    const count = (this.counts.get(address) ?? 0) + 1;
    this.counts.set(address, count);
    return count > ADDRESS_MESSAGES_PER_SECOND;
  }
}
