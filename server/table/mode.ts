import type { Play } from "../match/play.ts";
import { type Due, NEVER, now } from "../platform/clock.ts";
import { isConnected, type Occupant } from "./seats.ts";
import type { Table } from "./table.ts";

/** What differs between kinds of table: when they start, and what a player's absence means. */
export interface TableMode {
  /** Whether play must wait for an absent player. */
  readonly isWaitingForPlayer: boolean;
  readonly allowsStandIns: boolean;
  readonly allowsRematch: boolean;
  /** When the wait that it has begun will end. */
  readonly deadline: number;
  /** Called after each change to the table. */
  review(): void;
  agenda(): Due[];
  /** The countdown after a pause has ended. */
  resume(play: Play): void;
  /** A player has gone, and says or shows that they will not be back. */
  departed(occupant: Occupant): void;
}

const QUICK_WAIT_MS = 15_000;
/** How long an absent player's seat is kept before the first deal. Sharing a link from a phone takes a while. */
const KEPT_MS = { public: 10_000, private: 600_000 };

/** Quick and created tables: the game goes on, with bots if need be. */
export class Casual implements TableMode {
  readonly isWaitingForPlayer = false;
  readonly allowsStandIns = true;
  readonly allowsRematch = true;
  deadline = NEVER;

  constructor(private readonly table: Table) {}

  review(): void {
    const { table } = this;
    const { seats, options, kind } = table;
    if (table.phase === "waiting" && !options.private && seats.all.length === options.seats) table.start();
    const isCountingDown = kind === "quick" && table.phase === "waiting" && seats.all.length > 0;
    this.deadline = isCountingDown ? Math.min(this.deadline, now() + QUICK_WAIT_MS) : NEVER;
  }

  agenda(): Due[] {
    const { phase, seats, options } = this.table;
    if (phase !== "waiting") return [];
    const keptMs = KEPT_MS[options.private ? "private" : "public"];
    const absent = seats.people.filter((occupant) => !isConnected(occupant));
    return [
      ...absent.map((occupant) => ({ at: (occupant.awaySince ?? 0) + keptMs, run: () => this.departed(occupant) })),
      { at: this.deadline, run: () => this.startQuickly() },
    ];
  }

  resume(play: Play): void {
    play.run();
  }

  departed(occupant: Occupant): void {
    const { seats, dealer } = this.table;
    if (!dealer.hasDealt) seats.remove(seats.all.indexOf(occupant));
    else if (occupant.status === "player") occupant.status = "left";
  }

  private startQuickly(): void {
    const { seats, options } = this.table;
    if (seats.all.length === 1) seats.setBotCount(options.seats - 1);
    this.table.start();
  }
}
