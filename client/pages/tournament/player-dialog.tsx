import type { VNode } from "preact";
import type { TournamentMatch } from "../../../shared/tournament.ts";
import { underBase } from "../../browser/site.ts";
import { apiAsGuest } from "../../net/guest-sync.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { LoadProblem } from "../../parts/load-problem.tsx";
import { ReportButton } from "../../parts/safety/report-button.tsx";
import { usePolled } from "../../parts/use-loaded.ts";
import { text as pageText } from "../../text/index.ts";
import { tournaments } from "../../text/tournaments.ts";
import type { OverviewProps, Row } from "./overview.ts";
import { apiPathOf } from "./session.ts";
import { text } from "./text/index.ts";

/** Only to mend a failure. A new result asks at once. */
const ASK_EVERY_MS = 30_000;

export interface PlayerDialogProps extends OverviewProps {
  readonly player: Row;
  readonly onClose: () => void;
}

/** One player's matches, each with its replay. */
export function PlayerDialog({ session, overview, player, onClose }: PlayerDialogProps): VNode {
  const { playerId, name } = player;
  const path = `${apiPathOf(overview.code)}/players/${playerId}/matches`;
  const polled = usePolled(() => apiAsGuest<{ matches: TournamentMatch[] }>("GET", path), ASK_EVERY_MS, player.matches);
  const matches = polled.answer?.matches;

  function remove(): void {
    session.send("remove", { playerId });
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <LoadProblem of={polled} />
      {!matches && !polled.problem && <p>{pageText.loading}</p>}
      {matches?.length === 0 && <p>{pageText.profile.noMatches}</p>}
      <ol class="rows">
        {matches?.map(({ matchId, place, points, rivals }) => (
          <li key={matchId}>
            {/* In a tab of its own, so that the player stays in the tournament. */}
            <a href={underBase(`/m/${matchId}`)} target="_blank" rel="noopener">
              <span class="row-words">
                {pageText.profile.result(place === 1, rivals.map(overview.nameOf))}
                <small>{pageText.end.replay}</small>
              </span>
              <span class="rating">{tournaments.points(points)}</span>
            </a>
          </li>
        ))}
      </ol>
      {!overview.private && !player.isYou && (
        <ReportButton players={[{ id: playerId, name: player.ownName, face: player.face, isKnown: false }]} />
      )}
      {overview.isOrganiser && overview.phase !== "over" && !player.isYou && (
        <button type="button" class="button button-danger" onClick={remove}>
          {pageText.waiting.remove(name)}
          <small>{text.organiser.removeHint}</small>
        </button>
      )}
    </Dialog>
  );
}
