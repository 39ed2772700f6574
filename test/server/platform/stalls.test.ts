import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Arbiter } from "../../../server/match/claims/arbiter.ts";
import { BEAT_MS, stalls } from "../../../server/platform/stalls.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

/** Added to the clock without any timer running, as when the process is frozen. */
let frozenMs = 0;

function startOnFakeClock() {
  const fakeNow = performance.now.bind(performance);
  frozenMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => fakeNow() + frozenMs);
  stalls.start();
}

async function freeze(durationMs) {
  frozenMs += durationMs;
  vi.advanceTimersByTime(BEAT_MS);
  await new Promise(setImmediate);
}

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => {
  stalls.stop();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a heartbeat that is 20 ms late is no stall, and one that is 21 ms late is", async () => {
  startOnFakeClock();
  await freeze(20);
  expect(stalls.since(0)).toBe(0);
  await freeze(21);
  expect(stalls.since(0)).toBe(21);
});

test("a stall excuses a patch or a claim that it held up, but not one that it only lay between", async () => {
  startOnFakeClock();
  const longBefore = performance.now();
  vi.advanceTimersByTime(10 * BEAT_MS);
  const justBefore = performance.now();
  await freeze(500);
  expect([stalls.heldUpSending(justBefore), stalls.heldUpReading(longBefore)]).toEqual([520, 520]);
  vi.advanceTimersByTime(2 * BEAT_MS);
  expect([stalls.heldUpSending(longBefore), stalls.heldUpReading(longBefore)]).toEqual([0, 0]);
  expect(stalls.since(longBefore)).toBe(500);
});

test("a duellist's time away does not run during a stall", async () => {
  const sim = await simulatedTable(numba, { kind: "ranked" });
  await sim.wait(3000);
  await sim.drop(1);
  startOnFakeClock();
  await freeze(60_000);
  await sim.change(() => {});
  await sim.wait(5000);
  await sim.join(1);
  expect([sim.table.phase, sim.table.mode.graceMsOf(1)]).toEqual(["starting", 25_000 - BEAT_MS]);
});

test("a hit that was covered just before a long stall is still won by a press that came first", async () => {
  startOnFakeClock();
  const arbiter = new Arbiter(() => 0, stalls);
  const show = (version, claim) =>
    arbiter.show(version, [{ key: `${version}`, claim, suddenDeath: false }], performance.now());
  arbiter.open(1, [{ key: "hit", claim: "right", suddenDeath: false }], performance.now(), true);
  vi.advanceTimersByTime(500);
  show(2, "false");
  await freeze(3500);
  show(3, "false");
  const link = { allowanceMs: 100, medianRoundTripMs: 50 };
  expect(arbiter.receive({ seat: 0, version: 1, reactionMs: 470 }, link, performance.now())).toBeUndefined();
  expect(arbiter.settle(performance.now())).toMatchObject([{ outcome: "won", reactionMs: 470 }]);
});
