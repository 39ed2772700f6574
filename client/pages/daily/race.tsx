import "../../table/screens/index.ts";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DAILY_ROOM, HITS_PER_RUN, MISS_MS, type RunProgress } from "../../../shared/daily.ts";
import { numbaEntry } from "../../games/numba/entry.ts";
import type { ApiError } from "../../net/api.ts";
import { DeviceSession } from "../../net/device-session.ts";
import { IconButton } from "../../parts/icon.tsx";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import type { GameTable } from "../../table/game-table.ts";
import { LiveMatch } from "../../table/screens/live-match.ts";
import { TableShell } from "../../table/screens/table-shell.tsx";
import { text as pageText } from "../../text/index.ts";
import { raceTableOf } from "./race-table.tsx";
import { seconds, text } from "./text.ts";

/** So that the last verdict is seen, and a hand still moving presses nothing on the result. */
const LAST_LOOK_MS = 1500;

export interface RaceEnding {
  /** The day of a run that has been finished. */
  readonly finishedOn?: string | undefined;
  readonly problem?: ApiError | undefined;
}

interface RaceProps {
  readonly numbaTable: GameTable;
  readonly onEnd: (ending: RaceEnding) => void;
}

/** Joins as it mounts, which starts the run or resumes it. */
export function Race({ numbaTable, onEnd }: RaceProps): VNode {
  const gameTable = useMemo(() => raceTableOf(numbaTable), []);
  const session = useMemo(() => new DeviceSession("play"), []);
  const live = useMemo(() => new LiveMatch(session, gameTable), []);
  const progress = useProgress(session, live);
  useLayoutEffect(() => live.follow(), []);
  useEffect(() => {
    // Or a phone call would cost every hit that is left. It may have come while this code was loading.
    if (!document.hidden) void session.beginAt(DAILY_ROOM);
    const stopIfHidden = (): void => {
      if (document.hidden) session.close();
      else onEnd({});
    };
    document.addEventListener("visibilitychange", stopIfHidden);
    return () => {
      document.removeEventListener("visibilitychange", stopIfHidden);
      session.close();
    };
  }, []);

  const isOver = progress?.hits.length === HITS_PER_RUN;
  const problem = session.problem.value;
  useEffect(() => {
    // A drop can finish a run too, by costing its last hit.
    if (problem) onEnd(problem.status === 409 || isOver ? { finishedOn: progress?.date } : { problem });
    const timer = isOver ? setTimeout(() => onEnd({ finishedOn: progress.date }), LAST_LOOK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver, problem]);

  const hit = Math.min((progress?.hits.length ?? 0) + 1, HITS_PER_RUN);
  return (
    <TableShell
      entry={numbaEntry}
      gameTable={gameTable}
      frames={live.frames}
      input={live}
      commentary={live.commentary}
      onPainted={(frame) => live.painted(frame)}
      status={progress ? text.status(hit, HITS_PER_RUN, seconds(progress.totalMs, 1)) : pageText.table.getReady}
      isYourTurn={false}
      people={[]}
      buttons={<IconButton icon="close" label={text.leave} onClick={() => onEnd({})} />}
    >
      <Veil session={session} />
    </TableShell>
  );
}

/** Also tells of each miss, which is no verdict. */
function useProgress(session: DeviceSession, { commentary }: LiveMatch): RunProgress | undefined {
  const [progress, setProgress] = useState<RunProgress>();
  useLayoutEffect(() => {
    let hitsKnown = HITS_PER_RUN;
    return session.listen(({ type, message }) => {
      if (type !== "progress") return;
      const isNewMiss = message.hits.length > hitsKnown && message.hits.at(-1)?.reactionMs === null;
      if (isNewMiss) commentary.tell([{ text: `${text.missed} +${seconds(MISS_MS)}`, news: "bad" }]);
      hitsKnown = message.hits.length;
      setProgress(message);
    });
  }, []);
  return progress;
}

function Veil({ session }: { readonly session: DeviceSession }): VNode | null {
  const [link, table] = [session.link.value, session.table.value];
  const countdown = useSecondsLeft(table?.deadline);
  const waits = {
    joining: pageText.table.getReady,
    reconnecting: pageText.table.reconnecting,
    restarting: pageText.table.restarting,
    "changing-game": undefined,
    connected: table?.pausedFor ? pageText.table.paused[table.pausedFor] : undefined,
  };
  if (!waits[link] && table?.phase !== "starting") return null;
  return (
    <div class="veil">
      {waits[link] ? (
        <div class="card" role="alert">
          <h2>{waits[link]}</h2>
        </div>
      ) : (
        <span key={countdown} class="countdown" role="timer">
          {countdown || ""}
        </span>
      )}
    </div>
  );
}
