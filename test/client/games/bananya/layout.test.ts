import { describe, expect, test } from "vitest";
import { cardsIn, ROOM_FOR_NAME, tilesIn } from "../../../../client/games/bananya/grids.ts";
import { layOut, pickerIn } from "../../../../client/games/bananya/layout.ts";
import { stacksOf } from "../../../../client/games/bananya/stacks.ts";
import { box } from "../../../../client/table/geometry.ts";
import { CARDS } from "../../../../shared/games/bananya/cards.ts";
import { copies, range } from "../../../../shared/lists.ts";
import { FAR_FELTS, FELTS, faultsOf, faultsOnFelt, smallestSide } from "../../../support/boxes.ts";

const FINGER = 44;

describe.each(FELTS)("a $shape felt of $width by $height", ({ width, height }) => {
  const size = { width, height };

  test.each([2, 3, 4].flatMap((seats) => [0, "replay"].map((viewer) => ({ seats, viewer }))))(
    "keeps everything inside and apart, with $seats seats for viewer $viewer",
    ({ seats: count, viewer }) => {
      const { seats, middle, sources, tracker, nya } = layOut(size, count, 0, viewer);
      const apart = seats.map(({ plate, hand }) => ({ plate, hand }));
      expect(faultsOnFelt(size, { middle, tracker, nya }, apart)).toEqual([]);
      expect(faultsOf(sources, middle)).toEqual([]);
    },
  );

  test.each([2, 3, 4])("has room for a finger on every button and for a name on every tile, with %i seats", (count) => {
    const layout = layOut(size, count, 0, 0);
    const { seats, sources, tracker, nya } = layout;
    expect(smallestSide([nya, sources.pile, sources.litter])).toBeGreaterThanOrEqual(FINGER);
    for (const kinds of range(CARDS.length).map((index) => index + 1)) {
      const picker = pickerIn(layout, kinds);
      const [stacks, tiles] = [cardsIn(seats[0].hand, kinds), tilesIn(picker, kinds)];
      expect(faultsOnFelt(size, { picker, tracker, nya, hand: seats[0].hand, plate: seats[0].plate }, [])).toEqual([]);
      expect(tiles[0].width).toBeGreaterThanOrEqual(ROOM_FOR_NAME);
      expect([...faultsOf(stacks, seats[0].hand), ...faultsOf(tiles, picker)]).toEqual([]);
      expect(smallestSide([...stacks, ...tiles])).toBeGreaterThanOrEqual(FINGER);
    }
  });

  test("seats the viewer at the bottom", () => {
    const { seats } = layOut(size, 4, 2, 2);
    expect(seats[2].hand.y).toBe(Math.max(...seats.map(({ hand }) => hand.y)));
  });
});

test("a hand is one stack for each type, in the order of the tracker", () => {
  const stacks = stacksOf(["mouse", ...copies(6, "pirate"), "baby", "mouse"], box(200, 100, 400, 200));
  expect(stacks.map(({ card, count }) => `${count} ${card}`)).toEqual(["1 baby", "6 pirate", "2 mouse"]);
});

describe.each(FAR_FELTS)("a shared screen's felt of $width by $height", (size) => {
  test.each([2, 3, 4])("keeps everything inside and apart, with %i seats", (count) => {
    const { seats, sources } = layOut(size, count, 0, "watcher");
    const apart = seats.map(({ plate, hand }) => ({ plate, hand }));
    expect(faultsOnFelt(size, sources, apart)).toEqual([]);
  });
});
