import { viewOf } from "../../shared/game.ts";
import { CATS_SEAT, PLAYERS_SEAT, rungOf } from "../../shared/ladder.ts";
import { illegal, type Refusal } from "../../shared/refusal.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { MAX_DRAWING_MS, NO_DELAY } from "../match/claims/link.ts";
import type { MatchLogHooks } from "../match/match-log.ts";
import type { Play } from "../match/play.ts";
import { type Due, NEVER, now } from "../platform/clock.ts";
import type { ModeHost, TableMode } from "../table/mode.ts";
import { NOT_NOW } from "../table/not-now.ts";
import { recordResult } from "./progress.ts";

/** With no match to go back to, a table outlasts its player only by enough for a reload. */
const KEPT_MS = 60_000;
/** Any delay will do, since the cat claims at once. Without one, a reported reaction of 0 would tie with it or win. */
const HELD_BACK_MS = 100;

/** One guest against one cat, for one match. Nobody else ever plays the guest's cards. */
export class LadderMode implements TableMode {
  readonly admitsNewcomers = false;
  readonly botCount = 1;
  readonly listing = "hidden";
  readonly deadline = NEVER;
  readonly refusalOfRematch = illegal("over", "A rung is one match. Create another ladder table for the next.");
  readonly isWaitingForPlayer = false;
  readonly allowsStandIns = false;
  /** A child's old tablet should not cost them stars, and a page that lies about it takes nothing from anyone. */
  readonly maxDrawingMs = MAX_DRAWING_MS.casual;
  readonly logHooks: MatchLogHooks = {
    // Having the hook is what stores each claim, and the result reads them.
    withClaims: async () => {},
    withResult: (db, matchId) => recordResult(db, matchId, rungOf(this.table.options)),
  };

  constructor(private readonly table: ModeHost) {}

  review(): void {
    if (this.table.phase === "waiting" && this.table.people.host) this.table.start();
  }

  agenda(): Due[] {
    const { phase, people } = this.table;
    if (phase !== "waiting" && phase !== "over") return [];
    return people.all.map(({ awaySince = NEVER }) => ({ at: awaySince + KEPT_MS, run: () => this.departed() }));
  }

  requestStart(): Refusal {
    return illegal(NOT_NOW[this.table.phase]);
  }

  /** An unfinished match goes with its table, so a player who is called to a duel has lost nothing. */
  departed(): void {
    this.table.close(CLOSE_CODES.tableClosed);
  }

  /** A drop stops the match, and would buy time to read the cards. So the cat reads them too, and takes any hit. */
  resumed(play: Play): void {
    const { game, state } = play.match;
    if (game.claims?.sight(viewOf(game, state, CATS_SEAT)).claim !== "right") return;
    play.claim({ seat: CATS_SEAT, version: play.version }, NO_DELAY, now());
    play.holdBack(PLAYERS_SEAT, HELD_BACK_MS);
  }
}
