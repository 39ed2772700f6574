import { illegal, type Refusal } from "../../../shared/refusal.ts";
import { MIN_SEATS, NOBODY } from "../../../shared/seats.ts";
import { MAX_DRAWING_MS } from "../../match/claims/link.ts";
import { type Due, NEVER } from "../../platform/clock.ts";
import type { ModeHost, TableMode } from "../mode.ts";
import type { Person } from "../people.ts";

/** How long an absent player's place is kept in the waiting room, or on the bench. Sharing a link from a phone takes a while. */
const KEPT_MS = { public: 10_000, private: 600_000 };

/** Among strangers, one who is idle must not keep the others from playing on. */
const PUBLIC_REMATCH_WAIT_MS = 15_000;

/** What quick and created tables share: anyone may sit, and the game goes on, with bots if need be. */
export abstract class CasualMode implements TableMode {
  readonly admitsNewcomers = true;
  readonly isWaitingForPlayer = false;
  readonly allowsStandIns = true;
  readonly maxDrawingMs = MAX_DRAWING_MS.casual;
  readonly refusalOfRematch = undefined;
  abstract readonly botCount: number;
  abstract readonly listing: TableMode["listing"];

  protected isStartWanted = false;

  constructor(protected readonly table: ModeHost) {}

  protected abstract requestFirstStart(person: Person): Refusal | undefined;

  requestStart(person: Person): Refusal | undefined {
    const { table } = this;
    if (table.phase !== "over") return this.requestFirstStart(person);
    if (person !== table.people.host && !table.anyoneMayStart) return illegal("host-only");
    table.startRematch();
    return undefined;
  }

  get deadline(): number {
    return NEVER;
  }

  get rematchWaitMs(): number | undefined {
    return this.table.options.private ? undefined : PUBLIC_REMATCH_WAIT_MS;
  }

  review(): void {
    const { table } = this;
    const { options, people, seats } = table;
    if (table.hasDealt || seats.all.length < MIN_SEATS) this.isStartWanted = false;
    if (table.hasDealt) return;
    const isPublic = !options.private;
    // A stranger who has dropped may have gone for good. That shows before anyone is dealt in against them.
    if (isPublic && people.connected.length < people.all.length) table.postpone();
    else if (this.isStartWanted || (isPublic && seats.all.length === options.seats)) table.start();
  }

  agenda(): Due[] {
    const { phase, people, seats } = this.table;
    const kept = phase === "waiting" ? people.all : seats.bench;
    return kept.map((person) => ({ at: this.keptUntil(person), run: () => this.departed(person) }));
  }

  departed(person: Person): void {
    if (this.table.hasDealt && this.table.seats.of(person) !== NOBODY) person.hasLeft = true;
    else this.table.people.remove(person);
  }

  protected keptUntil({ awaySince = NEVER }: Person): number {
    return awaySince + KEPT_MS[this.table.options.private ? "private" : "public"];
  }
}
