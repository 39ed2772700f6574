import { signal } from "@preact/signals";
import type { HitKind } from "../../../shared/games/numba/hit-kinds.ts";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { sight } from "../../../shared/games/numba/view.ts";
import { median } from "../../../shared/lists.ts";
import type { Advance, Match } from "../../../shared/match.ts";
import { NOBODY, type Seat } from "../../../shared/seats.ts";
import { afterFrame } from "../../browser/after-frame.ts";
import type { Frame } from "../../table/frame.ts";
import type { GameTable, TableInput } from "../../table/game-table.ts";
import { advance, COACH, loneClaim, PLAYER } from "../../table/local-match.ts";
import { LocalTable, playerAndCoach } from "../../table/local-table.ts";
import { ReactionClock } from "../../table/reaction-clock.ts";
import { drillDeal } from "./drill-deal.ts";
import { text } from "./text/index.ts";

export const HITS_PER_DRILL = 10;
const SHOW_MS = 1000;
/** A hit waits this long, so that a slow answer is timed rather than lost. */
const HIT_MS = 3000;
const REST_MS = 1300;

export interface DrillTally {
  readonly reactionsMs: readonly number[];
  readonly missed: number;
  readonly falseClaims: number;
}

export interface DrillScore {
  readonly medianMs: number;
  readonly bestMs: number;
}

/** Whoever presses at every card is quick on the hits too, and whoever waits for one easy hit proves little. */
export const MOST_MISTAKES = 3;

/** Undefined for a drill whose times do not count. */
export function scoreOf({ reactionsMs, missed, falseClaims }: DrillTally): DrillScore | undefined {
  if (missed + falseClaims > MOST_MISTAKES) return undefined;
  return { medianMs: median(reactionsMs), bestMs: Math.min(...reactionsMs) };
}

/** Ten hits on the real rules, in the browser. The cards flip by themselves, and nothing is ever paid. */
export class DrillRun implements TableInput {
  readonly tally = signal<DrillTally>({ reactionsMs: [], missed: 0, falseClaims: 0 });
  readonly local: LocalTable<Numba>;
  private readonly reactions = new ReactionClock();
  private match: Match<Numba>;
  private faultedVersion = 0;

  constructor(
    gameTable: GameTable,
    /** The only kind of hit that comes up, if one is being practised. */
    readonly kind?: HitKind,
  ) {
    this.match = drillDeal(kind);
    this.local = new LocalTable(gameTable, playerAndCoach(text.drill.coach, this.match.seats - 1));
  }

  get hitsSeen(): number {
    return this.tally.value.reactionsMs.length + this.tally.value.missed;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.show({ match: this.match, events: [] });
    this.local.after(REST_MS, () => this.flip());
    return () => this.local.dispose();
  }

  painted({ version }: Frame): void {
    const showing = this.reactions.paint(version, String(version), performance.now());
    if (showing) afterFrame(() => Object.assign(showing, { shownAt: performance.now() }));
  }

  move(): void {
    this.explain(text.drill.flipsItself);
  }

  explain(message: string): void {
    this.local.commentary.explain(message);
  }

  claim(pressedAt: number): void {
    const frame = this.local.frames.value;
    const press = this.reactions.claimAt(pressedAt);
    if (!frame || press?.version !== frame.version || press.version === this.faultedVersion) return;
    const { claim } = sight(frame.view);
    const { reactionMs = 0 } = press;
    const tally = this.tally.value;
    if (claim === "right") {
      this.tally.value = { ...tally, reactionsMs: [...tally.reactionsMs, reactionMs] };
      this.collect(PLAYER);
      this.local.commentary.verdict([{ seat: PLAYER, outcome: "won", reactionMs }], this.local.people);
    } else if (claim === "false") {
      this.faultedVersion = frame.version;
      this.tally.value = { ...tally, falseClaims: tally.falseClaims + 1 };
      this.local.commentary.tell([{ text: text.drill.noHit, news: "bad" }]);
    }
  }

  private flip(): void {
    const { piles, number } = this.match.state;
    if (piles.some(({ hand }) => hand.length < 2)) this.match = drillDeal(this.kind, number);
    const { turn } = this.match.state;
    const { view } = this.show(advance(this.match, { type: "move", seat: turn, move: { type: "flip" } }));
    if (sight(view).claim === "right") this.local.after(HIT_MS, () => this.miss());
    else this.local.after(SHOW_MS, () => this.flip());
  }

  private miss(): void {
    this.tally.value = { ...this.tally.value, missed: this.tally.value.missed + 1 };
    this.collect(COACH);
  }

  private collect(seat: Seat): void {
    this.show(advance(this.match, loneClaim(this.match, seat)));
    if (this.kind) this.match = drillDeal(this.kind, this.match.state.number);
    this.local.after(REST_MS, () => this.hitsSeen < HITS_PER_DRILL && this.flip());
  }

  private show(next: Advance<Numba>): Frame<Numba> {
    this.match = next.match;
    return this.local.show(next, { turn: NOBODY });
  }
}
