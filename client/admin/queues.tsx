// What waits for the host's decision.
import type { VNode } from "preact";
import type { FlaggedPlayer } from "../../shared/admin.ts";
import type { ReportCount, ReportReason } from "../../shared/safety.ts";
import { counted, FLAG_LABELS, Panel, PlayerButton, Rows, Time } from "./parts.tsx";
import { adminApi, useActing, useAdminData } from "./requests.ts";

const REASON_LABELS: Record<ReportReason, string> = {
  name: "their name",
  cheating: "cheating",
  spoiling: "spoiling the game",
};

export function ReportsPanel(): VNode {
  const { answer, problem } = useAdminData<{ reports: ReportCount[] }>("/reports");
  const acting = useActing();
  const reports = answer?.reports;
  const rows = reports
    ?.filter(({ playerId }, index) => reports.findIndex((first) => first.playerId === playerId) === index)
    .map(({ playerId, name }) => (
      <li key={playerId}>
        <PlayerButton id={playerId} name={name} />
        <small>
          {reports
            .filter((report) => report.playerId === playerId)
            .map(({ count, reason }) => `${counted(count, "report")} for ${REASON_LABELS[reason]}`)
            .join(", ")}
        </small>
        <button
          type="button"
          class="button"
          aria-label={`Dismiss the reports of ${name}`}
          onClick={() => acting.run(() => adminApi("DELETE", `/reports/${playerId}`))}
        >
          Dismiss
        </button>
      </li>
    ));
  return (
    <Panel title="Reports" problem={acting.problem || problem}>
      <Rows rows={rows} empty="Nobody is reported." />
    </Panel>
  );
}

export function FlagsPanel(): VNode {
  const { answer, problem } = useAdminData<{ flags: FlaggedPlayer[] }>("/flags");
  const rows = answer?.flags.toReversed().map(({ id, name, flag, flaggedAt }) => (
    <li key={id}>
      <PlayerButton id={id} name={name} />
      <small>
        {FLAG_LABELS[flag]}, <Time at={flaggedAt} />
      </small>
    </li>
  ));
  return (
    <Panel title="Fair-play flags" problem={problem}>
      <Rows rows={rows} empty="Nobody is flagged." />
    </Panel>
  );
}
