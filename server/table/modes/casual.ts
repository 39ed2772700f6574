import type { Refusal } from "../../../shared/refusal.ts";
import { type Due, NEVER } from "../../platform/clock.ts";
import type { ModeHost, TableMode } from "../mode.ts";
import type { Person } from "../people.ts";

/** How long an absent player's seat is kept before the first deal. Sharing a link from a phone takes a while. */
const KEPT_MS = { public: 10_000, private: 600_000 };

/** What quick and created tables share: anyone may sit, and the game goes on, with bots if need be. */
export abstract class CasualMode implements TableMode {
  readonly admitsNewcomers = true;
  readonly isWaitingForPlayer = false;
  readonly allowsStandIns = true;
  readonly refusalOfRematch = undefined;
  deadline = NEVER;
  abstract readonly botCount: number;
  abstract readonly listing: TableMode["listing"];

  constructor(protected readonly table: ModeHost) {}

  abstract requestStart(person: Person): Refusal | undefined;

  review(): void {
    const { phase, options, seats } = this.table;
    if (phase === "waiting" && !options.private && seats.all.length === options.seats) this.table.start();
  }

  agenda(): Due[] {
    const { phase, people, options } = this.table;
    if (phase !== "waiting") return [];
    const keptMs = KEPT_MS[options.private ? "private" : "public"];
    return people.all.map((person) => ({ at: (person.awaySince ?? NEVER) + keptMs, run: () => this.departed(person) }));
  }

  departed(person: Person): void {
    if (this.table.hasDealt) person.hasLeft = true;
    else this.table.people.remove(person);
  }
}
