import { describe, expect, test } from "vitest";
import { layOutBuzzers } from "../../../../client/games/numba/buzzer-layout.ts";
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

describe.each(FELTS.filter(({ isFar }) => !isFar))("a shared device's felt of $width by $height", (size) => {
  test.each([
    [2, [0, 1]],
    [3, [0, 1, 2]],
    [4, [0, 1, 2, 3]],
    [5, [1, 3]],
    [5, [0, 2, 4]],
    [5, [1, 2, 3, 4]],
  ])("has room for %i seats, and for the fingers of %j", (count, localSeats) => {
    const { number, seats, stations } = layOutBuzzers(size, count, localSeats);
    const buzzers = stations.map(({ buzzer }) => buzzer);
    // With buzzers, the log and the player list are not shown.
    const faults = faultsOnFelt(size, { number, ...buzzers }, seats).filter(
      (fault) => !/ on (log|players)$/.test(fault),
    );
    expect(faults).toEqual([]);
    expect(smallestSide(buzzers)).toBeGreaterThanOrEqual(84);
    expect(smallestSide(localSeats.map((seat) => seats[seat].hand))).toBeGreaterThanOrEqual(44);
    expect(smallestSide(seats.map(({ table }) => table))).toBeGreaterThanOrEqual(30);
  });
});
