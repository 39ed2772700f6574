import type { VNode } from "preact";
import type { Person } from "../../parts/people.ts";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import type { LiveProps } from "./live-props.ts";
import { Sentence } from "./sentence.tsx";

export interface RematchNewsProps extends Pick<LiveProps, "table" | "people"> {
  readonly me: Person;
}

function hasGone({ status, connected }: Person): boolean {
  return status === "left" || (status === "resigned" && !connected);
}

function newsOf({ table, people, me }: RematchNewsProps): string {
  const isDuel = table.kind === "ranked";
  const absentRival = isDuel && people.find(({ connected }) => !connected);
  if (absentRival) return table.endedBy === "leaving" ? "" : seating.rivalGone(absentRival);
  const undecided = people.filter(
    (person) => person.status !== "bot" && !hasGone(person) && !person.rematch && !person.sitsOut,
  );
  if (me.rematch) return text.end.waitingFor(undecided.map(({ name }) => name));
  if (isDuel) return undecided.length === 1 ? text.duel.rematchOffered : "";
  const [gone, ...more] = people.filter(hasGone);
  // Whoever waits on the bench comes before a bot.
  if (!gone || table.bench.length > 0) return "";
  return more.length > 0 ? seating.botsNext : seating.botNext(gone);
}

/** What a press on Rematch would lead to, or is waiting for. */
export function RematchNews(props: RematchNewsProps): VNode {
  const seconds = useSecondsLeft(props.table.deadline);
  const mustAnswer = seconds !== undefined && !props.me.rematch;
  return (
    <>
      <p class="end-note" role="status">
        {mustAnswer ? seating.mustAnswer : <Sentence words={newsOf(props)} people={props.people} />}
      </p>
      {seconds !== undefined && (
        <p class="end-note" role="timer">
          {seating.rematchIn(seconds)}
        </p>
      )}
    </>
  );
}
