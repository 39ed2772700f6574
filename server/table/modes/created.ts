import { illegal, type Refusal } from "../../../shared/refusal.ts";
import { MIN_SEATS } from "../../../shared/seats.ts";
import type { TableMode } from "../mode.ts";
import { NOT_NOW } from "../not-now.ts";
import type { Person } from "../people.ts";
import { CasualMode } from "./casual.ts";

/** A table that someone made: it has the bots that its host asked for, and starts when the host says. */
export class CreatedMode extends CasualMode {
  get botCount(): number {
    return this.table.options.bots;
  }

  get listing(): TableMode["listing"] {
    return this.table.options.private ? "hidden" : "public";
  }

  protected requestFirstStart(person: Person): Refusal | undefined {
    const { people, phase, seats } = this.table;
    if (person !== people.host) return illegal("host-only");
    if (phase !== "waiting") return illegal(NOT_NOW[phase]);
    if (seats.all.length < MIN_SEATS) return illegal("needs-two");
    this.isStartWanted = true;
    return undefined;
  }
}
