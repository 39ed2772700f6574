import { expect, test } from "vitest";
import { PressOrder } from "../../../client/table/press-order.ts";

test.each([
  ["that were handled at once keep their times", { reactionMs: 430, pressedAt: 1030 }, 430],
  ["that are far apart keep their times", { reactionMs: 900, pressedAt: 1500 }, 900],
  ["that waited together for a busy page keep their gap", { reactionMs: 400, pressedAt: 1030 }, 430],
  ["whose stamps are out of order keep the order in which they came", { reactionMs: 360, pressedAt: 770 }, 401],
  ["on different cards have nothing to do with each other", { version: 8, reactionMs: 90, pressedAt: 1030 }, 90],
])("two presses %s", (_, { pressedAt, version = 7, reactionMs }, expectedMs) => {
  const order = new PressOrder();
  expect(order.next({ version: 7, reactionMs: 400 }, 1000)).toEqual({ version: 7, reactionMs: 400 });
  expect(order.next({ version, reactionMs }, pressedAt)).toEqual({ version, reactionMs: expectedMs });
});
