import type { VNode } from "preact";
import { range } from "../../shared/lists.ts";
import type { TableUpdate } from "../net/session.ts";
import { Avatar, Name, Presence } from "../parts/avatar.tsx";
import { BenchTag } from "../parts/bench-tag.tsx";
import { DelayTag } from "../parts/delay-tag.tsx";
import { benchAt, peopleAt } from "../parts/people.ts";
import { text } from "../text/index.ts";

export interface ScreenFacesProps {
  readonly table: TableUpdate;
  /** The table has closed, so only the score is left to tell. */
  readonly isFarewell?: boolean;
}

/** Everyone at the table in one large row, with their wins once there has been a match. */
export function ScreenFaces({ table, isFarewell = false }: ScreenFacesProps): VNode {
  const seated = peopleAt(table).map((person) => ({
    person,
    seat: person.seat,
    tag: (
      <>
        <Presence person={person} />
        <DelayTag delayMs={person.delayMs} />
      </>
    ),
  }));
  const benched = benchAt(table).map((person) => ({
    person,
    seat: undefined,
    tag: <BenchTag person={person} />,
  }));
  const faces = [...seated, ...benched];
  if (isFarewell) faces.sort((a, b) => b.person.wins - a.person.wins);
  const emptySeats = isFarewell ? 0 : table.options.seats - seated.length;
  return (
    <ul class="screen-faces" aria-label={text.waiting.players} style={{ "--faces": faces.length + emptySeats }}>
      {faces.map(({ person, seat, tag }) => (
        <li key={person.playerId || person.name}>
          <Avatar face={person.face} {...(seat !== undefined && { seat })} />
          <Name person={person} />
          {!isFarewell && tag}
          {table.version > 0 && <small>{text.seat.wins(person.wins)}</small>}
        </li>
      ))}
      {range(emptySeats).map((index) => (
        <li key={index} class="empty">
          <span class="avatar" />
          <span class="name">{text.waiting.emptySeat}</span>
        </li>
      ))}
    </ul>
  );
}
