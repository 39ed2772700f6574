import type { VNode } from "preact";
import type { TableUpdate } from "../../net/session.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import { BenchTag } from "../../parts/bench-tag.tsx";
import { benchAt, type Person } from "../../parts/people.ts";
import { evening } from "../../text/evening.ts";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";

export interface EveningScoreProps {
  readonly table: TableUpdate;
  readonly people: readonly Person[];
}

function ScoreTag({ person: { status, rematch, sitsOut, isAway } }: { readonly person: Person }): VNode | null {
  if (sitsOut) return <span class="tag">{evening.sitsOut}</span>;
  if (rematch) return <span class="tag">{text.end.wantsRematch}</span>;
  if (status === "left" || status === "resigned") return <span class="tag tag-warning">{seating.tags[status]}</span>;
  return isAway ? <span class="tag tag-warning">{text.seat.away}</span> : null;
}

/** Everyone's place in the finished match, and their wins over all the table's games. */
export function EveningScore({ table, people }: EveningScoreProps): VNode {
  const placeOf = ({ seat }: Person): number => table.places[seat] ?? 0;
  return (
    <ul class="score" aria-label={evening.score}>
      {people
        .toSorted((a, b) => placeOf(a) - placeOf(b))
        .map((person) => (
          <li key={person.seat}>
            <span class="place" data-place={placeOf(person)} role="img" aria-label={evening.place(placeOf(person))}>
              {placeOf(person)}
            </span>
            <Avatar face={person.face} seat={person.seat} />
            <Name person={person} />
            <ScoreTag person={person} />
            {!person.newcomer && <span class="wins">{text.seat.wins(person.wins)}</span>}
          </li>
        ))}
      {benchAt(table).map((person) => (
        <li key={`bench ${person.index}`}>
          <span class="place" />
          <Avatar face={person.face} />
          <Name person={person} />
          <BenchTag person={person} />
          <span class="wins">{text.seat.wins(person.wins)}</span>
        </li>
      ))}
    </ul>
  );
}
