import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { at } from "../../../shared/lists.ts";
import { MIN_SEATS } from "../../../shared/seats.ts";
import { placesFor, pointsFor } from "../../../shared/tournament.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { seating } from "../../text/seating.ts";
import { tournaments } from "../../text/tournaments.ts";
import { EndCard } from "./end-card.tsx";
import type { LiveProps } from "./live-props.ts";
import { TournamentNews } from "./tournament-news.ts";

function sayWhyStopped(people: LiveProps["people"]): string {
  const stillIn = people.filter(({ status }) => status === "player");
  return stillIn.length < MIN_SEATS ? tournaments.deserted : seating.stopped;
}

export function TournamentEndCard(props: LiveProps): VNode {
  const { table, people } = props;
  const news = useContext(TournamentNews);
  // As the seats were at the end, before their players get up.
  const [whyStopped] = useState(() => sayWhyStopped(people));
  return (
    <EndCard
      {...props}
      exit="/"
      hasRematch={false}
      whyStopped={whyStopped}
      buttons={undefined}
      summary={(match) => (
        <>
          {/* Only the record says who left, and so comes last whatever became of their cards. */}
          <PointsWon people={people} places={match ? placesFor(match) : table.places} />
          {news}
        </>
      )}
    />
  );
}

function PointsWon({ people, places }: Pick<LiveProps, "people"> & { readonly places: readonly number[] }): VNode {
  return (
    <ol class="rows points-won">
      {people
        .map((person) => ({ person, place: at(places, person.seat) }))
        .toSorted((a, b) => a.place - b.place)
        .map(({ person, place }) => (
          <li key={person.seat} aria-current={person.isYou}>
            <Avatar face={person.face} seat={person.seat} />
            <Name person={person} />
            <strong class="rating">+{tournaments.points(pointsFor(places, place))}</strong>
          </li>
        ))}
    </ol>
  );
}
