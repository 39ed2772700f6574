import type { VNode } from "preact";
import type { OwnStanding, Standing } from "../../../shared/tournament.ts";
import { Figures } from "../../parts/figures.tsx";
import { NameField } from "../../parts/name-field.tsx";
import type { Entrant } from "./entrant.ts";
import type { Overview } from "./overview.ts";
import { text } from "./text/index.ts";

export interface OwnFiguresProps {
  /** Until it comes, dashes keep the place. */
  readonly standing: Standing | undefined;
  readonly players: number;
}

export function OwnFigures({ standing, players }: OwnFiguresProps): VNode {
  return (
    <Figures
      figures={[
        [text.own.place, standing && text.own.placeOf(standing.place, players)],
        [text.own.points, standing?.points.toString()],
      ]}
    />
  );
}

export interface OwnCardProps {
  readonly me: OwnStanding;
  readonly overview: Overview;
  readonly entrant: Entrant;
}

/** A player's part of the hall: how they stand, why they are not at a table, and the way to rest or come back. */
export function OwnCard({ me, overview: { phase, times, players }, entrant }: OwnCardProps): VNode {
  const words = text.own;
  const isResting = me.status === "resting" || entrant.wantsRest.value;
  const hasMatchesLeft = phase === "waiting" || times.remainingMs > 0;

  function news(): string {
    if (!hasMatchesLeft) return words.noMore;
    if (isResting) return words.resting[me.restCause ?? "chosen"];
    if (phase === "waiting") return words.entered;
    if (me.status === "playing") return words.stillPlaying;
    return entrant.wasCalledOff.value ? words.calledOff : words.looking;
  }

  return (
    <>
      {phase === "playing" && <OwnFigures standing={me} players={players} />}
      <p class="tournament-news" role="status">
        {news()}
      </p>
      {phase === "waiting" && <NameField />}
      {hasMatchesLeft && (
        <button
          type="button"
          class={isResting ? "button button-main" : "button"}
          onClick={() => (isResting ? entrant.comeBack() : entrant.rest())}
        >
          {isResting ? words.comeBack : words.rest}
        </button>
      )}
    </>
  );
}
