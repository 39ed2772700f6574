import { illegal, type Refusal } from "../../../shared/refusal.ts";
import { type Due, NEVER, now } from "../../platform/clock.ts";
import { NOT_NOW } from "../not-now.ts";
import { CasualMode } from "./casual.ts";

const WAIT_MS = 15_000;

/** A table that quick match made for strangers. It starts by itself, or for anyone who would rather have bots. */
export class QuickMode extends CasualMode {
  readonly listing = "quick-match";
  private botsCalled = 0;

  /** A bot gives its seat back to a player who was already on the way. */
  get botCount(): number {
    return Math.min(this.botsCalled, this.emptySeats);
  }

  override review(): void {
    super.review();
    const isCountingDown = this.table.phase === "waiting" && this.table.people.all.length > 0;
    this.deadline = isCountingDown ? Math.min(this.deadline, now() + WAIT_MS) : NEVER;
  }

  override agenda(): Due[] {
    const run = (): void => this.startWith(this.table.people.all.length === 1 ? this.emptySeats : 0);
    return [...super.agenda(), { at: this.deadline, run }];
  }

  requestStart(): Refusal | undefined {
    if (this.table.phase !== "waiting") return illegal(NOT_NOW[this.table.phase]);
    this.startWith(this.emptySeats);
    return undefined;
  }

  private get emptySeats(): number {
    return this.table.options.seats - this.table.people.all.length;
  }

  private startWith(bots: number): void {
    this.botsCalled = bots;
    this.table.start();
  }
}
