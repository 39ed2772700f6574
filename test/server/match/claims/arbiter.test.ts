import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Arbiter } from "../../../../server/match/claims/arbiter.ts";

const HIT = { key: "hit", claim: "right", suddenDeath: false };
const MISS = { key: "miss", claim: "false", suddenDeath: false };
const EMPTY = { key: "empty", claim: "free", suddenDeath: false };

/**
 * An arbiter with a clock of its own, and one seat for each round trip; null is a bot. Version 1 is shown at time 0.
 * Like a table, it shows a new version after each verdict that counts: an empty one after a win.
 */
function table(roundTrips, first, lot = (seat) => seat, delaysMs = []) {
  const arbiter = new Arbiter(lot, undefined, () => delaysMs);
  const links = roundTrips.map((ms) => ({
    allowanceMs: ms === null ? 0 : Math.min(400, ms + 50),
    medianRoundTripMs: ms ?? 0,
  }));
  const rivals = links.flatMap(({ allowanceMs }, seat) => (roundTrips[seat] === null ? [] : [{ seat, allowanceMs }]));
  const forAll = (sight) => (Array.isArray(sight) ? sight : links.map(() => sight));
  const verdicts = [];
  let [time, version, sight] = [0, 1, first];
  arbiter.open(version, forAll(sight), time, true);

  function runUntil(until) {
    while (arbiter.isWaiting && arbiter.settlesAt(rivals) <= until) {
      time = Math.max(time, arbiter.settlesAt(rivals));
      const claims = arbiter.settle(time);
      verdicts.push({ at: time, claims });
      if (claims[0].outcome === "won") sight = EMPTY;
      if (claims[0].outcome !== "late") arbiter.show(++version, forAll(sight), time);
    }
    time = until;
  }

  return {
    arbiter,
    verdicts,
    show(at, next) {
      runUntil(at);
      sight = next;
      arbiter.show(++version, forAll(sight), at);
    },
    /** A claim that reaches the server at this time. Returns the refusal's code, if any. */
    arrives(at, seat, reactionMs, named = 1) {
      runUntil(at);
      return arbiter.receive({ seat, version: named, reactionMs }, links[seat], at)?.code;
    },
    /** Every claim, once all are settled, as "seat outcome reactionMs". */
    results() {
      runUntil(time + 5000);
      return verdicts.flatMap(({ claims }) =>
        claims.map(({ seat, outcome, reactionMs }) => `${seat} ${outcome} ${reactionMs}`),
      );
    },
  };
}

describe("order", () => {
  test("the quicker player wins although their claim arrives later", () => {
    const t = table([10, 250], HIT);
    t.arrives(457, 0, 447);
    t.arrives(662, 1, 412);
    expect(t.results()).toEqual(["1 won 412", "0 late 447"]);
    expect(t.verdicts[0].claims[1].behindMs).toBe(35);
  });

  test("whatever the links and reactions, the quickest wins, and nobody waits more than 400 ms", () => {
    const player = fc.record({
      roundTrip: fc.integer({ min: 0, max: 350 }),
      reaction: fc.integer({ min: 150, max: 800 }),
    });
    const players = fc.uniqueArray(player, { minLength: 2, maxLength: 5, selector: ({ reaction }) => reaction });
    const property = fc.property(players, (seats) => {
      const t = table(
        seats.map(({ roundTrip }) => roundTrip),
        HIT,
      );
      const claims = seats.map(({ roundTrip, reaction }, seat) => ({ seat, reaction, at: roundTrip + reaction }));
      for (const { at, seat, reaction } of claims.toSorted((a, b) => a.at - b.at)) t.arrives(at, seat, reaction);
      const [quickest, ...others] = claims.toSorted((a, b) => a.reaction - b.reaction);
      const [winner, ...late] = t.results();
      expect(winner).toBe(`${quickest.seat} won ${quickest.reaction}`);
      expect(late.sort()).toEqual(others.map(({ seat, reaction }) => `${seat} late ${reaction}`).sort());
      expect(t.verdicts[0].at - quickest.at).toBeLessThanOrEqual(400);
    });
    fc.assert(property, { seed: 2567, numRuns: 3000 });
  });

  test.each([0, 1])("an exact tie goes by lot, not by arrival or seat: seat %i draws it", (lucky) => {
    const t = table([10, 50], HIT, (seat) => (seat === lucky ? 0 : 1));
    t.arrives(410, 0, 400);
    t.arrives(450, 1, 400);
    expect(t.results()[0]).toBe(`${lucky} won 400`);
  });

  test("reporting 0 gains only the allowance's margin", () => {
    const t = table([100, 100], HIT);
    t.arrives(540, 1, 440);
    t.arrives(600, 0, 0);
    expect(t.results()).toEqual(["1 won 440", "0 late 450"]);
  });
});

describe("the wait", () => {
  test.each([
    ["at once against bots", [10, null, null], 410],
    ["in about 50 ms on one Wi-Fi", [10, 10], 460],
    ["when the farthest rival's claim would have come", [10, 50, 250], 700],
    ["at most 400 ms after the press", [10, 2000], 800],
  ])("a claim settles %s", (_title, roundTrips, settledAt) => {
    const t = table(roundTrips, HIT);
    t.arrives(410, 0, 400);
    t.results();
    expect(t.verdicts[0].at).toBe(settledAt);
  });

  test("nobody is waited for who has already claimed", () => {
    const t = table([10, 250], HIT);
    t.arrives(410, 0, 400);
    t.arrives(660, 1, 410);
    t.results();
    expect(t.verdicts[0].at).toBe(660);
  });
});

describe("late claims", () => {
  test.each([50, 100, 200, 300, 400, 500])("a press %i ms after the winner's costs nothing", (behindMs) => {
    for (const roundTrip of [0, 10, 120, 250, 350]) {
      // The runner-up's page may or may not have shown the verdict by then.
      for (const named of behindMs > roundTrip + 50 ? [1, 2] : [1]) {
        const t = table([10, roundTrip], HIT);
        t.arrives(410, 0, 400);
        expect(
          t.arrives(400 + behindMs + roundTrip, 1, named === 1 ? 400 + behindMs : undefined, named),
        ).toBeUndefined();
        expect(t.results()).toEqual(["0 won 400", `1 late ${400 + behindMs}`]);
      }
    }
  });

  test("a claim on a table with no face-up card is free", () => {
    const t = table([10, 10], EMPTY);
    t.arrives(5010, 0, 5000);
    expect(t.results()).toEqual(["0 late 5000"]);
  });

  test("a claim on cards that were won is late even while that verdict is still being saved", () => {
    const { arbiter, arrives } = table([10, null], HIT);
    arrives(410, 0, 400);
    arbiter.settle(410);
    arbiter.receive({ seat: 1, version: 1 }, { allowanceMs: 0, medianRoundTripMs: 0 }, 3000);
    expect(arbiter.settle(3000)).toMatchObject([{ seat: 1, outcome: "late" }]);
  });

  test("once the match is over, claims that were waiting are late, and after a second they are stale", () => {
    const t = table([10, 250, 10], HIT);
    t.arrives(410, 0, 400);
    t.arbiter.close(420, true);
    expect(t.arrives(1500, 2, 1490)).toBe("stale");
    expect(t.results()).toEqual(["0 late 400"]);
  });

  test("a claim just after a match that ended without one is late, but behind nobody", () => {
    const t = table([10, 10], MISS);
    t.arbiter.close(20_000, false);
    t.arrives(20_100, 0, 20_090);
    expect(t.results()).toEqual(["0 late 20090"]);
    expect(t.verdicts[0].claims[0]).not.toHaveProperty("behindMs");
  });

  test("the claim of a seat that went out while it waited is late", () => {
    const t = table([10, 250], HIT);
    t.arrives(410, 0, 400);
    t.arbiter.withdraw(0);
    expect(t.results()).toEqual(["0 late 400"]);
  });
});

describe("false claims", () => {
  test("one ahead of the first right claim pays, and one behind it is free", () => {
    const t = table([10, 10, 10], [MISS, HIT, MISS]);
    t.arrives(400, 0, 390);
    t.arrives(410, 1, 400);
    t.arrives(420, 2, 410);
    expect(t.results()).toEqual(["0 false 390", "1 won 400", "2 late 410"]);
  });

  test("an early false claim by a third player does not cut off a far player's right one", () => {
    const t = table([10, 250, 10], MISS);
    t.show(1000, HIT);
    t.arrives(1005, 2, 995, 1);
    t.arrives(1460, 0, 450, 2);
    t.arrives(1650, 1, 400, 2);
    expect(t.results()).toEqual(["2 false 995", "1 won 400", "0 late 450"]);
  });

  test("a rival's penalty does not shorten anyone's reaction", () => {
    const t = table([10, 10, 10], [HIT, HIT, MISS]);
    t.arrives(210, 2, 200);
    // Seat 0 names the version of the penalty, and counts from it as a cheat would.
    t.arrives(610, 1, 600, 1);
    t.arrives(700, 0, 430, 2);
    expect(t.results()).toEqual(["2 false 200", "1 won 600", "0 late 640"]);
  });

  test("a seat's claims are then ignored for a second, so a double tap costs once", () => {
    const t = table([10, null], MISS);
    t.arrives(410, 0, 400);
    expect([t.arrives(430, 0, 420), t.arrives(1400, 0, 1390, 2), t.arrives(1420, 0, 1410, 2)]).toEqual([
      "too-fast",
      "too-fast",
      undefined,
    ]);
    expect(t.results()).toEqual(["0 false 400", "0 false 1410"]);
  });

  test("one touch that fires twice is one claim", () => {
    const t = table([10, 250], HIT);
    t.arrives(410, 0, 400);
    expect(t.arrives(412, 0, 402)).toBe("too-fast");
    expect(t.results()).toEqual(["0 won 400"]);
  });
});

describe("the showing that the player saw", () => {
  test("a claim still wins if the next flip covered the hit while it was on its way", () => {
    const t = table([250, 10], HIT);
    t.show(700, MISS);
    t.arrives(850, 0, 600, 1);
    expect(t.results()).toEqual(["0 won 600"]);
  });

  test("a false claim stays false if the next flip made a hit while it was on its way", () => {
    const t = table([250, 10], MISS);
    t.show(700, HIT);
    t.arrives(850, 0, 600, 1);
    expect(t.results()).toEqual(["0 false 600"]);
  });

  test.each([
    [300, "0 won 1000"],
    [301, "0 false 301"],
  ])("a press %i ms after a new card covered a hit: %s", (reactionMs, result) => {
    const t = table([10, 10], HIT);
    t.show(700, MISS);
    t.arrives(710 + reactionMs, 0, reactionMs, 2);
    expect(t.results()).toEqual([result]);
  });

  test.each([
    [360, undefined],
    [361, "stale"],
  ])("a claim that arrives %i ms after its showing was replaced, with 60 ms allowed: %s", (afterMs, code) => {
    const t = table([10, 10], MISS);
    t.show(700, { ...MISS, key: "another miss" });
    expect(t.arrives(700 + afterMs, 0, 690 + afterMs, 1)).toBe(code);
    expect(t.results()).toHaveLength(code ? 0 : 1);
  });

  test("a showing may outlast the memory of its first versions", () => {
    const t = table([10, 10], HIT);
    for (let at = 1000; at <= 9000; at += 1000) t.show(at, HIT);
    t.arrives(9510, 0, 9500, 1);
    expect(t.results()).toEqual(["0 won 9500"]);
  });

  test.each([
    [1100, false],
    [1400, true],
  ])("sudden death that began at 1000 applies to an older version named at %i: %s", (at, suddenDeath) => {
    const t = table([10, 10], MISS);
    t.show(1000, { ...MISS, suddenDeath: true });
    t.arrives(at, 0, at - 10, 1);
    t.results();
    expect(t.verdicts[0].claims[0].suddenDeath).toBe(suddenDeath);
  });
});

describe("pauses and rejoins", () => {
  test("after a pause a new showing begins, and its reactions stay out of statistics", () => {
    const t = table([10, 10], HIT);
    t.arbiter.open(1, [HIT, HIT], 9000, false);
    t.arrives(9210, 0, 200);
    expect(t.results()).toEqual(["0 won 200"]);
    expect(t.verdicts[0].claims[0].timed).toBe(false);
  });

  test("so does the reaction of a player who has just rejoined, but not their rival's", () => {
    const t = table([10, 10], HIT);
    t.arbiter.rejoined(0);
    t.arrives(410, 0, 400);
    t.arrives(420, 1, 410);
    t.results();
    expect(t.verdicts[0].claims.map(({ timed }) => timed)).toEqual([false, true]);
  });

  test("a claim buffered during a drop is stale once the table has moved on, even within one showing", () => {
    const t = table([10, 10], MISS);
    t.show(500, MISS);
    t.arbiter.rejoined(0);
    expect(t.arrives(600, 0, 300, 1)).toBe("stale");
  });
});

describe("handicaps", () => {
  test("whatever the links, the least reaction plus delay wins, and each keeps their own time", () => {
    const player = fc.record({
      roundTrip: fc.integer({ min: 0, max: 350 }),
      reaction: fc.integer({ min: 150, max: 2000 }),
      delay: fc.integer({ min: 0, max: 3000 }),
    });
    const finish = ({ reaction, delay }) => reaction + delay;
    const property = fc.property(fc.uniqueArray(player, { minLength: 2, maxLength: 5, selector: finish }), (seats) => {
      const t = table(
        seats.map(({ roundTrip }) => roundTrip),
        HIT,
        undefined,
        seats.map(({ delay }) => delay),
      );
      const arrivals = seats.map(({ reaction, roundTrip }, seat) => [reaction + roundTrip, seat, reaction]);
      for (const arrival of arrivals.sort(([a], [b]) => a - b)) t.arrives(...arrival);
      const best = Math.min(...seats.map(finish));
      const winner = seats.findIndex((seat) => finish(seat) === best);
      expect(t.results()[0]).toBe(`${winner} won ${seats[winner].reaction}`);
      expect(t.verdicts[0].at).toSatisfy((at) => at >= best && at <= best + 400);
      for (const { seat, behindMs } of t.verdicts[0].claims.slice(1)) expect(behindMs).toBe(finish(seats[seat]) - best);
    });
    fc.assert(property, { seed: 15, numRuns: 300 });
  });

  test("momentum and staleness go by the press itself", () => {
    const t = table([0, 0], HIT, undefined, [2000, 0]);
    t.show(1000, MISS);
    expect(t.arrives(1200, 0, 200, 2)).toBeUndefined();
    expect(t.results()).toEqual(["0 won 1200"]);
  });

  test("the lockout after a false claim runs from the press, and not from its delayed verdict", () => {
    const t = table([0, null], MISS, undefined, [600, 0]);
    t.arrives(500, 0, 500);
    t.show(1200, HIT);
    expect([t.arrives(1450, 0, 250, 3), t.arrives(1550, 0, 350, 3)]).toEqual(["too-fast", undefined]);
  });
});
