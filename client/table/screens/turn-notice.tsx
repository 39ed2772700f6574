import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { text } from "../../text/index.ts";
import type { Frame } from "../frame.ts";
import { Sentence } from "./sentence.tsx";

export interface TurnNoticeProps {
  readonly frame: Frame;
  /** What the bar behind the dialog says. */
  readonly status: string;
}

/** The player's clock, in a dialog that covers it. It is there between turns too, so that no button ever shifts. */
export function TurnNotice({ frame, status }: TurnNoticeProps): VNode {
  const { view, people, movedBy, version, anchor } = frame;
  const seat = people[view.turn]?.isLocal ? view.turn : anchor;
  const isYou = people[seat]?.isYou === true;
  const seconds = useSecondsLeft(view.turn === seat ? frame.deadline : undefined);
  const sinceOpened = useRef({ version, hasTimedOut: false }).current;
  sinceOpened.hasTimedOut ||= version !== sinceOpened.version && movedBy?.kind === "clock" && movedBy.seat === seat;

  const isRunning = seconds !== undefined;
  const missed = isYou && (people[seat]?.standIn ? text.table.standIn : sinceOpened.hasTimedOut && text.clock.hasMoved);
  return (
    <p class="turn-notice" data-running={isRunning}>
      <span aria-live={isRunning || missed ? "polite" : "off"}>
        <Sentence words={isRunning && isYou ? text.table.yourTurn : missed || status} people={people} />
      </span>
      {isRunning && <span role="timer">{text.clock.left(seconds)}</span>}
    </p>
  );
}
