import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NOBODY } from "../../../shared/seats.ts";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { text } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import type { LiveProps } from "./live-props.ts";
import { Sentence } from "./sentence.tsx";

/** What becomes of the seat while this page's own link is down. A restart costs nobody any time. */
export function SeatOutlook({ session, table, people }: LiveProps): VNode {
  const lostAt = useMemo(() => performance.now(), []);
  const graceMs = table.phase === "over" || session.link.value === "restarting" ? 0 : people[table.me]?.graceMs;
  const seconds = useSecondsLeft(graceMs ? lostAt + graceMs : undefined);
  if (seconds === undefined) return <p>{text.table.seatKept}</p>;
  // Its card is an alert, which would otherwise be read out anew each second.
  return (
    <p role="timer" aria-live="off">
      {seconds > 0 ? seating.duelWaits(seconds) : seating.duelOverdue}
    </p>
  );
}

/** Offers a stand-in for a player who holds the others up, or says why this player is only watching. */
export function SeatBanner({ session, table, people }: LiveProps): VNode | null {
  const [isDismissed, setDismissed] = useState(false);
  if (session.unseatedFor.value === "no-answer" && !isDismissed) {
    return (
      <div class="stand-in">
        <p role="alert">{seating.nowWatching}</p>
        <button type="button" class="button" onClick={() => setDismissed(true)}>
          {text.close}
        </button>
      </div>
    );
  }
  const mover = people[table.turn];
  if (!mover?.isAway || mover.standIn || table.me === NOBODY) return null;
  // With a clock, play goes on by itself meanwhile.
  if (!mover.mayStandIn && table.options.turnSeconds > 0) return null;
  return (
    <div class="stand-in">
      <p role="status">
        <Sentence words={seating.isAway(mover)} people={people} /> {!mover.mayStandIn && seating.standInSoon}
      </p>
      {mover.mayStandIn && (
        <button type="button" class="button button-main" onClick={() => session.send("standIn", { seat: mover.seat })}>
          {seating.callStandIn}
        </button>
      )}
    </div>
  );
}
