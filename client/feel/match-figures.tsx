import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PublishedMatch } from "../../shared/verify.ts";
import { Figures } from "../parts/figures.tsx";
import type { Person } from "../people.ts";
import type { GameTable } from "../table/game-table.ts";
import { storyOf } from "./story.ts";
import { text } from "./text.ts";

export interface MatchFiguresProps {
  readonly gameTable: GameTable;
  /** Until the record comes, dashes keep the place, so that no button moves. */
  readonly match: PublishedMatch | undefined;
  readonly person: Person;
}

export function MatchFigures({ gameTable, match, person }: MatchFiguresProps): VNode {
  const story = useMemo(() => match && storyOf(gameTable.game, match), [gameTable, match]);
  return (
    <div class="match-figures">
      <p>{person.isYou ? text.yourMatch : text.winnersMatch}</p>
      <Figures
        figures={gameTable.figures.map((figure) => [figure.name, story && figure.of(story, person.seat)?.toString()])}
      />
    </div>
  );
}
