import { LEADERS, type OwnStanding, type Standing, type TournamentMessages } from "../../shared/tournament.ts";
import { now } from "../platform/clock.ts";
import type { Arena } from "./arena.ts";
import { type Entrant, rosterRowOf, statusOf } from "./entrant.ts";
import type { RosterChanges } from "./roster.ts";
import type { Standings } from "./standings.ts";

/** How often, at most, someone is told of a change that is not their own. */
const NEWS_EVERY_MS = 2000;
/** The clock has jumped if it is this far from where a reader would take it to be. */
const CLOCK_SLACK_MS = 1500;
/** A whole roster is longer than what may wait for a client, who would be cut off for it on all but the quickest link. */
const FIRST_ROWS_PER_STEP = 200;

/** One socket in a tournament's room. */
export interface Reader {
  /** "" without a token. */
  readonly playerId: string;
  readonly isPlayer: boolean;
  readonly isOrganiser: boolean;
  send<Type extends keyof TournamentMessages>(type: Type, message: TournamentMessages[Type]): void;
}

/** What a reader was last told. */
interface Told {
  readonly at: number;
  readonly edition: Edition;
  readonly entrant: Entrant | undefined;
}

/** What everyone is told. A new object only when any of it has changed. */
interface Edition {
  readonly ranking: Standings;
  readonly byPlayer: ReadonlyMap<string, Standing>;
  readonly matchesUnderWay: number;
  /** Goes up when the clock starts, stops or jumps. */
  readonly clock: number;
}

/**
 * Tells each reader what they need, and no more, so that a player costs the same among 500 as among 50: the leaders
 * and their own row, and nothing while they play. Only watchers and the organiser follow every row.
 */
export class Bulletin {
  private readonly told = new WeakMap<Reader, Told>();
  /** For each who follows the roster, the players whose rows they have yet to be sent. */
  private readonly unsent = new WeakMap<Reader, string[]>();
  /** The table to which each player was called, while they are at it. */
  private readonly calls = new Map<string, string>();
  private readonly cameOrWent = new Set<string>();
  private edition: Edition | undefined;
  private clock = { turn: 0, at: now(), remainingMs: 0, phase: "", isRunning: false };

  constructor(
    private readonly arena: Arena,
    private readonly isConnected: (playerId: string) => boolean,
  ) {}

  wasCalled({ playerId, table }: Entrant): boolean {
    return this.calls.get(playerId) === table;
  }

  connectionChanged(playerId: string): void {
    this.cameOrWent.add(playerId);
  }

  publish(readers: Iterable<Reader>, { changed, gone }: RosterChanges): void {
    const { roster } = this.arena;
    const edition = this.currentEdition();
    const changedIds = [...changed.map(({ playerId }) => playerId), ...this.cameOrWent];
    this.cameOrWent.clear();
    for (const playerId of [...changedIds, ...gone]) if (!roster.find(playerId)?.table) this.calls.delete(playerId);
    for (const reader of readers) {
      const told = this.told.get(reader);
      const entrant = reader.isPlayer ? roster.find(reader.playerId) : undefined;
      if (reader.isOrganiser || !reader.isPlayer) this.sendRoster(reader, changedIds, gone);
      if (told && !this.hasNews(reader, told, edition, entrant)) continue;
      this.told.set(reader, { at: now(), edition, entrant });
      reader.send("standings", this.standingsFor(edition, entrant));
      if (!entrant?.table || entrant.table === told?.entrant?.table) continue;
      this.calls.set(entrant.playerId, entrant.table);
      reader.send("matched", { code: entrant.table });
    }
  }

  private hasNews(reader: Reader, told: Told, edition: Edition, entrant: Entrant | undefined): boolean {
    if (entrant !== told.entrant || edition.clock !== told.edition.clock) return true;
    // How many matches are under way matters to a player only once they wait for the last of them.
    const followsAll = !reader.isPlayer || reader.isOrganiser || this.arena.remainingMs === 0;
    const isChanged = followsAll ? edition !== told.edition : edition.ranking !== told.edition.ranking;
    return isChanged && !entrant?.table && now() >= told.at + NEWS_EVERY_MS;
  }

  private currentEdition(): Edition {
    const { ranking, all } = this.arena.roster;
    const [last, clock] = [this.edition, this.turnOfClock()];
    const matchesUnderWay = new Set(all.flatMap(({ table }) => table ?? [])).size;
    if (last?.ranking === ranking && last.matchesUnderWay === matchesUnderWay && last.clock === clock) return last;
    const byPlayer =
      last?.ranking === ranking ? last.byPlayer : new Map(ranking.standings.map((row) => [row.playerId, row]));
    this.edition = { ranking, byPlayer, matchesUnderWay, clock };
    return this.edition;
  }

  private turnOfClock(): number {
    const { remainingMs, progress } = this.arena;
    const { clock } = this;
    const isRunning = progress.phase === "playing" && remainingMs > 0;
    const expectedMs = clock.remainingMs - (clock.isRunning ? now() - clock.at : 0);
    const isAsExpected =
      progress.phase === clock.phase &&
      isRunning === clock.isRunning &&
      Math.abs(remainingMs - expectedMs) < CLOCK_SLACK_MS;
    if (!isAsExpected) this.clock = { turn: clock.turn + 1, at: now(), remainingMs, phase: progress.phase, isRunning };
    return this.clock.turn;
  }

  private standingsFor(edition: Edition, entrant: Entrant | undefined): TournamentMessages["standings"] {
    const { remainingMs, setup, progress } = this.arena;
    const { standings, quickest } = edition.ranking;
    const own = entrant && edition.byPlayer.get(entrant.playerId);
    const isCountingDown = progress.phase === "waiting" && setup.startsAt !== undefined;
    return {
      remainingMs,
      players: standings.length,
      matchesUnderWay: edition.matchesUnderWay,
      leaders: standings.slice(0, LEADERS),
      ...(isCountingDown && { startsInMs: Math.max(0, progress.dueAt - Date.now()) }),
      ...(quickest && { quickest }),
      ...(own && { me: ownStandingOf(own, entrant) }),
    };
  }

  private sendRoster(reader: Reader, changedIds: readonly string[], gone: readonly string[]): void {
    const { roster } = this.arena;
    const isFirst = !this.unsent.has(reader);
    const unsent = this.unsent.get(reader) ?? roster.all.map(({ playerId }) => playerId);
    this.unsent.set(reader, unsent);
    const ids = new Set([...unsent.splice(0, FIRST_ROWS_PER_STEP), ...changedIds]);
    if (!isFirst && ids.size + gone.length === 0) return;
    const entrants = [...ids].flatMap((playerId) => roster.find(playerId) ?? []);
    // A name that got someone removed is for the organiser's eyes alone.
    const hidden = reader.isOrganiser ? [] : entrants.filter(({ isRemoved }) => isRemoved);
    const rows = entrants
      .filter((entrant) => !hidden.includes(entrant))
      .map((entrant) => ({
        ...rosterRowOf(entrant, this.isConnected(entrant.playerId)),
        ...(reader.isOrganiser && entrant.table && { table: entrant.table }),
      }));
    reader.send("roster", { rows, gone: [...gone, ...hidden.map(({ playerId }) => playerId)] });
  }
}

function ownStandingOf(own: Standing, entrant: Entrant): OwnStanding {
  const { restCause, last } = entrant;
  return { ...own, status: statusOf(entrant), ...(restCause && { restCause }), ...(last && { last }) };
}
