import type { VNode } from "preact";
import { NOBODY } from "../../../shared/seats.ts";
import { TOURNAMENT } from "../../../shared/tournament.ts";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { deviceText } from "../../text/device.ts";
import { text } from "../../text/index.ts";
import { LINK_NEWS } from "./link-news.ts";
import type { LiveProps } from "./live-props.ts";
import { SeatBanner, SeatOutlook } from "./seat-notices.tsx";
import { partsOf } from "./table-kinds.ts";

export interface InterruptionProps extends LiveProps {
  /** A press during the countdown. */
  readonly onEarlyPress: () => void;
}

/** Whatever stands between the player and the match just now. */
export function Interruption({ onEarlyPress, ...props }: InterruptionProps): VNode | null {
  const { session, table, people } = props;
  const link = session.link.value;
  const seconds = useSecondsLeft(table.phase === "playing" ? undefined : table.deadline);
  if (link !== "connected") {
    return (
      <div class="veil">
        <div class="card" role="alert">
          <h2>{LINK_NEWS[link]}</h2>
          {table.me !== NOBODY && link !== "changing-game" && <SeatOutlook {...props} />}
        </div>
      </div>
    );
  }
  const { EndCard, waitsFor = text.duel.waitsFor } = partsOf(table.kind);
  if (table.phase === "over") return <EndCard {...props} />;
  if (table.phase === "starting") {
    return (
      <div class="veil" role="timer" onPointerDown={onEarlyPress}>
        <span key={seconds} class="countdown">
          {seconds || ""}
        </span>
      </div>
    );
  }
  const stoodInFor = people.find(({ isLocal, standIn }) => isLocal && standIn);
  const comeBack = stoodInFor && (
    <button type="button" class="button button-main" onClick={() => session.send("back")}>
      {stoodInFor.isYou ? text.table.back : deviceText.back}
    </button>
  );
  if (table.pausedFor) {
    return (
      <div class="veil">
        <div class="card">
          <h2>{text.table.pausedTitle}</h2>
          <p role="alert">{text.table.paused[table.pausedFor]}</p>
          {table.pausedFor === "away" && seconds !== undefined && <p role="timer">{waitsFor(seconds)}</p>}
          {table.pausedFor === "idle" && comeBack}
          {table.pausedFor === "host" && table.isHost && (
            <button type="button" class="button button-main" onClick={() => session.send("resume")}>
              {text.table.resume}
            </button>
          )}
        </div>
      </div>
    );
  }
  // The banner is about bots and the bench, and a tournament's table has neither.
  if (!stoodInFor) return table.kind === TOURNAMENT ? null : <SeatBanner {...props} />;
  return (
    <div class="stand-in">
      <p role="alert">{stoodInFor.isYou ? text.table.standIn : deviceText.standIn(stoodInFor.name)}</p>
      {comeBack}
    </div>
  );
}
