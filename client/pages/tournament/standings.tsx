import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Avatar } from "../../parts/avatar.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { text as pageText } from "../../text/index.ts";
import { seating } from "../../text/seating.ts";
import { tournaments } from "../../text/tournaments.ts";
import type { OverviewProps, Row } from "./overview.ts";
import { PlayerDialog } from "./player-dialog.tsx";
import { text } from "./text/index.ts";

export interface StandingsProps extends OverviewProps {
  readonly onWatch: (tableCode: string) => void;
}

/** Who has come, and after the start how they stand. */
export function Standings({ onWatch, ...props }: StandingsProps): VNode {
  const { session, overview } = props;
  const { phase, rows, removed, players, quickest, isInside, isOrganiser } = overview;
  const [opened, setOpened] = useState<Row>();
  const isWaiting = phase === "waiting";
  const title = isWaiting ? text.standings.whoIsHere : text.standings.title;
  // Among strangers, a name can be reported before the start too.
  const mayOpen = isInside && !(isWaiting && overview.private);
  const mayWatch = isOrganiser && phase === "playing";
  return (
    <section class="card" aria-label={title}>
      <div class="card-heading">
        <h2>{title}</h2>
        <span class="standings-count">{tournaments.players(players)}</span>
      </div>
      {quickest && <p>{text.quickest.line(quickest.name, pageText.ms(Math.round(quickest.reactionMs)))}</p>}
      {rows.length === 0 && <p>{text.standings.nobody}</p>}
      {rows.length > 0 && !isWaiting && (
        <small class="standings-unit" data-inset={mayWatch} aria-hidden="true">
          {text.standings.points}
        </small>
      )}
      <ol class="rows standings">
        {rows.map((row) => (
          <li key={row.playerId} aria-current={row.isYou}>
            {mayOpen ? (
              <button type="button" class="standing" aria-haspopup="dialog" onClick={() => setOpened(row)}>
                <RowParts row={row} hasScore={!isWaiting} />
              </button>
            ) : (
              <div class="standing">
                <RowParts row={row} hasScore={!isWaiting} />
              </div>
            )}
            {mayWatch && <WatchButton row={row} onWatch={onWatch} />}
            {isOrganiser && isWaiting && !row.isYou && (
              <IconButton
                icon="close"
                label={pageText.waiting.remove(row.name)}
                onClick={() => session.send("remove", { playerId: row.playerId })}
              />
            )}
          </li>
        ))}
      </ol>
      {rows.length < players && <p>{text.standings.more(players - rows.length)}</p>}
      {mayOpen && !isWaiting && rows.length > 0 && <small>{text.standings.hint}</small>}
      {isOrganiser &&
        removed.map(({ playerId, name }) => (
          <button key={playerId} type="button" class="button" onClick={() => session.send("letBack", { playerId })}>
            {seating.letBack(name)}
          </button>
        ))}
      {opened && (
        <PlayerDialog
          {...props}
          player={rows.find(({ playerId }) => playerId === opened.playerId) ?? opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}

function RowParts({ row, hasScore }: { readonly row: Row; readonly hasScore: boolean }): VNode {
  const { place, face, name, points, wins, matches, status, connected } = row;
  return (
    <>
      {hasScore && <span class="place">{place}</span>}
      <Avatar face={face} />
      <span class="row-words">
        <bdi class="name">{name}</bdi>
        {hasScore && <small>{text.standings.record(wins, matches)}</small>}
      </span>
      {connected === false && <span class="tag tag-warning">{pageText.seat.away}</span>}
      {connected && status === "resting" && <span class="tag">{text.standings.resting}</span>}
      {hasScore && (
        <span class="rating">
          <strong aria-hidden="true">{points}</strong>
          <span class="unseen">{tournaments.points(points)}</span>
        </span>
      )}
    </>
  );
}

function WatchButton({
  row: { name, table },
  onWatch,
}: Pick<StandingsProps, "onWatch"> & { readonly row: Row }): VNode {
  // The gap keeps the points in one column.
  if (!table) return <span class="standing-gap" />;
  return <IconButton icon="eye" label={text.organiser.watch(name)} onClick={() => onWatch(table)} />;
}
