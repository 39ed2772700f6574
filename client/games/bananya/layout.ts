import type { Viewer } from "../../../shared/game.ts";
import type { Source } from "../../../shared/games/bananya/types.ts";
import { at, clamp, range } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import {
  type Box,
  box,
  CORNER,
  type FeltSize,
  farSeats,
  NEWS_HEIGHT,
  onFarFelt,
  placeOf,
  type Size,
  shapeOf,
} from "../../table/geometry.ts";
import { cardAt, ROOM_FOR_NAME, TALLER, tilesIn } from "./grids.ts";

export interface SeatLayout {
  readonly plate: Box;
  /** The room for the seat's cards. */
  readonly hand: Box;
  /** The same when they are face down, and may be tucked behind the plate. */
  readonly fan: Box;
}

export interface Layout {
  /** In seat order. */
  readonly seats: readonly SeatLayout[];
  /** Holds the draw pile and the litter box, or a picker in their place. */
  readonly middle: Box;
  /** The middle and the rivals' seats together, for a picker that a small phone has no other room for. */
  readonly overRivals: Box;
  readonly sources: Readonly<Record<Source, Box>>;
  readonly tracker: Box;
  readonly nya: Box;
}

/** Its seats are clockwise from the bottom. */
type Plan = Omit<Layout, "sources">;

const PADDING = 8;
const PLATE_HEIGHT = 40;
const LARGEST_SOURCE = 260;
/** Under the draw pile and the litter box. */
export const CAPTION_HEIGHT = 26;

export function layOut(size: FeltSize, count: number, anchor: Seat, viewer: Viewer): Layout {
  const plan = { wide, tall, low, far }[shapeOf(size)](size, count - 1, viewer === "replay");
  const seats = range(count).map((seat) => at(plan.seats, placeOf(seat, anchor, count)));
  return { ...plan, seats, sources: sourcesIn(plan.middle, size.isFar ? plan.middle.height : LARGEST_SOURCE) };
}

/** Where a picker of `count` tiles goes. It never covers what the viewer needs for a NYA. */
export function pickerIn({ middle, overRivals }: Layout, count: number): Box {
  return at(tilesIn(middle, count), 0).width >= ROOM_FOR_NAME ? middle : overRivals;
}

function edges(left: number, top: number, right: number, bottom: number): Box {
  return box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top);
}

function topOf({ y, height }: Box): number {
  return y - height / 2;
}

function sourcesIn(middle: Box, largest: number): Layout["sources"] {
  const side = Math.min(middle.height - CAPTION_HEIGHT - 4, middle.width * 0.46, largest);
  const y = middle.y - CAPTION_HEIGHT / 2;
  const pileWidth = (side * 0.9) / TALLER;
  // Far enough apart for their captions.
  const gap = Math.max(side * 0.22, 130 - (side + pileWidth) / 2);
  const left = middle.x - (pileWidth + gap + side) / 2;
  return {
    pile: cardAt({ x: left + pileWidth / 2, y }, pileWidth),
    litter: box(left + pileWidth + gap + side / 2, y, side, side),
  };
}

function ownSeat(plate: Box, hand: Box): SeatLayout {
  return { plate, hand, fan: { ...hand, width: Math.min(hand.width, 560), height: Math.min(hand.height, 170) } };
}

/** A rival's cards above their plate. */
function rivalSeat(area: Box, plateWidth: number, plateHeight: number): SeatLayout {
  const plate = box(area.x, topOf(area) + area.height - plateHeight / 2, plateWidth, plateHeight);
  const hand = box(area.x, area.y - plateHeight / 2 - 2, area.width, area.height - plateHeight - 4);
  const tucked = plateHeight * 0.6;
  return { plate, hand, fan: box(hand.x, hand.y + tucked / 2, plateWidth * 0.94, hand.height + tucked) };
}

const WIDE_SIZE: Size = { width: 1392, height: 808 };
/** For each number of rivals, the sides that they sit on: left, across and right. */
const SIDES: Record<number, readonly number[]> = { 1: [0], 2: [-1, 1], 3: [-1, 0, 1] };

function wide({ width, height }: Size, rivals: number, isReplay: boolean): Plan {
  const scale = Math.min(width / WIDE_SIZE.width, height / WIDE_SIZE.height);
  const x = width / 2;
  const hand = box(x, height - 126 * scale, Math.min(width - 60, 1500 * scale), 196 * scale);
  const rowY = topOf(hand) - 54 * scale;
  const tracker = box(x, rowY, 620 * scale, 66 * scale);
  const plate = { width: Math.max(210 * scale, 150), height: Math.max(58 * scale, PLATE_HEIGHT) };
  const seatHeight = 144 * scale;
  const acrossY = NEWS_HEIGHT + 6 + seatHeight / 2;
  const middleTop = rivals === 2 ? acrossY + 30 * scale : acrossY + seatHeight / 2 + 12 * scale;
  const middleBottom = topOf(tracker) - 12 * scale;
  const middle = box(x, (middleTop + middleBottom) / 2, 680 * scale, Math.min(middleBottom - middleTop, 280 * scale));
  const sideY = Math.max(CORNER.height + 6 + seatHeight / 2, middle.y - 30 * scale);
  const rivalAt = (side: number): SeatLayout => {
    const seatWidth = (isReplay && side === 0 ? 640 : 300) * scale;
    const area = box(x + side * 510 * scale, side === 0 ? acrossY : sideY, seatWidth, seatHeight);
    return rivalSeat(area, plate.width, plate.height);
  };
  return {
    seats: [
      ownSeat({ ...plate, x: x - 330 * scale - plate.width / 2, y: rowY }, hand),
      ...(SIDES[rivals] ?? []).map(rivalAt),
    ],
    middle,
    overRivals: middle,
    tracker,
    nya: box(x + 435 * scale, rowY, 210 * scale, 76 * scale),
  };
}

/** Every hand is face down, on either side of a large litter box. Nobody has a tracker or a NYA here. */
function far(size: Size, rivals: number): Plan {
  const middle = onFarFelt(size, box(0, 0, 840, 560));
  const seats = farSeats(rivals + 1).map(({ x, y }) => {
    const plate = onFarFelt(size, box(x, y, 460, 116));
    return rivalSeat(onFarFelt(size, box(x, y, 460, 340)), plate.width, plate.height);
  });
  const nowhere = box(size.width / 2, size.height, 0, 0);
  return { seats, middle, overRivals: middle, tracker: nowhere, nya: nowhere };
}

/** From the top: the rivals, the middle, the tracker, the hand, and NYA under the thumb. */
function tall({ width, height }: Size, rivals: number, isReplay: boolean): Plan {
  const [left, right] = [PADDING + 2, width - PADDING - 2];
  const nyaHeight = clamp(height * 0.09, 54, 84);
  const nya = edges(width * 0.47, height - PADDING - 4 - nyaHeight, right, height - PADDING - 4);
  const plateHeight = clamp(height * 0.058, PLATE_HEIGHT, 56);
  const rivalsBottom = NEWS_HEIGHT + plateHeight + height * (isReplay ? 0.17 : 0.055);
  const trackerHeight = clamp(width * 0.1, 34, 60);
  const free = topOf(nya) - rivalsBottom - trackerHeight - 4 * PADDING;
  const middle = edges(left, rivalsBottom + PADDING, right, rivalsBottom + PADDING + Math.max(free * 0.38, 130));
  const trackerTop = topOf(middle) + middle.height + PADDING - 2;
  const hand = edges(left, trackerTop + trackerHeight + PADDING + 2, right, topOf(nya) - PADDING);
  const cell = (right - left + 6) / rivals;
  const rivalAt = (index: number): SeatLayout => {
    const area = edges(left + cell * index, NEWS_HEIGHT, left + cell * (index + 1) - 6, rivalsBottom);
    return rivalSeat(area, Math.min(area.width, plateHeight * 4), plateHeight);
  };
  const plateWidth = Math.min(width * 0.47 - left - PADDING, 230);
  return {
    seats: [
      ownSeat(box(left + plateWidth / 2, nya.y, plateWidth, plateHeight + 4), hand),
      ...range(rivals).map(rivalAt),
    ],
    middle,
    overRivals: edges(left, NEWS_HEIGHT, right, topOf(middle) + middle.height),
    tracker: edges(left, trackerTop, right, trackerTop + trackerHeight),
    nya,
  };
}

/** The hand along the bottom. Above it the rivals in turn order, the middle, and NYA under the right thumb. */
function low({ width, height }: Size, rivals: number, isReplay: boolean): Plan {
  const [left, right] = [PADDING + 2, width - PADDING - 2];
  const hand = edges(left, height - PADDING - clamp((height - 140) * 0.5, 70, 170), right, height - PADDING);
  const bottom = topOf(hand) - PADDING;
  const plateWidth = clamp(width * 0.17, 104, 170);
  const handsLeft = left + plateWidth + 4;
  const handsRight = handsLeft + (isReplay ? width * 0.25 : Math.max(width * 0.25 - 125, 36));
  const thumbLeft = right - plateWidth;
  const trackerTop = bottom - clamp(height * 0.1, 28, 48);
  const rowHeight = Math.min((bottom - NEWS_HEIGHT) / rivals, 84);
  const rivalAt = (index: number): SeatLayout => {
    const y = (NEWS_HEIGHT + bottom) / 2 + (index - (rivals - 1) / 2) * rowHeight;
    const cards = edges(handsLeft, y - rowHeight / 2 + 2, handsRight, y + rowHeight / 2 - 2);
    return { plate: box(left + plateWidth / 2, y, plateWidth, PLATE_HEIGHT), hand: cards, fan: cards };
  };
  const nya = edges(thumbLeft, Math.max(bottom - 100, NEWS_HEIGHT + PLATE_HEIGHT + 16), right, bottom - 4);
  const plate = box(nya.x, topOf(nya) - 12 - PLATE_HEIGHT / 2, plateWidth, PLATE_HEIGHT);
  return {
    seats: [ownSeat(plate, hand), ...range(rivals).map(rivalAt)],
    middle: edges(handsRight + PADDING, NEWS_HEIGHT, thumbLeft - PADDING, trackerTop - 4),
    overRivals: edges(left, NEWS_HEIGHT, thumbLeft - PADDING, trackerTop - 4),
    tracker: edges(handsRight + PADDING, trackerTop, thumbLeft - PADDING, bottom),
    nya,
  };
}
