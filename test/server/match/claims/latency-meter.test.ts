import { describe, expect, test } from "vitest";
import { qualityOf } from "../../../../server/hosting/connection.ts";
import { ProxyWatch } from "../../../../server/hosting/proxy-watch.ts";
import { LatencyMeter } from "../../../../server/match/claims/latency-meter.ts";
import { creditedMs, MAX_DRAWING_MS, slackMs } from "../../../../server/match/claims/link.ts";
import { copies, range } from "../../../../shared/lists.ts";

function measured(roundTrips, maxDrawingMs) {
  const meter = new LatencyMeter(maxDrawingMs);
  for (const [index, roundTripMs] of roundTrips.entries()) {
    meter.pinged(index, index * 1000);
    meter.ponged(index, index * 1000 + roundTripMs);
  }
  return meter;
}

test.each([
  ["a steady link gets its round trip and 50 ms", copies(16, 120), 170, 120],
  ["one slow pong in sixteen is ignored", [...copies(15, 20), 900], 70, 20],
  ["two are not", [...copies(14, 20), 200, 200], 250, 20],
  [
    "two slow pongs count while they are among the last sixteen",
    [...copies(8, 20), 90, 90, ...copies(14, 20)],
    140,
    20,
  ],
  ["and no longer", [...copies(8, 20), 90, 90, ...copies(15, 20)], 70, 20],
  ["three quick pongs after slow ones may be chance", [...copies(10, 120), ...copies(3, 20)], 170, 120],
  ["four show that the link has cleared", [...copies(10, 120), ...copies(4, 20)], 70, 20],
  ["if it has not, one slow pong brings the allowance back", [...copies(10, 120), ...copies(4, 20), 120], 170, 20],
  ["a quiet spell does not clear a link that has spikes", [20, 150, 20, 20, 150, 20, ...copies(8, 18)], 200, 18],
  ["a faked bad connection is given no more than 400 ms", copies(16, 900), 400, 400],
])("%s", (_title, roundTrips, allowanceMs, medianRoundTripMs) => {
  expect(measured(roundTrips).link).toMatchObject({ allowanceMs, medianRoundTripMs });
});

test("what the cap takes off is kept, for judging reports", () => {
  expect([350, 500].map((ms) => measured([ms]).link.unexcusedMs)).toEqual([0, 150]);
});

test("a pong without one of our nonces, or a repeated one, measures nothing", () => {
  const meter = measured([10]);
  meter.ponged(12345, 300);
  meter.ponged(0, 300);
  expect(meter.link.allowanceMs).toBe(60);
});

test("a pong is owed until the last ping is answered, which stands for those before it", () => {
  const meter = new LatencyMeter();
  for (const nonce of [1, 2, 3]) meter.pinged(nonce, 0);
  meter.ponged(1, 10);
  expect(meter.isOwedPong).toBe(true);
  meter.ponged(3, 10);
  expect(meter.isOwedPong).toBe(false);
});

test.each([
  [[125], "steady"],
  [[75], "steady"],
  [[74], "quicker"],
  [[126], "slower"],
  [[200, 200, 200], "steady"],
  [[20, 20, 20, 20, 300], "slower"],
  [[20, 20, 20, 20, 300, 20], "quicker"],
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

describe("a slow device", () => {
  function linkAfter(paintTripsMs, { play = "casual", roundTripMs = 60 } = {}) {
    const meter = measured(copies(16, roundTripMs), MAX_DRAWING_MS[play]);
    for (const tripMs of paintTripsMs) meter.painted(tripMs);
    return meter.link;
  }

  test.each([
    ["casual", 149, 149],
    ["casual", 151, 150],
    ["competitive", 29, 29],
    ["competitive", 31, 30],
    ["casual", -20, 0],
  ])("in %s play, which needs %i ms to draw, is allowed %i more", (play, drawingMs, allowedMs) => {
    expect(linkAfter([60 + drawingMs], { play }).allowanceMs).toBe(110 + allowedMs);
  });

  test("is allowed no more than 400 ms with its link", () => {
    expect([349, 351].map((ms) => linkAfter([ms], { roundTripMs: 300 }).allowanceMs)).toEqual([399, 400]);
  });

  test("is allowed the time of its last hit, or its usual time if that is longer", () => {
    expect(linkAfter([70, 70, 180]).drawingMs).toBe(120);
    expect(linkAfter([70, 180, 70]).drawingMs).toBe(10);
    expect(linkAfter([180, 180, 70]).drawingMs).toBe(120);
  });

  test("is not shown as a poor link", () => {
    expect(qualityOf(linkAfter([1000]))).toBe("good");
  });

  test.each([100, 700, 3000])("that needs %i ms reports with the whole margin to spare, past any cap", (drawingMs) => {
    const link = linkAfter([60 + drawingMs], { play: "competitive" });
    expect(slackMs(60 + drawingMs + 500, 500, link)).toBe(50);
  });
});

describe("a proxy that answers pings itself", () => {
  function joined(pongMs, joinTripMs) {
    const meter = measured(copies(10, pongMs));
    meter.joined(joinTripMs);
    return meter;
  }

  test.each([
    [5, 35, "proxy"],
    [5, 34, "unknown"],
    [6, 300, "client"],
  ])("with pongs in %i ms and a join in %i, the answerer is %s", (pongMs, joinTripMs, answerer) => {
    expect(joined(pongMs, joinTripMs).answerer).toBe(answerer);
  });

  test("is not seen in a busy client next door, whose first pong is as late as its join", () => {
    const meter = measured([80, ...copies(9, 1)]);
    meter.joined(85);
    expect(meter.answerer).toBe("unknown");
  });

  test("leaves an honest report its margin up to 400 ms away, and no further", () => {
    const slackAt = (tripMs) => slackMs(tripMs + 500, 500, joined(1, tripMs).link);
    expect([40, 400, 401].map(slackAt)).toEqual([50, 50, 49]);
  });

  test("earns nothing for whoever feigns it, and excuses nothing from afar", () => {
    expect(joined(1, 10_000).link.allowanceMs).toBe(51);
    expect(joined(6, 10_000).link).toEqual(measured([6]).link);
  });

  test("is logged for the fifth player through one peer, unless a pong has come from afar meanwhile, and only once", () => {
    const warnings = [];
    const watch = new ProxyWatch({ warn: (warning) => warnings.push(warning) });
    const pass = (count, peerOf = () => "proxy") => {
      for (const player of range(count)) watch.note("proxy", peerOf(player), `${player}`);
    };
    pass(30, (player) => `slow phone ${player}`);
    pass(4);
    pass(4);
    watch.note("client", "proxy", "far");
    watch.note("proxy", "proxy", "fifth");
    pass(3);
    expect(warnings).toHaveLength(0);
    pass(4);
    expect(warnings).toHaveLength(1);
    pass(30);
    expect(warnings).toHaveLength(1);
  });
});
