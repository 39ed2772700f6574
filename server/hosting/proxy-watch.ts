import type { Logger } from "pino";
import type { Answerer } from "../match/claims/latency-meter.ts";

/** A slow phone on the server's own network looks the same, but it has an address to itself and four players at most. */
const ENOUGH_PLAYERS = 5;
const MOST_PEERS = 100;

const WARNING =
  "A proxy seems to answer WebSocket pings itself: pongs come from next door, and the players' messages from further " +
  "off. Far players may lose shouts that they won, and the at-the-edge flag is withheld where distance could explain " +
  "it. Make the proxy relay ping frames.";

/** Tells the operator, once, of a proxy that answers pings in its players' place. */
export class ProxyWatch {
  /** By the address at the sockets' other end, the players who seem to be further off than their pongs. */
  private readonly suspects = new Map<string, Set<string>>();
  private hasWarned = false;

  constructor(private readonly log: Pick<Logger, "warn">) {}

  note(answerer: Answerer, peer: string, playerId: string): void {
    // One pong from afar shows that this peer relays them.
    if (answerer === "client") this.suspects.delete(peer);
    if (answerer !== "proxy" || this.hasWarned) return;
    const players = (this.suspects.get(peer) ?? new Set()).add(playerId);
    if (this.suspects.size >= MOST_PEERS) this.suspects.clear();
    this.suspects.set(peer, players);
    this.hasWarned = players.size >= ENOUGH_PLAYERS;
    if (this.hasWarned) this.log.warn(WARNING);
  }
}
