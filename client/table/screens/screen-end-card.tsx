import type { VNode } from "preact";
import { at } from "../../../shared/lists.ts";
import { Avatar, Name } from "../../parts/avatar.tsx";
import type { Site } from "../../parts/use-site.ts";
import { text } from "../../text/index.ts";
import { sharing } from "../../text/sharing.ts";
import { sayWinner } from "../comings-and-goings.ts";
import type { LiveProps } from "./live-props.ts";
import { ScreenInvitation } from "./screen-invitation.tsx";
import { Sentence } from "./sentence.tsx";

/** The result and the evening's score, beside the way in for latecomers. */
export function ScreenEndCard({ table, people, site }: LiveProps & { readonly site: Site }): VNode {
  const winner = at(people, table.winner);
  return (
    <div class="veil veil-end screen-end">
      <section class="card" aria-labelledby="winner">
        <h2 id="winner">
          {!winner.botWon && <Avatar face={winner.face} seat={winner.seat} />}
          <span>
            <Sentence words={sayWinner(winner)} people={people} />
          </span>
        </h2>
        <ul class="score">
          {people.map((person) => (
            <li key={person.seat}>
              <Avatar face={person.face} seat={person.seat} />
              <Name person={person} />
              <span class="wins">{text.seat.wins(person.wins)}</span>
            </li>
          ))}
        </ul>
      </section>
      {table.kind !== "ranked" && <ScreenInvitation site={site} code={table.code} title={sharing.screen.joinNext} />}
    </div>
  );
}
