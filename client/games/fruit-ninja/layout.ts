import { at, clamp, range, sum } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import {
  type Box,
  box,
  type FeltSize,
  farSeats,
  NEWS_HEIGHT,
  onFarFelt,
  placeOf,
  type Size,
  shapeOf,
} from "../../table/geometry.ts";

export interface SeatLayout {
  readonly plate: Box;
  readonly stash: Box;
}

/** The middle of the table, from the top down. */
export interface Middle {
  readonly bounty: Box;
  readonly deck: Box;
  readonly slider: Box;
  readonly buttons: Box;
}

export interface Layout extends Middle {
  /** In seat order. */
  readonly seats: readonly SeatLayout[];
}

export const FINGER = 44;
const LEAST_PLATE = 40;
const GAP = 6;
const PADDING = 8;

export function layOut(size: FeltSize, count: number, anchor: Seat): Layout {
  const layout = { wide: ring, tall: column, low: twoColumns, far }[shapeOf(size)](size, count);
  return { ...layout, seats: range(count).map((seat) => at(layout.seats, placeOf(seat, anchor, count))) };
}

/** Divides a box from left to right, in proportion to `shares`. */
export function columnsOf(area: Box, shares: readonly number[], gap = GAP): Box[] {
  const unit = (area.width - gap * (shares.length - 1)) / sum(shares);
  return shares.map((share, index) => {
    const left = area.x - area.width / 2 + sum(shares.slice(0, index)) * unit + index * gap;
    return box(left + (share * unit) / 2, area.y, share * unit, area.height);
  });
}

/** Rows of the given heights, the first at the top of a box and the last at its bottom. */
function rowsOf(area: Box, heights: readonly number[]): Box[] {
  const gap = (area.height - sum(heights)) / (heights.length - 1);
  return heights.map((height, index) => {
    const top = area.y - area.height / 2 + sum(heights.slice(0, index)) + index * gap;
    return box(area.x, top + height / 2, area.width, height);
  });
}

/** From the top of one row to the bottom of another. */
export function spanning(upper: Box, lower: Box): Box {
  const [top, bottom] = [upper.y - upper.height / 2, lower.y + lower.height / 2];
  return box(upper.x, (top + bottom) / 2, upper.width, bottom - top);
}

function middleIn(area: Box): Middle {
  const buttons = clamp(area.height * 0.125, FINGER, 72);
  const slider = clamp(area.height * 0.105, FINGER, 64);
  const gap = clamp((area.height - 250) * 0.06, 3, 16);
  const forCards = area.height - buttons - slider - 3 * gap;
  const deck = Math.min(forCards * 0.57, area.width * 0.4);
  const bounty = Math.min(forCards - deck, deck * 0.85);
  const used = { ...area, height: bounty + deck + slider + buttons + 3 * gap };
  const rows = rowsOf(used, [bounty, deck, slider, buttons]);
  return { bounty: at(rows, 0), deck: at(rows, 1), slider: at(rows, 2), buttons: at(rows, 3) };
}

function besidePlate(area: Box): SeatLayout {
  const columns = columnsOf(area, [0.31, 0.69], area.height / 10);
  const plate = at(columns, 0);
  return { plate: { ...plate, height: clamp(plate.width * 0.28, LEAST_PLATE, area.height) }, stash: at(columns, 1) };
}

function underPlate(area: Box): SeatLayout {
  const plateHeight = Math.max(LEAST_PLATE, area.height * 0.36);
  const rows = rowsOf(area, [plateHeight, area.height * 0.94 - plateHeight]);
  return { plate: { ...at(rows, 0), width: plateHeight * 4 }, stash: at(rows, 1) };
}

const RING_SIZE: Size = { width: 1400, height: 760 };
const SIDES = {
  bottom: box(0, 312, 640, 92),
  left: box(-510, 0, 330, 152),
  top: box(0, -328, 600, 84),
  right: box(510, 0, 330, 152),
};

/** For each number of seats, clockwise from the bottom. */
const RING: Record<number, readonly (keyof typeof SIDES)[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

function ring({ width, height }: Size, count: number): Layout {
  const scale = Math.min(width / RING_SIZE.width, (height - NEWS_HEIGHT) / RING_SIZE.height);
  const scaled = (area: Box): Box =>
    box(
      width / 2 + area.x * scale,
      (height + NEWS_HEIGHT) / 2 + area.y * scale,
      area.width * scale,
      area.height * scale,
    );
  const sides = RING[count] ?? [];
  const middleWidth = sides.includes("left") ? 640 : 760;
  return {
    ...middleIn(scaled(sides.includes("top") ? box(0, -10, middleWidth, 496) : box(0, -44, middleWidth, 560))),
    seats: sides.map((side) => (SIDES[side].x === 0 ? besidePlate : underPlate)(scaled(SIDES[side]))),
  };
}

/** The stashes on either side of the middle. Nobody presses here, so the buttons' row only gives the words their size. */
function far(size: Size, count: number): Layout {
  const scaled = (x: number, y: number, width: number, height: number): Box =>
    onFarFelt(size, box(x, y, width, height));
  return {
    bounty: scaled(0, -236, 820, 240),
    deck: scaled(0, 70, 820, 330),
    slider: scaled(0, 302, 820, 112),
    buttons: scaled(0, 302, 820, 112),
    seats: farSeats(count).map(({ x, y }) => ({
      plate: scaled(x, y - 106, 470, 116),
      stash: scaled(x, y + 64, 470, 196),
    })),
  };
}

const LOW_SEAT = 46;
const HIGH_SEAT = 112;
const ROOMY_MIDDLE = 360;

/** Rivals in turn order, the middle, and the viewer. A seat gets two lines if the middle can spare them. */
function column({ width, height }: Size, count: number): Layout {
  const scale = clamp(Math.min(width / 400, height / 800), 1, 1.8);
  const free = height - NEWS_HEIGHT - PADDING;
  const area = box(width / 2, NEWS_HEIGHT + free / 2, Math.min(width - 2 * PADDING, 440 * scale), free);
  const spare = free / scale - ROOMY_MIDDLE - count * (LOW_SEAT + GAP);
  const highSeats = spare / (HIGH_SEAT - LOW_SEAT);
  const isHigh = (place: number): boolean => highSeats >= (place === 0 ? 1 : count);
  const heights = range(count).map((place) => (isHigh(place) ? HIGH_SEAT : LOW_SEAT) * scale);
  const middleHeight = free - sum(heights) - count * GAP * scale;
  const rows = rowsOf(area, [...heights.slice(1), middleHeight, at(heights, 0)]);
  const middle = at(rows, -2);
  return {
    ...middleIn({ ...middle, height: middle.height - GAP }),
    seats: range(count).map((place) => (isHigh(place) ? underPlate : besidePlate)(at(rows, place - 1))),
  };
}

/** The seats in turn order on the left, ending with the viewer's; the deck under the right thumb. */
function twoColumns({ width, height }: Size, count: number): Layout {
  const free = height - NEWS_HEIGHT - PADDING;
  const area = box(width / 2, NEWS_HEIGHT + free / 2, width - 2 * PADDING, free);
  const seatsWidth = clamp(area.width * 0.44, Math.min(320, area.width / 2), 420);
  const columns = columnsOf(area, [seatsWidth, area.width - seatsWidth], 2 * GAP);
  const room = free / count - GAP;
  const isHigh = room >= HIGH_SEAT;
  const seatHeight = isHigh ? HIGH_SEAT : Math.min(room, 56);
  const seats = { ...at(columns, 0), height: Math.min(free, count * (seatHeight + 24)) };
  const rows = rowsOf(seats, range(count).fill(seatHeight));
  return {
    ...middleIn(at(columns, 1)),
    seats: range(count).map((place) => (isHigh ? underPlate : besidePlate)(at(rows, place - 1))),
  };
}
