import { describe, expect, test } from "vitest";
import { FINGER, layOut } from "../../../../client/games/fruit-ninja/layout.ts";
import {
  bountyLabel,
  bountySpots,
  cutLine,
  deckSpots,
  depthAt,
  spreadOf,
  stashSpots,
} from "../../../../client/games/fruit-ninja/spots.ts";
import { crossingOf, grazeOf, partAt } from "../../../../client/games/fruit-ninja/swipe.ts";
import { box } from "../../../../client/table/geometry.ts";
import { range } from "../../../../shared/lists.ts";
import { FAR_FELTS, FELTS, faultsOf, faultsOnFelt, isInside } from "../../../support/boxes.ts";

describe.each(FELTS.flatMap((felt) => [2, 3, 4].map((count) => ({ ...felt, count }))))(
  "$count seats on a $shape felt of $width by $height",
  ({ width, height, count }) => {
    const { seats, ...middle } = layOut({ width, height }, count, 1);

    test("everything is on the felt, apart, and clear of the news and the corners", () => {
      expect(faultsOnFelt({ width, height }, middle, seats)).toEqual([]);
    });

    test("the viewer sits lowest, and the controls fit a finger", () => {
      expect(seats.toSorted((a, b) => b.stash.y - a.stash.y)[0]).toBe(seats[1]);
      expect(Math.min(middle.slider.height, middle.buttons.height)).toBeGreaterThanOrEqual(FINGER);
    });

    test("no card of a bounty covers another, or its total", () => {
      for (const cards of range(25)) {
        const spots = { ...bountySpots(middle.bounty, cards), total: bountyLabel(middle.bounty) };
        expect(faultsOf(spots, middle.bounty)).toEqual([]);
      }
    });

    test("cards and tokens stay in their parts", () => {
      const strays = (spots, area) => spots.filter((spot) => !isInside(spot, area));
      for (const step of ["cut", "take"]) {
        for (const held of [1, 2, 6, 50, 102]) {
          expect(strays(deckSpots(middle.deck, { step, held, deck: 103 }), middle.deck)).toEqual([]);
        }
      }
      for (const { stash } of seats) {
        const { kinds, ...others } = stashSpots(stash);
        expect(faultsOf({ ...kinds, ...others }, stash)).toEqual([]);
      }
    });
  },
);

describe("the blade", () => {
  const area = box(200, 100, 400, 108);
  const spread = spreadOf(area, { step: "cut", deck: 103, held: 20 });
  const stroke = (...points) => points.map(([x, y]) => ({ x, y }));

  test("meets each depth at its own line, and none beyond the hand", () => {
    const depths = range(19).map((index) => index + 1);
    expect(depths.map((depth) => depthAt(spread, cutLine(spread, depth), 19))).toEqual(depths);
    expect([depthAt(spread, 0, 19), depthAt(spread, 400, 19)]).toEqual([1, 19]);
  });

  test("tells the hand from its top card and from the cards left behind", () => {
    const places = [spread.top.x, cutLine(spread, 1), cutLine(spread, 19), cutLine(spread, 20) + 30];
    expect(places.map((x) => partAt(spread, x))).toEqual(["nothing", "hand", "hand", "behind"]);
  });

  test.each([
    ["a slanting stroke cuts where it crosses the middle", stroke([100, 0], [200, 200]), 150],
    ["so does one that goes up", stroke([300, 150], [260, 110], [220, 70]), 250],
    ["a wobbly drag along the cards does not cut", stroke([100, 95], [200, 105], [300, 92]), undefined],
    ["nor does a stroke that stays above them", stroke([100, -40], [100, 40]), undefined],
  ])("%s", (_, points, x) => {
    expect(crossingOf(points, spread.edges) ?? grazeOf(points, spread.edges)).toBe(x);
  });

  test("a flick that starts on the cards cuts where it started", () => {
    expect(grazeOf(stroke([120, 110], [140, 200]), spread.edges)).toBe(120);
  });
});

describe.each(FAR_FELTS)("a shared screen's felt of $width by $height", (size) => {
  test.each([2, 3, 4])("keeps everything inside and apart, with %i seats", (count) => {
    const { bounty, deck, slider, seats } = layOut(size, count, 0);
    expect(faultsOnFelt(size, { bounty, deck, slider }, seats)).toEqual([]);
  });
});
