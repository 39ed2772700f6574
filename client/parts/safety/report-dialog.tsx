import "./safety.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REPORT_REASONS, type ReportReason } from "../../../shared/safety.ts";
import { isBlocked } from "../../net/guest.ts";
import { apiAsGuest, requireGuest, setBlocked } from "../../net/guest-sync.ts";
import { text as pageText } from "../../text/index.ts";
import { Avatar } from "../avatar.tsx";
import { Dialog } from "../dialog.tsx";
import { nameToShow } from "../shown-name.ts";
import { useAttempt } from "../use-attempt.ts";
import type { Reportable, ReportProps } from "./report-props.ts";
import { text } from "./text.ts";

function portrait({ face, name }: Reportable): VNode {
  return (
    <>
      <Avatar face={face} />
      <bdi class="name">{name}</bdi>
    </>
  );
}

export function ReportDialog({ players, onClose }: ReportProps): VNode {
  const [chosenId, choose] = useState(players.length === 1 ? players[0]?.id : undefined);
  const shown = players.map((player) => ({ ...player, name: nameToShow(player, player.isKnown) }));
  const chosen = shown.find(({ id }) => id === chosenId);
  return (
    <Dialog title={pageText.safety.report} class="safety" onClose={onClose}>
      {players.length === 1 && chosen ? (
        <div class="reported-player">{portrait(chosen)}</div>
      ) : (
        <fieldset>
          <legend>{text.whom}</legend>
          {shown.map((player) => (
            <label key={player.id} class="switch">
              <input type="radio" name="player" checked={player === chosen} onChange={() => choose(player.id)} />
              {portrait(player)}
            </label>
          ))}
        </fieldset>
      )}
      {chosen && <Remedies key={chosenId} player={chosen} />}
    </Dialog>
  );
}

function Remedies({ player: { id: playerId, name } }: { readonly player: Reportable }): VNode {
  const attempt = useAttempt();
  const [reported, setReported] = useState<readonly ReportReason[]>([]);
  const hasBlocked = isBlocked(playerId);

  async function report(reason: ReportReason): Promise<void> {
    await requireGuest();
    await apiAsGuest("POST", "/api/reports", { playerId, reason });
    setReported([...reported, reason]);
  }

  return (
    <>
      <h3>{text.report}</h3>
      <p role="status">{reported.length > 0 ? text.reported : text.reportHint}</p>
      {REPORT_REASONS.map((reason) => (
        <button key={reason} type="button" class="button" onClick={() => attempt.run(() => report(reason))}>
          {text.reasons[reason]}
          {reported.includes(reason) && ` · ${text.sent}`}
        </button>
      ))}
      <h3>{text.block}</h3>
      <p role="status">{hasBlocked ? text.blocked(name) : text.blockHint}</p>
      <button
        type="button"
        class={hasBlocked ? "button" : "button button-danger"}
        onClick={() => attempt.run(() => setBlocked(playerId, !hasBlocked))}
      >
        {hasBlocked ? text.unblock : text.block}
      </button>
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </>
  );
}
