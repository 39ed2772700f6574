import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NOBODY } from "../../../shared/seats.ts";
import { areOnlyBotsLeft } from "../../../shared/skipping.ts";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { evening } from "../../text/evening.ts";
import { handicaps } from "../../text/handicaps.ts";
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

/**
 * Offers a stand-in for a player who holds the others up, or the result of a match that only bots are left in, or says
 * why this player is only watching.
 */
export function SeatBanner({ session, table, people, gameTable }: LiveProps): VNode {
  const mover = people[table.turn];
  const isBenched = table.me === NOBODY && table.bench.some(({ isLocal }) => isLocal);
  const [readFor, setReadFor] = useState("");
  const isHeldUp = mover?.isAway === true && !mover.standIn && (table.me !== NOBODY || isBenched);
  const maySkip = people.some(({ isLocal }) => isLocal) && areOnlyBotsLeft(gameTable.game, table.board, people);
  let words = "";
  let press: { readonly label: string; readonly act: () => void } | undefined;
  if (session.isMissingMatch.value) {
    words = seating.nowWatching;
    press = {
      label: text.close,
      act: () => {
        session.isMissingMatch.value = false;
      },
    };
  } else if (maySkip) {
    words = handicaps.onlyBots;
    press = { label: handicaps.skip, act: () => session.send("skip") };
  } else if (isHeldUp && mover.mayStandIn) {
    words = seating.isAway(mover);
    press = { label: seating.callStandIn, act: () => session.send("standIn", { seat: mover.seat }) };
  } else if (isHeldUp && table.options.turnSeconds === 0) {
    // With a clock, play goes on by itself meanwhile.
    words = `${seating.isAway(mover)} ${seating.standInSoon}`;
  } else if (isBenched && readFor !== table.matchId) {
    words = evening.watchingUntilNext;
    press = { label: text.close, act: () => setReadFor(table.matchId) };
  }
  // It is in the page while empty too, so that a screen reader is told when it fills, and of its button.
  return (
    <div class={words ? "stand-in" : "unseen"} data-lasting={maySkip} aria-live="polite">
      {words && (
        <p>
          <Sentence words={words} people={people} />
        </p>
      )}
      {press && (
        <button type="button" class="button button-main" onClick={press.act}>
          {press.label}
        </button>
      )}
    </div>
  );
}
