import type { VNode } from "preact";
import { at } from "../../../shared/lists.ts";
import { Avatar } from "../../parts/avatar.tsx";
import type { Site } from "../../parts/use-site.ts";
import { seating } from "../../text/seating.ts";
import { sharing } from "../../text/sharing.ts";
import { sayWinner } from "../comings-and-goings.ts";
import { Arrivals } from "./arrivals.tsx";
import { EveningScore } from "./evening-score.tsx";
import type { LiveProps } from "./live-props.ts";
import { ScreenInvitation } from "./screen-invitation.tsx";
import { Sentence } from "./sentence.tsx";

/** The result and the evening's score, beside the way in for latecomers. */
export function ScreenEndCard({ session, table, people, site }: LiveProps & { readonly site: Site }): VNode {
  const winner = at(people, table.winner);
  return (
    <div class="veil veil-end screen-end">
      <section class="card" aria-labelledby="winner" style={{ "--rows": people.length + table.bench.length }}>
        <h2 id="winner">
          {!winner.botWon && !winner.newcomer && <Avatar face={winner.face} seat={winner.seat} />}
          <span>
            <Sentence words={sayWinner(winner)} people={people} />
          </span>
        </h2>
        {table.endedBy === "time" && <p class="end-note">{seating.stopped}</p>}
        <EveningScore table={table} people={people} />
        <Arrivals session={session} />
      </section>
      {table.kind !== "ranked" && <ScreenInvitation site={site} code={table.code} title={sharing.screen.joinNext} />}
    </div>
  );
}
