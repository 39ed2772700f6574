import { describe, expect, test } from "vitest";
import { layOut } from "../../../../client/games/numba/layout.ts";
import { shapeOf } from "../../../../client/table/geometry.ts";
import { FELTS, faultsOnFelt, smallestSide } from "../../../support/boxes.ts";

describe.each(FELTS)("a $shape felt of $width by $height", ({ shape, ...size }) => {
  test.each([2, 3, 4, 5])("keeps everything inside and apart, with room for a finger, with %i seats", (count) => {
    expect(shapeOf(size)).toBe(shape);
    const { number, seats } = layOut(size, count, 1);
    expect(faultsOnFelt(size, { number }, seats)).toEqual([]);
    expect(smallestSide([number, seats[1].hand])).toBeGreaterThanOrEqual(44);
  });
});
