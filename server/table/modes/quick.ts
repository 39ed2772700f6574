import { illegal, type Refusal } from "../../../shared/refusal.ts";
import { type Due, NEVER, now } from "../../platform/clock.ts";
import { NOT_NOW } from "../not-now.ts";
import type { Person } from "../people.ts";
import { CasualMode } from "./casual.ts";

const WAIT_MS = 15_000;
const HELD_MS = 120_000;

/** A table that quick match made for strangers. It starts by itself, or for anyone who would rather have bots. */
export class QuickMode extends CasualMode {
  readonly listing = "quick-match";
  private waitEndsAt = NEVER;
  private areBotsWanted = false;

  /** A bot gives its seat back to a player who was already on the way. */
  get botCount(): number {
    const { options, people } = this.table;
    const isAlone = this.isStartWanted && people.all.length === 1;
    return this.areBotsWanted || isAlone ? options.seats - people.all.length : 0;
  }

  /** Once the wait is over, only those who have dropped hold the table up. */
  override get deadline(): number {
    const { phase, people } = this.table;
    if (phase !== "waiting") return NEVER;
    if (!this.isStartWanted) return this.waitEndsAt;
    return Math.max(0, ...people.all.filter(({ isConnected }) => !isConnected).map((person) => this.keptUntil(person)));
  }

  override review(): void {
    const isEmpty = this.table.people.all.length === 0;
    if (isEmpty) {
      this.isStartWanted = false;
      this.areBotsWanted = false;
      this.table.isHeld = false;
    }
    super.review();
    const isCountingDown = this.table.phase === "waiting" && !isEmpty && !this.isStartWanted;
    this.waitEndsAt = isCountingDown
      ? Math.min(this.waitEndsAt, now() + (this.table.isHeld ? HELD_MS : WAIT_MS))
      : NEVER;
  }

  override agenda(): Due[] {
    return [...super.agenda(), { at: this.waitEndsAt, run: () => this.endWait(this.table.people.all.length === 1) }];
  }

  hold(): Refusal | undefined {
    const { table } = this;
    if (table.phase !== "waiting") return illegal(NOT_NOW[table.phase]);
    if (this.isStartWanted) return illegal("counting-down");
    if (table.isHeld) return illegal("already-held");
    table.isHeld = true;
    this.waitEndsAt = now() + HELD_MS;
    return undefined;
  }

  /** Whoever waits for a friend leaves the page to send them the link. */
  protected override keptUntil(person: Person): number {
    const isHolding = this.table.isHeld && this.waitEndsAt !== NEVER;
    return Math.max(super.keptUntil(person), isHolding ? this.waitEndsAt : 0);
  }

  protected requestFirstStart(): Refusal | undefined {
    if (this.table.phase !== "waiting") return illegal(NOT_NOW[this.table.phase]);
    this.endWait(true);
    return undefined;
  }

  private endWait(withBots: boolean): void {
    this.isStartWanted = true;
    this.areBotsWanted ||= withBots;
  }
}
