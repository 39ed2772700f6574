import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MIN_SEATS } from "../../../shared/seats.ts";
import { Dialog } from "../../parts/dialog.tsx";
import type { OverviewProps } from "./overview.ts";
import { DownloadLink } from "./results-card.tsx";
import { text } from "./text/index.ts";

/** What only the organiser can do to the whole tournament. */
export function OrganiserCard(props: OverviewProps): VNode {
  const { session, overview } = props;
  const { code, phase, players, locked } = overview;
  const [isEnding, setEnding] = useState(false);
  const words = text.organiser;
  return (
    <>
      {phase === "waiting" && (
        <button
          type="button"
          class="button button-main"
          disabled={players < MIN_SEATS}
          onClick={() => session.send("start")}
        >
          {words.start}
          <small>{players < MIN_SEATS ? words.needsTwo : words.latecomers}</small>
        </button>
      )}
      <div class="tournament-buttons">
        <button type="button" class="button" onClick={() => session.send("lock", { locked: !locked })}>
          {locked ? words.unlock : words.lock}
          <small>{locked ? words.unlockHint : words.lockHint}</small>
        </button>
        <button type="button" class="button" onClick={() => setEnding(true)}>
          {phase === "waiting" ? words.callOff : words.finish}
        </button>
      </div>
      {phase === "playing" && <DownloadLink code={code} />}
      {/* The question is another once a set time has started the tournament. */}
      {isEnding && <EndingDialog key={phase} {...props} onClose={() => setEnding(false)} />}
    </>
  );
}

function EndingDialog({ session, overview, onClose }: OverviewProps & { readonly onClose: () => void }): VNode {
  const words = text.organiser;
  const isWaiting = overview.phase === "waiting";

  function finish(now: boolean): void {
    session.send("finish", { now });
    onClose();
  }

  return (
    <Dialog title={isWaiting ? words.callOffTitle : words.finishTitle} onClose={onClose}>
      <p>{words.noUndo}</p>
      {!isWaiting && overview.times.remainingMs > 0 && (
        <button type="button" class="button button-main" onClick={() => finish(false)}>
          {words.afterMatches}
          <small>{words.afterMatchesHint}</small>
        </button>
      )}
      <button type="button" class="button button-danger" onClick={() => finish(true)}>
        {isWaiting ? words.confirmCallOff : words.atOnce}
        {!isWaiting && <small>{words.atOnceHint}</small>}
      </button>
      <button type="button" class="button" onClick={onClose}>
        {words.goOn}
      </button>
    </Dialog>
  );
}
