import type { VNode } from "preact";
import { at } from "../../shared/lists.ts";
import { leaveTable } from "../net/visit.ts";
import { Avatar, Name } from "../parts/avatar.tsx";
import { text } from "../text/text.ts";
import type { AtTableProps } from "./live-table.tsx";

export function EndCard({ session, table, people }: AtTableProps): VNode {
  const winner = at(people, table.winner);
  const me = people[table.me];
  const undecided = people.filter(({ connected, rematch }) => connected && !rematch).map(({ name }) => name);

  return (
    <div class="veil veil-end">
      <section class="card end-card" aria-labelledby="winner">
        <Avatar face={winner.face} seat={winner.seat} />
        <h2 id="winner">{text.end.wins(winner)}</h2>
        <ul class="score" aria-label={text.end.score}>
          {people.map((person) => (
            <li key={person.seat}>
              <Avatar face={person.face} seat={person.seat} />
              <Name person={person} />
              {person.rematch && <span class="tag">{text.end.wantsRematch}</span>}
              <span class="wins">{text.seat.wins(person.wins)}</span>
            </li>
          ))}
        </ul>
        {me?.rematch && <p role="status">{text.end.waitingFor(undecided)}</p>}
        <div class="end-buttons">
          {me && !me.rematch && (
            <button type="button" class="button button-main" onClick={() => session.send("rematch")}>
              {text.end.rematch}
            </button>
          )}
          <button type="button" class="button" onClick={() => leaveTable(session)}>
            {text.table.leave}
          </button>
        </div>
      </section>
    </div>
  );
}
