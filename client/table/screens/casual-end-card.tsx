import type { VNode } from "preact";
import { at } from "../../../shared/lists.ts";
import { wait } from "../../net/queue.ts";
import { EndCard } from "./end-card.tsx";
import { EveningScore } from "./evening-score.tsx";
import type { LiveProps } from "./live-props.ts";
import { MatchFigures } from "./match-figures.tsx";
import { NextMatchButton, SitOutButton } from "./next-match.tsx";

export function CasualEndCard(props: LiveProps): VNode {
  const { table, people, gameTable } = props;
  const me = people[table.me];
  return (
    <EndCard
      {...props}
      showsWinnersFace
      exit={wait.value ? "/ranked" : "/"}
      summary={(match) => (
        <>
          <EveningScore table={table} people={people} />
          <MatchFigures gameTable={gameTable} match={match} person={me?.isYou ? me : at(people, table.winner)} />
        </>
      )}
      buttons={
        <>
          <NextMatchButton {...props} />
          <SitOutButton {...props} />
        </>
      }
    />
  );
}
