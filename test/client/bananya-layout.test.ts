import { describe, expect, test } from "vitest";
import { cardsIn, tilesIn } from "../../client/games/bananya/grids.ts";
import { layOut } from "../../client/games/bananya/layout.ts";
import { stacksOf } from "../../client/games/bananya/stacks.ts";
import { box, CORNER, NEWS_HEIGHT, shapeOf } from "../../client/table/geometry.ts";
import { CARDS } from "../../shared/games/bananya/cards.ts";
import { copies, range } from "../../shared/lists.ts";

const FINGER = 44;
const ROUNDING = 0.01;

const FELTS = [
  { shape: "wide", width: 1392, height: 808 },
  { shape: "wide", width: 960, height: 520 },
  { shape: "wide", width: 2512, height: 1200 },
  { shape: "tall", width: 350, height: 583 },
  { shape: "tall", width: 380, height: 787 },
  { shape: "tall", width: 758, height: 967 },
  { shape: "low", width: 834, height: 333 },
  { shape: "low", width: 630, height: 303 },
  { shape: "low", width: 940, height: 640 },
];

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - ROUNDING &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - ROUNDING;

const isInside = (inner, outer) =>
  Math.abs(inner.x - outer.x) <= (outer.width - inner.width) / 2 + ROUNDING &&
  Math.abs(inner.y - outer.y) <= (outer.height - inner.height) / 2 + ROUNDING;

/** What is wrong with some named boxes that should lie apart in `area`. */
function faultsOf(boxes, area) {
  const named = Object.entries(boxes);
  return named.flatMap(([name, one], index) => [
    ...(isInside(one, area) && one.width > 0 && one.height > 0 ? [] : [`${name} does not fit`]),
    ...named.slice(index + 1).flatMap(([otherName, other]) => (overlap(one, other) ? `${name} on ${otherName}` : [])),
  ]);
}

const smallestSide = (boxes) => Math.min(...boxes.flatMap(({ width, height }) => [width, height]));

describe.each(FELTS)("a $shape felt of $width by $height", ({ shape, width, height }) => {
  const size = { width, height };
  const felt = box(width / 2, height / 2, width, height);

  test.each([2, 3, 4].flatMap((seats) => [0, "replay"].map((viewer) => ({ seats, viewer }))))(
    "keeps everything inside and apart, with $seats seats for viewer $viewer",
    ({ seats: count, viewer }) => {
      expect(shapeOf(size)).toBe(shape);
      const { seats, middle, sources, tracker, nya } = layOut(size, count, 0, viewer);
      const boxes = { middle, tracker, nya };
      for (const [seat, { plate, hand }] of seats.entries()) {
        Object.assign(boxes, { [`plate ${seat}`]: plate, [`hand ${seat}`]: hand });
      }
      if (shape === "wide") {
        const corner = (x) => box(x, (CORNER.height + NEWS_HEIGHT) / 2, CORNER.width, CORNER.height - NEWS_HEIGHT);
        Object.assign(boxes, { log: corner(CORNER.width / 2), players: corner(width - CORNER.width / 2) });
      }
      const news = box(width / 2, NEWS_HEIGHT / 2, width, NEWS_HEIGHT);
      expect(faultsOf({ ...boxes, news }, felt)).toEqual([]);
      expect(faultsOf(sources, middle)).toEqual([]);
    },
  );

  test.each([2, 3, 4])("has room for a finger on every button, with %i seats", (count) => {
    const { seats, middle, sources, nya } = layOut(size, count, 0, 0);
    expect(smallestSide([nya, sources.pile, sources.litter])).toBeGreaterThanOrEqual(FINGER);
    for (const kinds of range(CARDS.length).map((index) => index + 1)) {
      const [stacks, tiles] = [cardsIn(seats[0].hand, kinds), tilesIn(middle, kinds)];
      expect([...faultsOf(stacks, seats[0].hand), ...faultsOf(tiles, middle)]).toEqual([]);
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
