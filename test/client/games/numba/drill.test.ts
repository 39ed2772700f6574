import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DrillRun, HITS_PER_DRILL, scoreOf } from "../../../../client/games/numba/drill-run.ts";
import { narrate } from "../../../../client/games/numba/narration.ts";
import { HIT_KINDS, hitMade } from "../../../../shared/games/numba/hit-kinds.ts";
import { sight, topCards } from "../../../../shared/games/numba/view.ts";

// The catalogues ask the browser for its language as they load.
vi.hoisted(() => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", { hidden: false, querySelector: () => null });
  vi.stubGlobal("navigator", { languages: ["en"] });
});
vi.mock("../../../../client/browser/random-hex.ts", () => {
  let deals = 0;
  return { randomHex: () => `${deals++}` };
});

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const TICK_MS = 100;

/** Runs a drill to its end. At each tick, `presses` is asked with the table and how long it has been in view. */
function scoreFor(presses, kind) {
  const run = new DrillRun({ narrate }, kind);
  const stop = run.start();
  let shown = {};
  while (run.hitsSeen < HITS_PER_DRILL) {
    const frame = run.local.frames.value;
    if (frame !== shown.frame) {
      shown = { frame, at: performance.now() };
      run.painted(frame);
    }
    const table = { frame, isHit: sight(frame.view).claim === "right", forMs: performance.now() - shown.at };
    if (presses({ ...table, ...run.tally.value })) run.claim(performance.now());
    vi.advanceTimersByTime(TICK_MS);
  }
  stop();
  return scoreOf(run.tally.value);
}

test.each([
  ["mashes the key", () => true],
  ["presses once at every card", ({ forMs }) => forMs === 200],
  ["takes one hit and lets the rest go", ({ isHit, reactionsMs }) => isHit && reactionsMs.length === 0],
  ["never presses", () => false],
])("a drill does not count for one who %s", (_, presses) => {
  expect(scoreFor(presses)).toBeUndefined();
});

test.each([
  [3, { medianMs: 400, bestMs: 400 }],
  [4, undefined],
])("with %i false claims, an honest drill scores %j", (slips, score) => {
  expect(scoreFor(({ isHit, forMs, falseClaims }) => forMs === 400 && (isHit || falseClaims < slips))).toEqual(score);
});

test.each(HIT_KINDS)("a drill of the kind %s shows ten hits, all of that kind, after differing waits", (kind) => {
  const hits = new Set();
  scoreFor(({ frame, isHit }) => isHit && hits.add(frame), kind);
  const kindIn = ({ earlier, view }) =>
    hitMade(topCards(earlier.at(-1).board), topCards(view.board), view.board.number);
  expect([...hits].map((frame) => kindIn(frame).kind)).toEqual(Array(10).fill(kind));
  const versions = [...hits].map(({ version }) => version);
  expect(new Set(versions.slice(1).map((version, index) => version - versions[index])).size).toBeGreaterThan(2);
});
