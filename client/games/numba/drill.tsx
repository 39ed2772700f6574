import "../../table/screens/index.ts";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { HIT_KINDS, type HitKind } from "../../../shared/games/numba/hit-kinds.ts";
import { at } from "../../../shared/lists.ts";
import { drillMedians, storedMedians } from "../../browser/preferences.ts";
import { currentLink, drillPath, goTo } from "../../browser/router.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { Choice } from "../../parts/choice.tsx";
import { type Figure, Figures } from "../../parts/figures.tsx";
import { IconButton } from "../../parts/icon.tsx";
import { LineChart } from "../../parts/line-chart.tsx";
import type { GameEntry } from "../../table/game-entry.ts";
import { TableShell } from "../../table/screens/table-shell.tsx";
import { text as pageText } from "../../text/index.ts";
import { DrillRun, type DrillTally, HITS_PER_DRILL, MOST_MISTAKES, scoreOf } from "./drill-run.ts";
import { numbaTable } from "./table.ts";
import { text } from "./text/index.ts";
import { reviewText } from "./text/review.ts";

const DRILLS_KEPT = 30;

const CHOICES = ["all", ...HIT_KINDS] as const;

/** Times on one kind of hit do not compare with those on another. */
const PROGRESS = CHOICES.map((choice) => (choice === "all" ? drillMedians : storedMedians(`drills.${choice}`)));

function progressOn(kind: HitKind | undefined): Signal<readonly number[]> {
  return at(PROGRESS, CHOICES.indexOf(kind ?? "all"));
}

export function Drill({ entry }: { readonly entry: GameEntry }): VNode {
  const { kind } = currentLink.value;
  const progress = progressOn(kind);
  const [begun, setBegun] = useState<DrillRun>();
  const waiting = useMemo(() => new DrillRun(numbaTable, kind), [kind]);
  const run = begun && begun.kind === kind ? begun : waiting;
  const isWaiting = run === waiting;
  useLayoutEffect(() => setBegun(undefined), [kind]);
  useLayoutEffect(() => (isWaiting ? undefined : run.start()), [run]);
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
      status={isWaiting || isDone ? text.drill.title : text.drill.status(run.hitsSeen + 1, HITS_PER_DRILL)}
      isYourTurn={false}
      people={run.local.people}
      buttons={
        <IconButton
          icon="close"
          label={text.drill.leave}
          onClick={() => goTo(hidesStrangers.value ? "/" : "/ranked")}
        />
      }
    >
      {(isWaiting || isDone) && (
        <DrillCard
          kind={kind}
          tally={isDone ? tally : undefined}
          onStart={() => setBegun(new DrillRun(numbaTable, kind))}
        />
      )}
    </TableShell>
  );
}

function DrillCard({
  kind,
  tally,
  onStart,
}: {
  readonly kind: HitKind | undefined;
  readonly tally: DrillTally | undefined;
  readonly onStart: () => void;
}): VNode {
  const words = text.drill;
  const mediansMs = progressOn(kind).value;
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
        <Choice<HitKind | "all">
          label={reviewText.drill.label}
          value={kind ?? "all"}
          choices={CHOICES}
          nameOf={(choice) => (choice === "all" ? reviewText.drill.all : reviewText.kinds[choice])}
          onChange={(choice) => goTo(drillPath(choice === "all" ? undefined : choice), "replaceState")}
        />
        <button type="button" class="button button-main" onClick={onStart}>
          {tally ? words.again : words.start}
        </button>
      </section>
    </div>
  );
}
