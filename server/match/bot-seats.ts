import { type Bot, type GameTypes, type View, viewOf } from "../../shared/game.ts";
import { range } from "../../shared/lists.ts";
import type { Match } from "../../shared/match.ts";
import { createRandom } from "../../shared/random.ts";
import type { Seat } from "../../shared/seats.ts";
import type { TableOptions } from "../../shared/table.ts";
import type { Timing } from "./pace.ts";

/** Who plays a seat just now. A stand-in moves for an absent player, but never shouts. */
export type Driver = "player" | "stand-in" | "bot";

/** The bots of one match: what each has seen, and when it means to act. They get only their own view. */
export class BotSeats {
  private readonly bots = new Map<Seat, Bot<GameTypes>>();
  /** When each bot that has a claim in mind will make it. */
  readonly claimTimes = new Map<Seat, number>();
  private thinkMs: number | undefined;

  constructor(
    private readonly options: TableOptions,
    private readonly timing: Timing,
    private readonly driverOf: (seat: Seat) => Driver,
  ) {}

  observe(match: Match, events: readonly GameTypes["event"][]): void {
    for (const seat of range(match.seats)) {
      if (this.driverOf(seat) === "player") continue;
      for (const event of events) this.botAt(match, seat).observe?.(match.game.viewEvent(event, seat));
    }
  }

  /**
   * A wish to claim lasts for as long as the claim stays right, so flipping quickly never resets its timer. Only a move
   * can mislead a bot, or a player could pause again and again until it claimed falsely.
   */
  reconsiderClaims(match: Match, after: "move" | "pause" | "other", now: number): void {
    const { claims } = match.game;
    if (!claims) return;
    for (const seat of range(match.seats)) {
      const view = this.driverOf(seat) === "bot" ? viewFor(match, seat) : undefined;
      if (!view || !claims.mayClaim(view)) {
        this.claimTimes.delete(seat);
        continue;
      }
      const { claim } = claims.sight(view);
      if (claim !== "right") this.claimTimes.delete(seat);
      const mayTempt = claim === "right" ? after !== "other" : claim === "false" && after === "move";
      if (!mayTempt || this.claimTimes.has(seat)) continue;
      const afterMs = this.botAt(match, seat).claimAfterMs?.(view);
      if (afterMs !== undefined) this.claimTimes.set(seat, now + afterMs * this.timing.botReactionFactor);
    }
  }

  /** It misses what happens from now on, so it would come back as a new one. */
  dismiss(seat: Seat): void {
    this.bots.delete(seat);
    this.claimTimes.delete(seat);
  }

  beginStep(): void {
    this.thinkMs = undefined;
  }

  /** How long after the step opened the bot on turn will move. */
  moveAfterMs(match: Match): number {
    const { turn } = match.state;
    this.thinkMs ??= this.botAt(match, turn).thinkMs(viewFor(match, turn)) * this.timing.botThinkFactor;
    return this.thinkMs;
  }

  chooseMove(match: Match): GameTypes["move"] {
    const { turn } = match.state;
    return this.botAt(match, turn).chooseMove(viewFor(match, turn));
  }

  private botAt(match: Match, seat: Seat): Bot<GameTypes> {
    const { options } = this;
    const bot =
      this.bots.get(seat) ?? match.game.createBot(options.botLevel, createRandom(match.seed, `bot:${seat}`), options);
    this.bots.set(seat, bot);
    return bot;
  }
}

function viewFor(match: Match, seat: Seat): View<object> {
  return viewOf(match.game, match.state, seat);
}
