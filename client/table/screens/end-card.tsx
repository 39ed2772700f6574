import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isConcession } from "../../../shared/ending.ts";
import { at } from "../../../shared/lists.ts";
import type { PublishedMatch } from "../../../shared/verify.ts";
import { markAsKnown } from "../../browser/preferences.ts";
import { api } from "../../net/api.ts";
import { leaveTable } from "../../net/navigation.ts";
import { joinQueue, wait } from "../../net/queue.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { useAttempt } from "../../parts/use-attempt.ts";
import { useRefusal } from "../../parts/use-refusal.ts";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import { sayConceded, sayWinner } from "../comings-and-goings.ts";
import { Arrivals } from "./arrivals.tsx";
import { DuelSummary } from "./duel-summary.tsx";
import { EveningScore } from "./evening-score.tsx";
import type { LiveProps } from "./live-props.ts";
import { MatchFigures } from "./match-figures.tsx";
import { NextGame, NextMatchButton, SitOutButton } from "./next-match.tsx";
import { RematchNews } from "./rematch-news.tsx";
import { Sentence } from "./sentence.tsx";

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

export function EndCard(props: LiveProps): VNode {
  const { session, table, people, gameTable } = props;
  const refusal = useRefusal(session);
  const winner = at(people, table.winner);
  const me = people[table.me];
  const { match, problem } = useRecord(table.matchId);
  const attempt = useAttempt();
  useEffect(() => me && markAsKnown(table.game), [table.game]);
  const isRanked = table.kind === "ranked";
  const mayDuelAgain = isRanked && me?.rematch === false && people.every(({ connected }) => connected);
  const loser = people.find(({ seat }) => seat !== table.winner);
  const nextDuel = async (): Promise<void> => {
    // First, so that this card is still there to say why the queue could not be joined.
    await joinQueue();
    leaveTable(session, "/ranked");
  };

  return (
    <div class="veil veil-end">
      <section class="card end-card" aria-labelledby="winner">
        {!isRanked && !winner.botWon && !winner.newcomer && <Avatar face={winner.face} seat={winner.seat} />}
        <h2 id="winner">
          <Sentence words={sayWinner(winner)} people={people} />
        </h2>
        {loser && isConcession(table.endedBy) && (
          <p class="end-note">
            <Sentence words={sayConceded(loser, table.endedBy)} people={people} />
          </p>
        )}
        {table.endedBy === "time" && <p class="end-note">{seating.stoppedForTime}</p>}
        {isRanked ? (
          match && <DuelSummary match={match} people={people} />
        ) : (
          <EveningScore table={table} people={people} />
        )}
        {!isRanked && <MatchFigures gameTable={gameTable} match={match} person={me?.isYou ? me : winner} />}
        {me && <RematchNews table={table} people={people} me={me} />}
        <p class="problem" role="alert">
          {attempt.problem || refusal || problem}
        </p>
        <div class="end-buttons">
          {me && isRanked && (
            <button type="button" class="button button-main" onClick={() => attempt.run(nextDuel)}>
              {text.duel.next}
            </button>
          )}
          {mayDuelAgain && (
            <button type="button" class="button" onClick={() => session.send("rematch")}>
              {text.end.rematch}
            </button>
          )}
          {!isRanked && <NextMatchButton {...props} />}
          {!isRanked && <SitOutButton {...props} />}
          {/* In a tab of its own, so that the player stays at the table for a rematch. */}
          <a class="button" href={`/m/${table.matchId}`} target="_blank" rel="noopener">
            {text.end.replay}
          </a>
          <button
            type="button"
            class="button"
            onClick={() => leaveTable(session, isRanked || wait.value ? "/ranked" : "/")}
          >
            {text.table.leave}
          </button>
        </div>
        <NextGame {...props} />
        <Arrivals session={session} />
      </section>
    </div>
  );
}
