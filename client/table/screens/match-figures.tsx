import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { takerAt } from "../../../shared/ending.ts";
import type { PublishedMatch } from "../../../shared/verify.ts";
import { Figures } from "../../parts/figures.tsx";
import type { Person } from "../../parts/people.ts";
import { text } from "../../text/index.ts";
import type { GameTable } from "../game-table.ts";
import { historyOf } from "../match-history.ts";

export interface MatchFiguresProps {
  readonly gameTable: GameTable;
  /** Until the record comes, dashes keep the place, so that no button moves. */
  readonly match: PublishedMatch | undefined;
  readonly person: Person;
}

export function MatchFigures({ gameTable, match, person }: MatchFiguresProps): VNode {
  // What a bot did before they took over is not theirs.
  const from = match && takerAt(match, person.seat, match.actions.length)?.action;
  const history = useMemo(() => match && historyOf(gameTable.game, match, from), [gameTable, match, from]);
  return (
    <div class="match-figures">
      <p>{person.isYou ? text.end.yourMatch : text.end.winnersMatch}</p>
      <Figures
        figures={gameTable.figures.map((figure) => [
          figure.name,
          history && figure.of(history, person.seat)?.toString(),
        ])}
      />
    </div>
  );
}
