import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isConcession } from "../../../shared/ending.ts";
import { at } from "../../../shared/lists.ts";
import type { PublishedMatch } from "../../../shared/verify.ts";
import { markAsKnown } from "../../browser/preferences.ts";
import { reviewPath } from "../../browser/router.ts";
import { underBase } from "../../browser/site.ts";
import { api } from "../../net/api.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { useRefusal } from "../../parts/use-refusal.ts";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import { sayConceded, sayWinner } from "../comings-and-goings.ts";
import { Arrivals } from "./arrivals.tsx";
import type { LiveProps } from "./live-props.ts";
import { NextGame } from "./next-match.tsx";
import { OpenReport } from "./open-report.ts";
import { RematchNews } from "./rematch-news.tsx";
import { Sentence } from "./sentence.tsx";
import { WayOut } from "./way-out.ts";

/** A claim may still be told that it was late for a second after the end, and is then added to the record. */
const RECORD_COMPLETE_MS = 1100;

const LONGEST_RETRY_MS = 30_000;

/** Keeps asking, ever less often, until the record comes, and meanwhile says why it has not. */
function useRecord(matchId: string): { readonly match?: PublishedMatch; readonly problem?: string } {
  const [record, setRecord] = useState({});
  useEffect(() => {
    let waitMs = RECORD_COMPLETE_MS;
    const load = (): void => {
      api<PublishedMatch>("GET", `/api/matches/${matchId}`).then(
        (match) => setRecord({ match }),
        () => {
          setRecord({ problem: text.end.noRecord });
          timer = setTimeout(load, waitMs);
          waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS);
        },
      );
    };
    let timer = setTimeout(load, RECORD_COMPLETE_MS);
    return () => clearTimeout(timer);
  }, [matchId]);
  return record;
}

export interface EndCardProps extends LiveProps {
  readonly showsWinnersFace?: boolean;
  /** True unless given. */
  readonly hasRematch?: boolean;
  /** Why a match that ended by `time` was stopped, unless it was for its length. */
  readonly whyStopped?: string;
  /** Called without the record until that has come. */
  summary(match: PublishedMatch | undefined): ComponentChildren;
  /** The ways to go on, before the replay and the way out. */
  readonly buttons: ComponentChildren;
  /** Why one of those failed. */
  readonly problem?: string;
  /** The page that leaving leads to. */
  readonly exit: string;
}

/** What every end card has. Each kind of table fills it in, and is listed in `table-kinds.ts`. */
export function EndCard(props: EndCardProps): VNode {
  const { showsWinnersFace, hasRematch = true, whyStopped = seating.stoppedForTime, summary, buttons, exit } = props;
  const { session, table, people } = props;
  const leaveTable = useContext(WayOut);
  const openReport = useContext(OpenReport);
  const refusal = useRefusal(session);
  const winner = at(people, table.winner);
  const me = people[table.me];
  const { match, problem } = useRecord(table.matchId);
  useEffect(() => me && markAsKnown(table.game), [table.game]);
  const loser = people.find(({ seat }) => seat !== table.winner);

  return (
    <div class="veil veil-end">
      <section class="card end-card" aria-labelledby="winner">
        {showsWinnersFace && !winner.botWon && !winner.newcomer && <Avatar face={winner.face} seat={winner.seat} />}
        <h2 id="winner">
          <Sentence words={sayWinner(winner)} people={people} />
        </h2>
        {loser && isConcession(table.endedBy) && (
          <p class="end-note">
            <Sentence words={sayConceded(loser, table.endedBy)} people={people} />
          </p>
        )}
        {table.endedBy === "time" && <p class="end-note">{whyStopped}</p>}
        {summary(match)}
        {me && hasRematch && <RematchNews table={table} people={people} me={me} />}
        <p class="problem" role="alert">
          {props.problem || refusal || problem}
        </p>
        <div class="end-buttons">
          {buttons}
          {/* In a tab of its own, so that the player stays at the table for a rematch. */}
          <a class="button" href={underBase(`/m/${table.matchId}`)} target="_blank" rel="noopener">
            {text.end.replay}
          </a>
          {props.gameTable.review && (
            <a class="button" href={underBase(reviewPath(table.matchId))} target="_blank" rel="noopener">
              {props.gameTable.review.title}
            </a>
          )}
          {openReport && (
            <button type="button" class="button" onClick={openReport}>
              {text.safety.report}
            </button>
          )}
          <button type="button" class="button" onClick={() => leaveTable(session, exit)}>
            {text.table.leave}
          </button>
        </div>
        <NextGame {...props} />
        <Arrivals session={session} />
      </section>
    </div>
  );
}
