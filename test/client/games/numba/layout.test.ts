import { describe, expect, test } from "vitest";
import { layOut } from "../../../../client/games/numba/layout.ts";
import { shapeOf } from "../../../../client/table/geometry.ts";
import { FAR_FELTS, FELTS, faultsOnFelt, smallestSide } from "../../../support/boxes.ts";

describe.each(FELTS)("a $shape felt of $width by $height", ({ shape, ...size }) => {
  test.each([2, 3, 4, 5])("keeps everything inside and apart, with room for a finger, with %i seats", (count) => {
    expect(shapeOf(size)).toBe(shape);
    const { number, seats } = layOut(size, count, 1);
    expect(faultsOnFelt(size, { number }, seats)).toEqual([]);
    expect(smallestSide([number, seats[1].hand])).toBeGreaterThanOrEqual(44);
  });
});

describe.each(FAR_FELTS)("a shared screen's felt of $width by $height", (size) => {
  test.each([2, 3, 4, 5])("keeps everything inside and apart, with %i seats", (count) => {
    const { number, seats } = layOut(size, count, 0);
    expect(faultsOnFelt(size, { number }, seats)).toEqual([]);
  });
});
