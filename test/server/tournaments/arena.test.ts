import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Arena } from "../../../server/tournaments/arena.ts";
import { GATHER_MS, PATIENCE_MS, pair } from "../../../server/tournaments/pairing.ts";
import { range } from "../../../shared/lists.ts";
import { MAX_ENTRANTS, OVERTIME_MS, placesFor, pointsFor, rank } from "../../../shared/tournament.ts";

afterEach(() => vi.useRealTimers());

/** Players are numbered by their place, and have waited in that order unless `since` says otherwise. */
function tablesFor(count, { seats = 2, waitedMs = GATHER_MS, areOthersComing = true, since = {}, rivals = {} } = {}) {
  const ready = range(count).map((n) => ({ ordinal: n, place: n, readySince: since[n] ?? 0, rivals: rivals[n] ?? [] }));
  const tables = [...pair(ready, { seats, time: waitedMs, areOthersComing })];
  return tables.map((table) => table.map(({ ordinal }) => ordinal));
}

describe("pairing", () => {
  test("those nearest in the standings meet, after a moment for others to come", () => {
    expect(tablesFor(4, { waitedMs: GATHER_MS - 1 })).toEqual([]);
    expect(tablesFor(4)).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });

  test("whoever has waited longest goes first", () => {
    expect(tablesFor(3, { since: { 2: -1 } })).toEqual([[2, 1]]);
  });

  test("last rivals meet again only when a wait has brought nobody else, or cannot", () => {
    const rivals = { 0: [1] };
    expect(tablesFor(4, { rivals })).toEqual([
      [0, 2],
      [1, 3],
    ]);
    expect(tablesFor(2, { rivals, waitedMs: PATIENCE_MS - 1 })).toEqual([]);
    expect(tablesFor(2, { rivals, waitedMs: PATIENCE_MS })).toEqual([[0, 1]]);
    expect(tablesFor(2, { rivals, waitedMs: 0, areOthersComing: false })).toEqual([[0, 1]]);
  });

  test("a short table is better than a long wait, and five sit as three and two", () => {
    expect(tablesFor(3, { seats: 4 })).toEqual([]);
    expect(tablesFor(5, { seats: 4, waitedMs: PATIENCE_MS })).toEqual([
      [0, 1, 2],
      [3, 4],
    ]);
  });

  test("once patience is over, everyone but an odd one out at tables of two has exactly one seat", () => {
    const field = fc.record({ count: fc.integer({ min: 2, max: 40 }), seats: fc.integer({ min: 2, max: 5 }) });
    const rivals = fc.array(fc.array(fc.nat(40), { maxLength: 4 }), { maxLength: 40 });
    const seatsAll = fc.property(field, rivals, ({ count, seats }, met) => {
      const tables = tablesFor(count, { seats, rivals: met, waitedMs: PATIENCE_MS });
      expect(tables.every(({ length }) => length >= 2 && length <= seats)).toBe(true);
      expect(new Set(tables.flat()).size).toBe(tables.flat().length);
      expect(tables.flat()).toHaveLength(seats === 2 ? count - (count % 2) : count);
    });
    fc.assert(seatsAll, { seed: 1 });
  });
});

describe("points", () => {
  test("a point for each player behind, and one more for the win", () => {
    const places = [2, 1, 2, 4];
    expect(places.map((place) => pointsFor(places, place))).toEqual([1, 4, 1, 0]);
  });

  test("a leaver comes last, even if the turn clock won the match for them", () => {
    expect(placesFor({ places: [1, 3, 2], leavers: [{ seat: 0 }] })).toEqual([3, 2, 1]);
  });

  test("ties go by wins, then by fewer matches, and otherwise share a place", () => {
    const scores = [
      [4, 1, 2],
      [4, 2, 3],
      [4, 2, 2],
      [4, 2, 3],
      [5, 0, 9],
    ];
    const ranked = rank(scores.map(([points, wins, matches], id) => ({ id, points, wins, matches })));
    expect(ranked.map(({ id, place }) => [id, place])).toEqual([
      [4, 1],
      [2, 2],
      [1, 3],
      [3, 3],
      [0, 5],
    ]);
  });
});

test.each([
  ["public", false, MAX_ENTRANTS / 2],
  ["private", true, MAX_ENTRANTS],
])("one address gets its share of the places in a %s tournament", (_, isPrivate, share) => {
  const arena = new Arena({ options: { private: isPrivate } }, { phase: "waiting" }, []);
  const admit = (n, address) => arena.admit({ playerId: `${n}`, name: `P${n}`, face: "tabby", address });
  expect(range(MAX_ENTRANTS).filter((n) => !admit(n, "192.0.2.1"))).toHaveLength(share);
  expect([admit(0, "192.0.2.1"), admit("other", "192.0.2.2")?.status]).toEqual([
    undefined,
    isPrivate ? 409 : undefined,
  ]);
});

describe("the clock", () => {
  function arenaOf(count, setup = {}, progress = {}) {
    const arena = new Arena(
      { seconds: 60, options: { seats: 2 }, ...setup },
      { phase: "playing", elapsedMs: 0, isLocked: false, dueAt: 0, ...progress },
      [],
    );
    for (const n of range(count)) {
      arena.admit({ playerId: `${n}`, name: `P${n}`, face: "tabby" });
      arena.roster.ready(`${n}`);
    }
    return arena;
  }
  const nextOf = (arena, isConnected = () => true) => [...arena.nextTables(isConnected)];

  test("when the time ends nobody is seated, matches get two minutes more, and the last of them ends it", () => {
    const arena = arenaOf(4);
    arena.roster.seat(nextOf(arena)[0], "TABLE");
    arena.advance(60_000);
    arena.advance(OVERTIME_MS - 1);
    expect([nextOf(arena), arena.remainingMs, arena.isPastOvertime]).toEqual([[], 0, false]);
    arena.advance(1);
    expect([arena.progress.phase, arena.isPastOvertime]).toEqual(["playing", true]);
    for (const playerId of ["0", "1"]) arena.roster.settle({ playerId, outcome: "called-off" });
    arena.advance(0);
    expect(arena.progress.phase).toBe("over");
  });

  test("someone who is ready but away is not seated", () => {
    expect(nextOf(arenaOf(2), (playerId) => playerId === "0")).toEqual([]);
  });

  test("whoever came to a table that was called off is seated first, and whoever did not is rested", () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    const arena = arenaOf(2);
    arena.roster.seat(nextOf(arena)[0], "TABLE");
    vi.advanceTimersByTime(1000);
    for (const playerId of ["2", "3"]) {
      arena.admit({ playerId, name: playerId, face: "tabby" });
      arena.roster.ready(playerId);
    }
    arena.roster.settle({ playerId: "0", outcome: "absent" });
    arena.roster.settle({ playerId: "1", outcome: "called-off" });
    expect(nextOf(arena).map((table) => table.map(({ playerId }) => playerId))).toEqual([["1", "2"]]);
    expect(arena.roster.find("0")).toMatchObject({ wish: "resting", restCause: "absent", matches: 0 });
  });

  test.each([
    ["starts, if its organiser set the time", 0, "playing"],
    ["is given up, if they never came to start it", undefined, "over"],
  ])("one that is due %s", (_, startsAt, phase) => {
    const arena = arenaOf(0, { startsAt }, { phase: "waiting" });
    arena.advance(500);
    expect(arena.progress).toMatchObject({ phase, elapsedMs: 0 });
  });
});
