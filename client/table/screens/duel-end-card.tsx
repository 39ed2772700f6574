import type { VNode } from "preact";
import { leaveTable } from "../../net/navigation.ts";
import { joinQueue } from "../../net/queue.ts";
import { useAttempt } from "../../parts/use-attempt.ts";
import { text } from "../../text/index.ts";
import { DuelSummary } from "./duel-summary.tsx";
import { EndCard } from "./end-card.tsx";
import type { LiveProps } from "./live-props.ts";

export function DuelEndCard(props: LiveProps): VNode {
  const { session, table, people } = props;
  const me = people[table.me];
  const attempt = useAttempt();
  const mayDuelAgain = me?.rematch === false && people.every(({ connected }) => connected);
  const nextDuel = async (): Promise<void> => {
    // First, so that this card is still there to say why the queue could not be joined.
    await joinQueue();
    leaveTable(session, "/ranked");
  };

  return (
    <EndCard
      {...props}
      exit="/ranked"
      problem={attempt.problem}
      summary={(match) => match && <DuelSummary match={match} people={people} />}
      buttons={
        <>
          {me && (
            <button type="button" class="button button-main" onClick={() => attempt.run(nextDuel)}>
              {text.duel.next}
            </button>
          )}
          {mayDuelAgain && (
            <button type="button" class="button" onClick={() => session.send("rematch")}>
              {text.end.rematch}
            </button>
          )}
        </>
      }
    />
  );
}
