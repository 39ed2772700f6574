import type { Game, GameTypes } from "../../shared/game.ts";
import type { Advance, Match } from "../../shared/match.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Act } from "./frame.ts";
import { advance, loneClaim, PLAYER } from "./local-match.ts";

/** One instruction, and the act that ends it. The player's step waits for them; the coach's takes its own time. */
export interface GuideStep<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly say: string;
  readonly act: Act<T>;
  /** The answer to another move. */
  readonly whyNot?: string;
  /** Lets other moves do as well as `act`. */
  accepts?(move: T["move"]): boolean;
  /** Stacks the unseen cards, so that the story holds whichever accepted move is made. */
  stack?(state: T["state"], move: T["move"]): T["state"];
}

/** A first match for two, which the player wins. */
export interface GuideScript<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly deal: T["state"];
  readonly steps: readonly GuideStep<T>[];
  /** The answer to a claim that the script does not ask for. */
  readonly whyNoClaim?: string;
  /** What to remember in a real match. */
  readonly lesson: string;
}

export function startGuided<T extends GameTypes>({ game, deal }: GuideScript<T>): Match<T> {
  return { game, seed: "guide", seats: 2, first: PLAYER, actionCount: 0, state: deal };
}

export function isAskedFor(step: GuideStep, act: Act): boolean {
  if (step.seat !== PLAYER) return false;
  if (act === "claim" || step.act === "claim") return act === step.act;
  const fields = new Map(Object.entries(act));
  return step.accepts?.(act) ?? Object.entries(step.act).every(([name, value]) => fields.get(name) === value);
}

export function playStep(match: Match, step: GuideStep, act: Act = step.act): Advance {
  if (act === "claim") return advance(match, loneClaim(match, step.seat));
  const state = step.stack?.(match.state, act) ?? match.state;
  return advance({ ...match, state }, { type: "move", seat: step.seat, move: act });
}
