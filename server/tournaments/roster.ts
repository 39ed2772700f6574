import { looksOf } from "../../shared/look-alikes.ts";
import { numbered } from "../../shared/names.ts";
import type { RestCause } from "../../shared/tournament.ts";
import { now } from "../platform/clock.ts";
import type { Identity } from "../table/people.ts";
import { type Entrant, type SeatOutcome, type SettledSeat, withResult } from "./entrant.ts";
import { type Standings, standingsOf } from "./standings.ts";

/** What has become of the entrants since they were last stored. */
export interface RosterChanges {
  readonly changed: readonly Entrant[];
  readonly gone: readonly string[];
}

const NEWCOMER = { points: 0, matches: 0, wins: 0, wish: "between", isRemoved: false, readySince: 0 } as const;

function resting(restCause: RestCause): Partial<Entrant> {
  return { wish: "resting", restCause };
}

/** `readySince` stays as it was, so whoever came to a table that was called off is seated first. */
function afterTable({ wish }: Entrant, outcome: SeatOutcome): Partial<Entrant> {
  if (wish === "resting" || outcome === "played") return {};
  return outcome === "called-off" ? { wish: "ready" } : resting(outcome);
}

/** Who is in a tournament, and where each of them stands. */
export class Roster {
  private readonly entrants = new Map<string, Entrant>();
  /** Whose each look of a name is, so that two children called Mina can be told apart. */
  private readonly owners = new Map<string, string>();
  private readonly touched = new Set<string>();
  private ranked: Standings | undefined;
  private nextOrdinal: number;

  /** In the order of entering. */
  constructor(stored: readonly Entrant[]) {
    for (const entrant of stored) {
      this.entrants.set(entrant.playerId, entrant);
      this.claimName(entrant);
    }
    this.nextOrdinal = (stored.at(-1)?.ordinal ?? 0) + 1;
  }

  get all(): Entrant[] {
    return [...this.entrants.values()];
  }

  /** The same object until something in it changes. */
  get ranking(): Standings {
    this.ranked ??= standingsOf(this.all);
    return this.ranked;
  }

  find(playerId: string): Entrant | undefined {
    return this.entrants.get(playerId);
  }

  add({ playerId, name, face, declaredBot }: Identity & { readonly declaredBot?: boolean }): void {
    const ordinal = this.nextOrdinal++;
    this.put({
      ...NEWCOMER,
      playerId,
      name,
      face,
      bot: declaredBot || undefined,
      ordinal,
      rivals: [],
      table: undefined,
      reactionMs: undefined,
    });
    this.rename(playerId, name);
  }

  rename(playerId: string, name: string, face = this.find(playerId)?.face): void {
    const entrant = this.find(playerId);
    if (!entrant || !face) return;
    this.freeName(entrant);
    const renamed = { ...entrant, face, name: numbered(name, (look) => this.owners.has(look)) };
    this.claimName(renamed);
    this.put(renamed);
    this.ranked = undefined;
  }

  /** At a table it does no more than take back a `rest`. */
  ready(playerId: string): void {
    const entrant = this.find(playerId);
    if (!entrant || entrant.wish === "ready" || (entrant.table && entrant.wish === "between")) return;
    const change: Partial<Entrant> = entrant.table ? { wish: "between" } : { wish: "ready", readySince: now() };
    this.put({ ...entrant, ...change, restCause: undefined });
  }

  unready(playerId: string): void {
    const entrant = this.find(playerId);
    if (entrant?.wish === "ready") this.put({ ...entrant, wish: "between" });
  }

  rest(playerId: string): void {
    const entrant = this.find(playerId);
    if (entrant && entrant.wish !== "resting") this.put({ ...entrant, ...resting("chosen") });
  }

  seat(players: readonly Entrant[], table: string): void {
    for (const entrant of players) {
      const rivals = players.filter((other) => other !== entrant).map(({ ordinal }) => ordinal);
      this.put({ ...entrant, table, rivals, wish: "between" });
    }
  }

  settle({ playerId, outcome, result }: SettledSeat): void {
    const entrant = this.find(playerId);
    if (!entrant?.table) return;
    this.put({ ...withResult(entrant, result), ...afterTable(entrant, outcome), table: undefined });
    if (result) this.ranked = undefined;
  }

  /** They keep their points, in case they are let back. */
  setRemoved(entrant: Entrant, isRemoved: boolean): void {
    this.put({ ...entrant, isRemoved, wish: "between", restCause: undefined });
    this.ranked = undefined;
  }

  /** Nothing of theirs stays. */
  forget(playerId: string): void {
    const entrant = this.find(playerId);
    if (!entrant) return;
    this.freeName(entrant);
    this.entrants.delete(playerId);
    this.touched.add(playerId);
    this.ranked = undefined;
  }

  takeChanges(): RosterChanges {
    const ids = [...this.touched];
    this.touched.clear();
    return { changed: ids.flatMap((id) => this.find(id) ?? []), gone: ids.filter((id) => !this.find(id)) };
  }

  private put(entrant: Entrant): void {
    this.entrants.set(entrant.playerId, entrant);
    this.touched.add(entrant.playerId);
  }

  private claimName({ playerId, name }: Entrant): void {
    for (const look of looksOf(name)) this.owners.set(look, playerId);
  }

  private freeName({ playerId, name }: Entrant): void {
    for (const look of looksOf(name)) if (this.owners.get(look) === playerId) this.owners.delete(look);
  }
}
