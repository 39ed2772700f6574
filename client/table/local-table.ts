import { signal } from "@preact/signals";
import { type GameTypes, viewOf } from "../../shared/game.ts";
import { copies } from "../../shared/lists.ts";
import { type Advance, isOver } from "../../shared/match.ts";
import type { Seat } from "../../shared/seats.ts";
import { shownFace, shownName } from "../net/guest.ts";
import { localPeople, type Person } from "../parts/people.ts";
import { Commentary } from "./commentary.ts";
import { type Frame, viewsUpTo } from "./frame.ts";
import type { GameTable } from "./game-table.ts";
import { PLAYER } from "./local-match.ts";

export function playerAndCoach(coachName: string, coaches = 1): Person[] {
  const player = { name: shownName.peek(), face: shownFace.peek(), bot: false };
  const face = player.face === "daddy" ? "pirate" : "daddy";
  return localPeople([player, ...copies(coaches, { name: coachName, face, bot: true } as const)], PLAYER, true);
}

interface Staging<T extends GameTypes> extends Pick<Frame<T>, "asksFor"> {
  /** The seat that is shown to be on turn. */
  readonly turn?: Seat;
}

/** Shows a match that is played in the browser alone on the real table. */
export class LocalTable<T extends GameTypes = GameTypes> {
  readonly frames = signal<Frame<T> | undefined>(undefined);
  readonly commentary: Commentary;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    gameTable: GameTable,
    readonly people: readonly Person[],
  ) {
    this.commentary = new Commentary(gameTable);
  }

  show({ match, events }: Advance<T>, { turn = match.state.turn, ...guidance }: Staging<T> = {}): Frame<T> {
    const last = this.frames.peek();
    const frame = {
      matchId: "local",
      version: (last?.version ?? 0) + 1,
      view: { ...viewOf(match.game, match.state, PLAYER), turn },
      earlier: last ? viewsUpTo(last) : [],
      events: events.map((event) => match.game.viewEvent(event, PLAYER)),
      people: this.people,
      anchor: PLAYER,
      isDeal: !last,
      isCovered: false,
      canAct: !isOver(match),
      deadline: undefined,
      ...guidance,
    };
    this.frames.value = frame;
    this.commentary.follow(frame);
    return frame;
  }

  /** Replaces whatever was to happen next. Nothing happens in a hidden tab, where it would be missed. */
  after(delayMs: number, run: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (document.hidden ? this.after(delayMs, run) : run()), delayMs);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.commentary.dispose();
  }
}
