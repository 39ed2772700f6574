import { signal } from "@preact/signals";
import type { Action } from "../../../shared/actions.ts";
import { viewOf } from "../../../shared/game.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { sight } from "../../../shared/games/numba/view.ts";
import { type Advance, applyAction, type Match, startMatch } from "../../../shared/match.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { Person } from "../../people.ts";
import { randomHex } from "../../random-hex.ts";
import { Commentary } from "../../table/commentary.ts";
import { EARLIER_VIEWS, type Frame, type GameTable, type TableInput } from "../../table/game-table.ts";
import { ReactionClock } from "../../table/reaction-clock.ts";
import { text } from "./text.ts";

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

/** Ten hits on the real rules, in the browser. The cards flip by themselves, and nothing is ever paid. */
export class DrillRun implements TableInput {
  readonly frames = signal<Frame<Numba> | undefined>(undefined);
  readonly tally = signal<DrillTally>({ reactionsMs: [], missed: 0, falseClaims: 0 });
  readonly commentary: Commentary;
  private readonly reactions = new ReactionClock();
  private match: Match<Numba> = newMatch();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private faultedVersion = 0;

  constructor(
    table: GameTable,
    private readonly people: readonly Person[],
  ) {
    this.commentary = new Commentary(table);
  }

  get hitsSeen(): number {
    return this.tally.value.reactionsMs.length + this.tally.value.missed;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.show({ match: this.match, events: [] });
    this.after(REST_MS, () => this.flip());
    return () => {
      clearTimeout(this.timer);
      this.commentary.dispose();
    };
  }

  painted({ version }: Frame): void {
    this.reactions.paint(version, String(version), performance.now());
  }

  move(): void {
    this.explain(text.drill.flipsItself);
  }

  explain(message: string): void {
    this.commentary.explain(message);
  }

  claim(pressedAt: number): void {
    const frame = this.frames.value;
    const press = this.reactions.claimAt(pressedAt);
    if (!frame || press?.version !== frame.version || press.version === this.faultedVersion) return;
    const { claim } = sight(frame.view);
    const { reactionMs = 0 } = press;
    const tally = this.tally.value;
    if (claim === "right") {
      this.tally.value = { ...tally, reactionsMs: [...tally.reactionsMs, reactionMs] };
      this.collect(0);
      this.commentary.verdict([{ seat: 0, outcome: "won", reactionMs }], this.people);
    } else if (claim === "false") {
      this.faultedVersion = frame.version;
      this.tally.value = { ...tally, falseClaims: tally.falseClaims + 1 };
      this.commentary.tell([{ text: text.drill.noHit, news: "bad" }]);
    }
  }

  private flip(): void {
    if (this.match.state.piles.some(({ hand }) => hand.length < 2)) this.match = newMatch(this.match.state.number);
    const { turn } = this.match.state;
    const { view } = this.show(this.apply({ type: "move", seat: turn, move: { type: "flip" } }));
    if (sight(view).claim === "right") this.after(HIT_MS, () => this.miss());
    else this.after(SHOW_MS, () => this.flip());
  }

  private miss(): void {
    this.tally.value = { ...this.tally.value, missed: this.tally.value.missed + 1 };
    this.collect(1);
  }

  private collect(seat: number): void {
    const claim = {
      seat,
      outcome: "won",
      reactionMs: 0,
      seen: this.match.actionCount,
      suddenDeath: false,
      timed: true,
    } as const;
    this.show(this.apply({ type: "verdict", claims: [claim] }));
    this.after(REST_MS, () => this.hitsSeen < HITS_PER_DRILL && this.flip());
  }

  private apply(action: Action): Advance<Numba> {
    const advance = applyAction(this.match, action);
    if (isRefusal(advance)) throw new Error(advance.message);
    return advance;
  }

  private show({ match, events }: Advance<Numba>): Frame<Numba> {
    this.match = match;
    const last = this.frames.peek();
    const frame = {
      matchId: "drill",
      version: (last?.version ?? 0) + 1,
      view: { ...viewOf(numba, match.state, 0), turn: NOBODY },
      earlier: last ? [...last.earlier, last.view].slice(-EARLIER_VIEWS) : [],
      events,
      people: this.people,
      anchor: 0,
      isDeal: !last,
      isCovered: false,
      canAct: true,
      deadline: undefined,
    };
    this.frames.value = frame;
    this.commentary.follow(frame);
    return frame;
  }

  private after(ms: number, run: () => unknown): void {
    clearTimeout(this.timer);
    // A hidden tab would only pile up misses.
    this.timer = setTimeout(() => (document.hidden ? this.after(ms, run) : run()), ms);
  }
}

function newMatch(number?: number): Match<Numba> {
  return startMatch(numba, { seed: randomHex(32), seats: 2, options: { number } });
}
