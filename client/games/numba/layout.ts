import { at, clamp, range } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import {
  type Box,
  box,
  type FeltSize,
  NEWS_HEIGHT,
  onFarFelt,
  placeOf,
  type Size,
  shapeOf,
} from "../../table/geometry.ts";

export const CARD: Size = { width: 150, height: 210 };
export const TALLER = CARD.height / CARD.width;

export interface SeatLayout {
  /** The face-up pile. */
  readonly table: Box;
  /** The face-down pile. */
  readonly hand: Box;
  readonly plate: Box;
}

export interface Layout {
  readonly number: Box;
  /** In seat order. */
  readonly seats: readonly SeatLayout[];
}

export function card(x: number, y: number, width: number): Box {
  return box(x, y, width, width * TALLER);
}

export function layOut(size: FeltSize, count: number, anchor: Seat): Layout {
  const { number, seats: places } = { wide: ring, tall: rows, low: oneRow, far }[shapeOf(size)](size, count);
  return { number, seats: places.map((_, seat) => at(places, placeOf(seat, anchor, count))) };
}

/** For each number of seats, clockwise from the bottom: a face-up pile's centre, and the side its owner is on. */
const RING: Record<number, readonly (readonly [x: number, y: number, side: number])[]> = {
  2: [
    [0, 240, 1],
    [0, -240, -1],
  ],
  3: [
    [0, 240, 1],
    [-100, -240, -1],
    [100, -240, 1],
  ],
  4: [
    [0, 240, 1],
    [-290, 0, -1],
    [0, -240, -1],
    [290, 0, 1],
  ],
  5: [
    [0, 240, 1],
    [-300, 5, -1],
    [-100, -240, -1],
    [100, -240, 1],
    [300, 5, 1],
  ],
};
const RING_SIZE: Size = { width: 1400, height: 750 };

function ring({ width, height }: Size, count: number): Layout {
  const scale = Math.min(width / RING_SIZE.width, (height - NEWS_HEIGHT) / RING_SIZE.height);
  const [centreX, centreY] = [width / 2, (height + NEWS_HEIGHT) / 2 - 12 * scale];
  const scaled = ({ x, y, width, height }: Box): Box =>
    box(centreX + x * scale, centreY + y * scale, width * scale, height * scale);
  return {
    number: scaled(box(0, 0, 204, 204)),
    seats: (RING[count] ?? []).map(([x, y, side]) => ({
      table: scaled(card(x, y, 156)),
      hand: scaled(card(x + side * 200, y - 36, 104)),
      plate: scaled(box(x + side * 200, y + 82, 204, 56)),
    })),
  };
}

/** The piles in one row, which is the easiest to add up, with the number above them or between two. */
function far(size: Size, count: number): Layout {
  const { number, pitch, pileWidth, plateWidth, plateHeight } =
    count === 2
      ? { number: box(0, -50, 400, 400), pitch: 1140, pileWidth: 390, plateWidth: 600, plateHeight: 130 }
      : { number: box(0, -252, 246, 246), pitch: 1800 / count, pileWidth: 244, plateWidth: 520, plateHeight: 108 };
  const width = Math.min(plateWidth, pitch - 14);
  const handWidth = Math.min(width - pileWidth - 28, pileWidth * 0.45);
  const plateY = (count === 2 ? 350 : 372) - plateHeight / 2;
  const bottom = plateY - plateHeight / 2 - 30;
  const standing = (x: number, cardWidth: number): Box =>
    onFarFelt(size, card(x, bottom - (cardWidth * TALLER) / 2, cardWidth));
  return {
    number: onFarFelt(size, number),
    seats: range(count).map((place) => {
      const x = (place - (count - 1) / 2) * pitch;
      const handSide = count === 2 ? Math.sign(x) : -1;
      return {
        table: standing(x - handSide * (handWidth / 2 + 10), pileWidth),
        hand: standing(x + handSide * (pileWidth / 2 + 10), handWidth),
        plate: onFarFelt(size, box(x, plateY, width, plateHeight)),
      };
    }),
  };
}

const PADDING = 8;

/** One seat's share of a small screen: both piles side by side, and the plate under them. */
export function cell({ x, y, width, height }: Box, cardWidth: number, hand?: Box): SeatLayout {
  const plateHeight = plateHeightFor(height);
  const top = y - (cardWidth * TALLER + 14 + plateHeight) / 2;
  const bottom = top + cardWidth * TALLER;
  const handWidth = cardWidth * 0.3;
  const shift = hand ? 0 : cardWidth * 0.19;
  return {
    table: card(x + shift, top + (cardWidth * TALLER) / 2, cardWidth),
    hand: hand ?? card(x + shift - cardWidth * 0.73, bottom - (handWidth * TALLER) / 2 - 4, handWidth),
    plate: box(x, bottom + 14 + plateHeight / 2, Math.min(width - 6, Math.max(170, cardWidth * 1.4)), plateHeight),
  };
}

function plateHeightFor(cellHeight: number): number {
  return clamp(cellHeight * 0.16, 38, 54);
}

/** Of the face-up pile in a cell, which may hold the face-down one too. */
export function cardWidthIn({ width, height }: Size, hasHand = true): number {
  return Math.min((width - 8) / (hasHand ? 1.42 : 1.12), (height - plateHeightFor(height) - 26) / TALLER, 230);
}

/** Which places sit in the upper and the lower row, from the left. */
const ROWS: Record<number, readonly (readonly number[])[]> = {
  2: [[1], [0]],
  3: [[1, 2], [0]],
  4: [
    [2, 3],
    [1, 0],
  ],
  5: [
    [2, 3, 4],
    [1, 0],
  ],
};

/** The number and the viewer's own pile are under the thumb. */
function rows({ width, height }: Size, count: number): Layout {
  const grid = ROWS[count] ?? [];
  const thumbHeight = clamp(height * 0.21, 116, 220);
  const thumbY = height - PADDING - thumbHeight / 2;
  const rowHeight = (height - NEWS_HEIGHT - thumbHeight - PADDING) / 2;
  const inner = width - 2 * PADDING;
  const cardWidth = cardWidthIn({ width: inner / at(grid, 0).length, height: rowHeight });
  const number = box(width / 2, thumbY, thumbHeight - 10, thumbHeight - 10);
  const handWidth = Math.min(thumbHeight * 0.56, (inner - number.width) / 2 - 22);
  const ownHand = card(number.x + number.width / 2 + 16 + handWidth / 2, thumbY, handWidth);
  const seats: SeatLayout[] = [];
  for (const [row, places] of grid.entries()) {
    for (const [column, place] of places.entries()) {
      const cellWidth = inner / places.length;
      const area = box(
        PADDING + cellWidth * (column + 0.5),
        NEWS_HEIGHT + rowHeight * (row + 0.5),
        cellWidth,
        rowHeight,
      );
      seats[place] = cell(area, cardWidth, place === 0 ? ownHand : undefined);
    }
  }
  return { number, seats };
}

/** The piles in turn order, ending with the viewer's; the number and their own pile under the right thumb. */
function oneRow({ width, height }: Size, count: number): Layout {
  const free = height - NEWS_HEIGHT - PADDING;
  const thumbWidth = Math.min(free * 0.52, width * 0.2);
  const thumbX = width - PADDING - 6 - thumbWidth / 2;
  const middle = NEWS_HEIGHT + free / 2;
  const handWidth = thumbWidth * 0.55;
  const ownHand = card(thumbX, middle - thumbWidth / 2 - 6, handWidth);
  const cellWidth = (width - thumbWidth - 3 * PADDING - 6) / count;
  const cardWidth = cardWidthIn({ width: cellWidth, height: free });
  return {
    number: box(thumbX, middle + (handWidth * TALLER) / 2 + 6, thumbWidth, thumbWidth),
    seats: Array.from({ length: count }, (_, place) => {
      const column = (place + count - 1) % count;
      return cell(
        box(PADDING + cellWidth * (column + 0.5), middle, cellWidth, free),
        cardWidth,
        place === 0 ? ownHand : undefined,
      );
    }),
  };
}
