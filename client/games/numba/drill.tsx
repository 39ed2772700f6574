import "../../table/screens.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { median } from "../../../shared/lists.ts";
import { type Figure, Figures } from "../../parts/figures.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { LineChart } from "../../parts/line-chart.tsx";
import { remembered } from "../../remembered.ts";
import { goTo } from "../../router.ts";
import { TableShell } from "../../table/table-shell.tsx";
import { text as pageText } from "../../text/text.ts";
import { DrillRun, type DrillTally, HITS_PER_DRILL } from "./drill-run.ts";
import { numbaEntry } from "./entry.ts";
import { numbaTable } from "./table.ts";
import { text } from "./text.ts";

const DRILLS_KEPT = 30;

/** The median reaction of each drill, oldest first. */
const progress = remembered<readonly number[]>(
  "drills",
  [],
  (stored) => Array.isArray(stored) && stored.every(Number.isFinite),
);

export function Drill(): VNode {
  const [round, setRound] = useState(0);
  const run = useMemo(() => new DrillRun(numbaTable), [round]);
  useLayoutEffect(() => (round > 0 ? run.start() : undefined), [run]);
  const tally = run.tally.value;
  const isDone = run.hitsSeen === HITS_PER_DRILL;
  useLayoutEffect(() => {
    if (isDone && tally.reactionsMs.length > 0)
      progress.value = [...progress.value, median(tally.reactionsMs)].slice(-DRILLS_KEPT);
  }, [isDone]);

  return (
    <TableShell
      entry={numbaEntry}
      game={numbaTable}
      frames={run.local.frames}
      input={run}
      commentary={run.local.commentary}
      onPainted={(frame) => run.painted(frame)}
      status={round === 0 || isDone ? pageText.drill.title : text.drill.status(run.hitsSeen + 1, HITS_PER_DRILL)}
      isYourTurn={false}
      people={run.local.people}
      buttons={<IconButton icon="close" label={text.drill.leave} onClick={() => goTo("/ranked")} />}
    >
      {(round === 0 || isDone) && <DrillCard tally={isDone ? tally : undefined} onStart={() => setRound(round + 1)} />}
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
  const medians = progress.value;
  const reactions = tally?.reactionsMs ?? [];
  const figures: Figure[] | undefined = tally && [
    [words.median, reactions.length > 0 ? pageText.ms(median(reactions)) : undefined],
    [words.best, reactions.length > 0 ? pageText.ms(Math.min(...reactions)) : undefined],
    [words.missed, String(tally.missed)],
    [words.falseClaims, String(tally.falseClaims)],
  ];
  return (
    <div class={tally ? "veil veil-end" : "veil"}>
      <section class="card" aria-label={pageText.drill.title}>
        <h2>{tally ? words.done : pageText.drill.title}</h2>
        {figures ? <Figures figures={figures} /> : <p>{words.how}</p>}
        {medians.length > 1 && (
          <LineChart values={medians} label={words.progress(medians.length, Math.min(...medians))} />
        )}
        {medians.length > 0 && <small>{words.progress(medians.length, Math.min(...medians))}</small>}
        <button type="button" class="button button-main" onClick={onStart}>
          {tally ? words.again : words.start}
        </button>
      </section>
    </div>
  );
}
