// A tournament's tables, shown within its own page.
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { DeviceSession } from "../../net/device-session.ts";
import { sessionFor } from "../../net/navigation.ts";
import { LoadFailed, NoticePage } from "../../parts/notice-page.tsx";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { TournamentNews } from "../../table/screens/tournament-news.ts";
import type { LoadedTable } from "../../table/screens/use-game-table.ts";
import { WayOut } from "../../table/screens/way-out.ts";
import { text as pageText } from "../../text/index.ts";
import { tournaments } from "../../text/tournaments.ts";
import type { Entrant } from "./entrant.ts";
import type { Overview } from "./overview.ts";
import { OwnFigures } from "./own-card.tsx";
import { text } from "./text/index.ts";

interface AtTableProps {
  readonly overview: Overview;
  readonly loaded: LoadedTable | "failed" | undefined;
}

interface TableProps extends AtTableProps {
  readonly table: DeviceSession;
  readonly onLeave: () => void;
}

function Table({ table, overview: { entry }, loaded, onLeave }: TableProps): VNode {
  const phase = table.table.value?.phase;
  if (loaded === "failed") return <LoadFailed />;
  if (phase === "waiting") return <NoticePage title={tournaments.sittingDown} />;
  if (!phase || !loaded)
    return <NoticePage title={table.link.value === "joining" ? pageText.joining.finding : pageText.loading} />;
  return (
    <WayOut.Provider value={onLeave}>
      <loaded.screens.LiveTable session={table} entry={entry} gameTable={loaded.gameTable} />
    </WayOut.Provider>
  );
}

export function OwnTable({ entrant, ...props }: Omit<TableProps, "onLeave"> & { readonly entrant: Entrant }): VNode {
  return (
    <TournamentNews.Provider value={<Breather entrant={entrant} overview={props.overview} table={props.table} />}>
      <Table {...props} onLeave={() => entrant.getUp()} />
    </TournamentNews.Provider>
  );
}

interface BreatherProps extends Pick<TableProps, "overview" | "table"> {
  readonly entrant: Entrant;
}

/** On the end card: where the match has put the player, and what comes next. */
function Breather({ entrant, overview, table }: BreatherProps): VNode {
  const seconds = useSecondsLeft(entrant.breatherEndsAt.value) ?? 0;
  const { me, phase, times, rows, players } = overview;
  const isCounted = phase === "over" || me?.last?.matchId === table.table.value?.matchId;
  const playsOn = phase === "playing" && times.remainingMs > 0 && me?.status !== "resting";

  function rest(): void {
    entrant.rest();
    entrant.getUp();
  }

  return (
    <>
      <div role="status">
        <OwnFigures standing={isCounted ? (me ?? rows.find(({ isYou }) => isYou)) : undefined} players={players} />
      </div>
      <p class="end-note" role="timer">
        {playsOn ? text.own.nextIn(seconds) : text.own.standingsIn(seconds)}
      </p>
      {playsOn && (
        <button type="button" class="button" onClick={rest}>
          {text.own.rest}
        </button>
      )}
    </>
  );
}

export function WatchedTable({ code, ...props }: Omit<TableProps, "table"> & { readonly code: string }): VNode {
  const table = useMemo(() => sessionFor(code, true), [code]);
  useEffect(() => () => table.leave(), [table]);
  const isClosed = table.problem.value !== undefined;
  useEffect(() => {
    if (isClosed) props.onLeave();
  }, [isClosed]);
  return <Table {...props} table={table} />;
}
