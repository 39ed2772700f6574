import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ACTS_PER_PAGE, type Act, type ActKind } from "../../shared/admin.ts";
import { Panel, PlayerButton, Rows, Time } from "./parts.tsx";
import { useAdminData } from "./requests.ts";

const LABELS: Record<ActKind, string> = {
  rename: "Forced a name",
  "restore-name": "Gave back a name",
  "free-name": "Freed a name",
  unlist: "Unlisted",
  relist: "Listed again",
  ban: "Banned",
  unban: "Lifted a ban",
  "clear-flag": "Cleared a flag",
  "dismiss-reports": "Dismissed reports",
  "forbid-word": "Forbade a word",
  "allow-word": "Allowed a word",
  "remove-word": "Removed a word",
  notice: "Sent a notice",
};

export function actRow({ sequence, kind, playerId, playerName, text, source, madeAt }: Act): VNode {
  return (
    <li key={sequence}>
      <span>
        {LABELS[kind]}
        {text && (
          <>
            : “<bdi>{text}</bdi>”
          </>
        )}
      </span>
      {playerId && playerName && <PlayerButton id={playerId} name={playerName} />}
      <small>
        <Time at={madeAt} />
        {source === "command-line" && ", command line"}
      </small>
    </li>
  );
}

export function ActsPanel(): VNode {
  const [before, setBefore] = useState<number>();
  const { answer, problem } = useAdminData<{ acts: Act[] }>(before ? `/acts?before=${before}` : "/acts");
  const lastOfFullPage = answer?.acts[ACTS_PER_PAGE - 1];
  return (
    <Panel title="Record of acts" problem={problem}>
      <Rows rows={answer?.acts.map(actRow)} empty={before ? "There are none older." : "Nothing has been done yet."} />
      <div class="buttons">
        {before && (
          <button type="button" class="button" onClick={() => setBefore(undefined)}>
            Latest
          </button>
        )}
        {lastOfFullPage && (
          <button type="button" class="button" onClick={() => setBefore(lastOfFullPage.sequence)}>
            Older
          </button>
        )}
      </div>
    </Panel>
  );
}
