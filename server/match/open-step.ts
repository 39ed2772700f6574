import type { Game, GameState, GameTypes } from "../../shared/game.ts";

/** Only false claims lengthen a step, and no honest move is this many verdicts out of date. */
const VERSIONS_KEPT = 32;

/** The question that one seat is being asked. A move answers it if it names any version at which it was open. */
export class OpenStep {
  /** Oldest first. */
  private shown: { readonly version: number; readonly state: GameState }[];
  /** A move that came before the pace allowed it. */
  held: GameTypes["move"] | undefined;

  constructor(
    version: number,
    private state: GameState,
    /** When it was shown, or shown again after a pause. */
    public openedAt: number,
  ) {
    this.shown = [{ version, state }];
  }

  asksTheSameAs(state: GameState): boolean {
    return state.turn === this.state.turn && state.step === this.state.step;
  }

  continueAt(version: number, state: GameState): void {
    this.state = state;
    if (this.shown.push({ version, state }) > VERSIONS_KEPT) this.shown.shift();
  }

  isAnsweredBy(game: Game, version: number, move: GameTypes["move"]): boolean {
    const seen = this.shown.findLast((shown) => shown.version === version)?.state;
    return seen !== undefined && !game.isOutdated?.(move, seen, this.state);
  }

  /** Its move is being saved; a repeat must not act again. */
  close(): void {
    this.shown = [];
    this.held = undefined;
  }
}
