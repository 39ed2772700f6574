import type { VNode } from "preact";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import { stopwatch } from "../../text/grammar/formats.ts";
import { text as pageText } from "../../text/index.ts";
import type { Overview } from "./overview.ts";
import { text } from "./text/index.ts";

/** A start that is further off is given by its date. */
const LONGEST_COUNTDOWN_SECONDS = 3600;

/** What the tournament waits for, or how long it still runs. Only the label is read out as it changes. */
export function Clock({ overview: { phase, paused, times } }: { readonly overview: Overview }): VNode {
  const waitMs = phase === "waiting" ? times.startsInMs : times.remainingMs;
  const seconds = useSecondsLeft(waitMs === undefined || paused ? undefined : times.heardAt + waitMs);

  function read(): [label: string, time?: string] {
    if (paused) return [text.clock.paused];
    if (phase !== "waiting") return seconds ? [text.clock.left, stopwatch(seconds)] : [text.clock.overtime];
    if (waitMs === undefined || seconds === undefined) return [text.clock.notStarted];
    if (seconds <= LONGEST_COUNTDOWN_SECONDS) return [text.clock.startsIn, stopwatch(seconds)];
    // To the nearest minute, since the message took some time to come.
    const startsAt = Math.round((Date.now() - performance.now() + times.heardAt + waitMs) / 60_000) * 60_000;
    return [text.clock.startsAt(pageText.date(startsAt))];
  }

  const [label, time] = read();
  return (
    <p class="tournament-clock">
      <span role="status">{label}</span> {time && <strong role="timer">{time}</strong>}
    </p>
  );
}
