import { expect, test } from "vitest";
import { cuesOf } from "../../../../client/table/screens/frame-cues.ts";

const TABLE = { sounds: { drew: "flip" } };

function frame(version, { turn = 1, winner = -1, viewer = 0, ...rest } = {}) {
  const people = [0, 1].map((seat) => ({ seat, isLocal: seat === viewer }));
  const view = { viewer, turn, winner };
  return { matchId: "a", version, view, people, events: [], canAct: viewer !== "watcher", isDeal: false, ...rest };
}

const DRAWS = { events: [{ type: "drew" }, { type: "drew" }, { type: "passed" }] };

test.each([
  ["a deal is a shuffle", undefined, frame(1, { isDeal: true }), ["shuffle"]],
  ["events that sound alike are heard once", frame(1), frame(2, DRAWS), ["flip"]],
  ["a version shown again is silent", frame(2, DRAWS), frame(2, DRAWS), []],
  ["a jump is silent", frame(1), frame(5, { ...DRAWS, winner: 0 }), []],
  ["your turn chimes as it begins", frame(1), frame(2, { turn: 0 }), ["turn"]],
  ["a further step of your turn does not chime", frame(1, { turn: 0 }), frame(2, { turn: 0 }), []],
  ["your turn chimes after a pause", frame(1, { turn: 0, canAct: false }), frame(1, { turn: 0 }), ["turn"]],
  ["a winner hears a fanfare", frame(1), frame(2, { winner: 0 }), ["win"]],
  ["a watcher hears it too", frame(1), frame(2, { winner: 1, viewer: "watcher" }), ["win"]],
  ["a loser does not", frame(1), frame(2, { winner: 1 }), ["defeat"]],
])("%s", (_, last, next, cues) => {
  expect(cuesOf(TABLE, last, next)).toEqual(cues);
});
