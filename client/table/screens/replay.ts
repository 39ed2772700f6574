import { effect, signal, untracked } from "@preact/signals";
import { isConcession, isLeaversWin, personAt, takerAt } from "../../../shared/ending.ts";
import { viewOf } from "../../../shared/game.ts";
import { at, clamp } from "../../../shared/lists.ts";
import { NOBODY, type Seat } from "../../../shared/seats.ts";
import type { VerdictClaim } from "../../../shared/table.ts";
import type { PublishedMatch, Verified } from "../../../shared/verify.ts";
import { localPeople, type Person } from "../../parts/people.ts";
import { seating } from "../../text/seating.ts";
import { sayConceded, sayLeft } from "../comings-and-goings.ts";
import { Commentary } from "../commentary.ts";
import { contestsOf } from "../contests.ts";
import { EARLIER_VIEWS, type Frame, type Mover } from "../frame.ts";
import type { GameTable } from "../game-table.ts";

export const SPEEDS = [0.5, 1, 2, 4];
/** A record has no clock, so each action is given the time that it takes to follow. */
const STEP_MS = { move: 1100, verdict: 2400 };

function movedBy({ actions, standInMoves }: PublishedMatch, index: number): Mover | undefined {
  const action = actions[index];
  if (action?.type === "timeout") return { kind: "clock", seat: action.seat };
  return action?.type === "move" && standInMoves.includes(index) ? { kind: "stand-in", seat: action.seat } : undefined;
}

/** Plays a finished match on the real table. Its position is the number of actions taken. */
export class Replay {
  readonly position = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly frames = signal<Frame | undefined>(undefined);
  readonly commentary: Commentary;
  readonly length: number;
  /** The seat that the viewer had for any part of the match, or NOBODY. */
  private readonly ownSeat: Seat;
  private readonly contests: Map<number, VerdictClaim[]>;

  constructor(
    private readonly verified: Verified,
    private readonly gameTable: GameTable,
    /** The guests on this device who played. Of several, none is "you". */
    readonly localIds: readonly string[],
  ) {
    const { match } = verified;
    this.commentary = new Commentary(gameTable, { keepsNews: true });
    const isOwn = ({ playerId }: { readonly playerId: string }): boolean => localIds.includes(playerId);
    this.ownSeat = match.takeovers.find(isOwn)?.seat ?? match.seats.findIndex(isOwn);
    this.length = match.actions.length;
    this.contests = contestsOf(match);
  }

  /** As at the present position. */
  get people(): readonly Person[] {
    return this.peopleAt(this.position.value - 1);
  }

  /** Returns the function that stops it. */
  follow(): () => void {
    const stopShowing = effect(() => {
      const position = this.position.value;
      untracked(() => this.show(position));
    });
    const stopPlaying = effect(() => {
      const position = this.position.value;
      if (!this.isPlaying.value) return;
      const stepMs = STEP_MS[this.contests.has(position - 1) ? "verdict" : "move"];
      const timer = setTimeout(() => this.advance(), stepMs / this.speed.value);
      return () => clearTimeout(timer);
    });
    return () => {
      stopShowing();
      stopPlaying();
      this.commentary.dispose();
    };
  }

  togglePlaying(): void {
    if (this.position.value === this.length) this.position.value = 0;
    this.isPlaying.value = !this.isPlaying.value;
  }

  seek(position: number): void {
    this.isPlaying.value = false;
    this.position.value = clamp(position, 0, this.length);
  }

  step(by: number): void {
    this.seek(this.position.value + by);
  }

  private advance(): void {
    if (this.position.value + 1 >= this.length) this.seek(this.length);
    else this.position.value++;
  }

  /** Who had each seat when the action of that index was taken. */
  peopleAt(action: number): Person[] {
    const { match } = this.verified;
    const seats = match.seats.map((dealt, seat) => {
      const taker = takerAt(match, seat, action);
      const hasGone = !dealt.bot && !personAt(match, seat, action);
      const botWon = seat === match.winner && isLeaversWin(match);
      return taker ? { ...taker, bot: false } : { ...dealt, botWon, ...(hasGone && { status: "left" as const }) };
    });
    const marked = seats.map((seat) => ({
      ...seat,
      declaredBot: match.declaredBots?.includes(seat.playerId) ?? false,
    }));
    const me = this.localIds.length > 1 ? NOBODY : seats.findIndex(({ playerId }) => this.localIds.includes(playerId));
    return localPeople(marked, me, match.options.private, this.ownSeat);
  }

  private show(position: number): void {
    const { history, match } = this.verified;
    const views = history
      .slice(Math.max(0, position - EARLIER_VIEWS), position + 1)
      .map((step) => viewOf(this.gameTable.game, step.match.state, "replay"));
    const action = match.actions[position - 1];
    const [people, after] = [this.peopleAt(position - 1), this.peopleAt(position)];
    const frame: Frame = {
      matchId: match.id,
      version: position,
      view: at(views, -1),
      earlier: views.slice(0, -1),
      events: at(history, position).events.map((event) => this.gameTable.game.viewEvent(event, "replay")),
      movedBy: movedBy(match, position - 1),
      people,
      anchor: Math.max(0, this.ownSeat),
      isDeal: position === 0,
      isCovered: false,
      canAct: false,
      deadline: undefined,
    };
    this.frames.value = frame;
    this.commentary.follow(frame);
    const claims = this.contests.get(position - 1);
    if (claims) this.commentary.verdict(claims, people);
    const news = match.leavers
      .filter(({ seat, action }) => action === position && !at(people, seat).bot)
      .map(({ seat, reason }) => sayLeft(at(people, seat), reason));
    for (const { seat } of match.takeovers.filter(
      (taker) => taker.action === position && taker.left?.action !== position,
    ))
      news.push(seating.tookOver(at(after, seat), at(match.seats, seat).name));
    if (action?.type === "resign" && isConcession(match.endedBy))
      news.push(sayConceded(at(people, action.seat), match.endedBy));
    // A record does not say whether its length or a tournament stopped it.
    if (action?.type === "time") news.push(seating.stopped);
    this.commentary.tell(news.map((line) => ({ text: line, news: "plain" })));
  }
}
