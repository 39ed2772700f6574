import { expect, test } from "vitest";
import { LatencyMeter } from "../../../../server/match/claims/latency-meter.ts";
import { creditedMs } from "../../../../server/match/claims/link.ts";
import { copies } from "../../../../shared/lists.ts";

function measured(roundTrips) {
  const meter = new LatencyMeter();
  for (const [index, roundTripMs] of roundTrips.entries()) {
    meter.pinged(`${index}`, index * 1000);
    meter.ponged(`${index}`, index * 1000 + roundTripMs);
  }
  return meter;
}

test.each([
  ["a steady link gets its round trip and 50 ms", copies(16, 120), 170, 120],
  ["one slow pong in sixteen is ignored", [...copies(15, 20), 900], 70, 20],
  ["two are not", [...copies(14, 20), 200, 200], 250, 20],
  ["only the last sixteen count", [...copies(16, 300), ...copies(16, 10)], 60, 10],
  ["a faked bad connection is given no more than 400 ms", copies(16, 900), 400, 400],
])("%s", (_title, roundTrips, allowanceMs, medianRoundTripMs) => {
  expect(measured(roundTrips).link).toMatchObject({ allowanceMs, medianRoundTripMs });
});

test("what the cap takes off is kept, for judging reports", () => {
  expect([350, 500].map((ms) => measured([ms]).link.unexcusedMs)).toEqual([0, 150]);
});

test("a pong without one of our nonces, or a repeated one, measures nothing", () => {
  const meter = measured([10]);
  meter.ponged("made up", 300);
  meter.ponged("0", 300);
  expect(meter.link.allowanceMs).toBe(60);
});

test("a pong is owed until the last ping is answered, which stands for those before it", () => {
  const meter = new LatencyMeter();
  for (const nonce of ["a", "b", "c"]) meter.pinged(nonce, 0);
  meter.ponged("a", 10);
  expect(meter.isOwedPong).toBe(true);
  meter.ponged("c", 10);
  expect(meter.isOwedPong).toBe(false);
});

test.each([
  [[125], "steady"],
  [[75], "steady"],
  [[74], "quicker"],
  [[126], "slower"],
  [[200, 200], "steady"],
])("after round trips of 100 ms, %j make a link %s", (roundTripsMs, trend) => {
  expect(measured([...copies(15, 100), ...roundTripsMs]).trend).toBe(trend);
});

test.each([
  ["an honest figure is believed", 600, 480, 480],
  ["one that is too good is raised to the edge of the allowance", 600, 0, 430],
  ["one that is longer than the time that passed is lowered to it", 600, 9000, 600],
  ["without a figure, the median round trip is taken off", 600, undefined, 480],
  ["it is never below 0", 50, undefined, 0],
])("credited time: %s", (_title, elapsedMs, reportedMs, expected) => {
  expect(creditedMs(elapsedMs, reportedMs, { allowanceMs: 170, medianRoundTripMs: 120 })).toBe(expected);
});
