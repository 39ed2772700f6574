import { expect, test } from "vitest";
import { ReactionClock } from "../../../client/table/reaction-clock.ts";

function painted(...frames) {
  const clock = new ReactionClock();
  for (const [version, key, at] of frames) clock.paint(version, key, at);
  return clock;
}

test("a reaction counts from the first frame of the showing, through a rival's penalty", () => {
  expect(painted([1, "a", 0], [2, "b", 1000], [3, "b", 1300]).claimAt(1450)).toEqual({ version: 3, reactionMs: 450 });
});

test("a press that waited in the queue while a newer card was painted belongs to the card before", () => {
  expect(painted([1, "a", 0], [2, "b", 1000]).claimAt(995)).toEqual({ version: 1, reactionMs: 995 });
});

test("covered cards cannot be claimed, and uncovering them begins a new showing", () => {
  const clock = painted([1, "a", 0]);
  clock.cover();
  expect(clock.claimAt(500)).toBeUndefined();
  clock.paint(1, "a", 4000);
  expect(clock.claimAt(4400)).toEqual({ version: 1, reactionMs: 400 });
});

test("a reaction counts from when the browser has finished the showing's first frame", () => {
  const clock = new ReactionClock();
  clock.paint(1, "a", 1000).shownAt = 1100;
  expect(clock.paint(2, "a", 1200)).toBeUndefined();
  expect([clock.claimAt(1500).reactionMs, clock.claimAt(1050).reactionMs]).toEqual([400, 0]);
});

test("what a press waits beyond 40 ms to be sent is reported as reaction", () => {
  const clock = painted([1, "a", 1000]);
  expect([clock.claimAt(1400, 1440).reactionMs, clock.claimAt(1400, 1441).reactionMs]).toEqual([400, 401]);
});
