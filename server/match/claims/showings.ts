import type { Sight } from "../../../shared/game.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Stalls } from "../../platform/stalls.ts";

/** A run of versions that look the same to one claimant. */
export interface Showing {
  readonly key: string;
  readonly claim: Sight["claim"];
  readonly firstVersion: number;
  readonly sentAt: number;
  /** Whether the table before it gave away that a claim would be right. */
  readonly isForeseeable: boolean;
  /** Whether a reaction to it says anything about the player. */
  timed: boolean;
  replacedAt: number;
  earliestMoment: number;
}

/** One version, as one seat saw it. */
export interface Seen {
  readonly version: number;
  readonly sentAt: number;
  readonly suddenDeath: boolean;
  readonly showing: Showing;
}

/** Longer than any claim can look back. */
const KEPT_MS = 2000;

/** What each seat has been shown lately, and when. */
export class Showings {
  /** By seat, oldest first. */
  private history: Seen[][] = [];

  /** A claim that a stall holds up looks back that much further. */
  constructor(private readonly stalls: Pick<Stalls, "since">) {}

  /** Forgets the past: nobody can react to cards that were covered. */
  restart(version: number, sights: readonly Sight[], now: number, timed: boolean): void {
    this.history = sights.map((sight) => [
      { version, sentAt: now, suddenDeath: sight.suddenDeath, showing: begin(sight, version, now, timed, false) },
    ]);
  }

  add(version: number, sights: readonly Sight[], now: number, isForeseeable: boolean): void {
    for (const [seat, versions] of this.history.entries()) {
      const sight = at(sights, seat);
      let { showing } = at(versions, -1);
      if (showing.key !== sight.key) {
        showing.replacedAt = now;
        showing = begin(sight, version, now, true, isForeseeable);
      }
      versions.push({ version, sentAt: now, suddenDeath: sight.suddenDeath, showing });
      while (this.isForgotten(at(versions, 1).sentAt, now)) versions.shift();
    }
  }

  /** Undefined for a version whose whole showing is forgotten. */
  find(seat: Seat, version: number): Seen | undefined {
    const versions = this.history[seat] ?? [];
    const found = versions.findLast((seen) => seen.version <= version) ?? versions[0];
    return found && found.showing.firstVersion <= version ? found : undefined;
  }

  /** The last version of the same showing that had been sent by `time`, if that is later than `seen`. */
  caughtUp(seat: Seat, seen: Seen, time: number): Seen {
    const isLater = (other: Seen): boolean => other.version > seen.version && other.sentAt <= time;
    return this.history[seat]?.findLast((other) => other.showing === seen.showing && isLater(other)) ?? seen;
  }

  private isForgotten(replacedAt: number, now: number): boolean {
    return replacedAt < now - KEPT_MS && replacedAt + this.stalls.since(replacedAt) < now - KEPT_MS;
  }
}

function begin(
  { key, claim }: Sight,
  firstVersion: number,
  sentAt: number,
  timed: boolean,
  isForeseeable: boolean,
): Showing {
  return {
    key,
    claim,
    firstVersion,
    sentAt,
    timed,
    isForeseeable,
    earliestMoment: sentAt,
    replacedAt: Number.POSITIVE_INFINITY,
  };
}
