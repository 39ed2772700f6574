import "../../table/screens/index.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goTo } from "../../browser/router.ts";
import { storedSignal } from "../../browser/stored-signal.ts";
import { type Figure, Figures } from "../../parts/figures.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { LineChart } from "../../parts/line-chart.tsx";
import type { GameEntry } from "../../table/game-entry.ts";
import { TableShell } from "../../table/screens/table-shell.tsx";
import { text as pageText } from "../../text/index.ts";
import { DrillRun, type DrillTally, HITS_PER_DRILL, MOST_MISTAKES, scoreOf } from "./drill-run.ts";
import { numbaTable } from "./table.ts";
import { text } from "./text/index.ts";

const DRILLS_KEPT = 30;

/** The median reaction of each drill, oldest first. */
const progress = storedSignal<readonly number[]>(
  "drills",
  [],
  (stored) => Array.isArray(stored) && stored.every(Number.isFinite),
);

export function Drill({ entry }: { readonly entry: GameEntry }): VNode {
  const [drillsBegun, setDrillsBegun] = useState(0);
  const run = useMemo(() => new DrillRun(numbaTable), [drillsBegun]);
  useLayoutEffect(() => (drillsBegun > 0 ? run.start() : undefined), [run]);
  const tally = run.tally.value;
  const isDone = run.hitsSeen === HITS_PER_DRILL;
  useLayoutEffect(() => {
    const score = isDone && scoreOf(tally);
    if (score) progress.value = [...progress.value, score.medianMs].slice(-DRILLS_KEPT);
  }, [isDone]);

  return (
    <TableShell
      entry={entry}
      gameTable={numbaTable}
      frames={run.local.frames}
      input={run}
      commentary={run.local.commentary}
      onPainted={(frame) => run.painted(frame)}
      status={drillsBegun === 0 || isDone ? text.drill.title : text.drill.status(run.hitsSeen + 1, HITS_PER_DRILL)}
      isYourTurn={false}
      people={run.local.people}
      buttons={<IconButton icon="close" label={text.drill.leave} onClick={() => goTo("/ranked")} />}
    >
      {(drillsBegun === 0 || isDone) && (
        <DrillCard tally={isDone ? tally : undefined} onStart={() => setDrillsBegun(drillsBegun + 1)} />
      )}
    </TableShell>
  );
}

function DrillCard({
  tally,
  onStart,
}: {
  readonly tally: DrillTally | undefined;
  readonly onStart: () => void;
}): VNode {
  const words = text.drill;
  const mediansMs = progress.value;
  const score = tally && scoreOf(tally);
  const figures: Figure[] | undefined = tally && [
    [words.median, score && pageText.ms(score.medianMs)],
    [words.best, score && pageText.ms(score.bestMs)],
    [words.missed, String(tally.missed)],
    [words.falseClaims, String(tally.falseClaims)],
  ];
  return (
    <div class={tally ? "veil veil-end" : "veil"}>
      <section class="card" aria-label={text.drill.title}>
        <h2>{tally ? words.done : text.drill.title}</h2>
        {figures ? <Figures figures={figures} /> : <p>{words.how}</p>}
        {!score && <p>{(tally ? words.notCounted : words.counts)(MOST_MISTAKES)}</p>}
        {mediansMs.length > 1 && (
          <LineChart values={mediansMs} label={words.progress(mediansMs.length, Math.min(...mediansMs))} />
        )}
        {mediansMs.length > 0 && <small>{words.progress(mediansMs.length, Math.min(...mediansMs))}</small>}
        <button type="button" class="button button-main" onClick={onStart}>
          {tally ? words.again : words.start}
        </button>
      </section>
    </div>
  );
}
