import type { Seat } from "../../shared/seats.ts";

// Everything is in CSS pixels from the felt's top left corner.
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, given by its centre. */
export interface Box extends Point, Size {}

/** Kept clear along the top of the felt, for announcements. */
export const NEWS_HEIGHT = 44;

/** On a `wide` felt the log and the player list take up the top corners, each within this size. */
export const CORNER: Size = { width: 220, height: 200 };

export interface FeltSize extends Size {
  /** On a shared screen, which is read from across a room and has its words outside the felt. */
  readonly isFar?: boolean;
}

export type Shape = "wide" | "tall" | "low" | "far";

/** A desktop, a phone or tablet held upright, a phone on its side, or a shared screen. */
export function shapeOf({ width, height, isFar }: FeltSize): Shape {
  if (isFar) return "far";
  if (width >= 960 && height >= 520 && width > height) return "wide";
  return width > height * 1.15 ? "low" : "tall";
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** The felt of a shared screen of 1920 by 1080. */
export const FAR_FELT: Size = { width: 1856, height: 792 };

/** Places a box on a shared screen's felt of any size. It is given from the centre of FAR_FELT. */
export function onFarFelt(felt: Size, { x, y, width, height }: Box): Box {
  const scale = Math.min(felt.width / FAR_FELT.width, felt.height / FAR_FELT.height);
  return box(felt.width / 2 + x * scale, felt.height / 2 + y * scale, width * scale, height * scale);
}

/** For two to four seats on FAR_FELT, the centre of each: clockwise, on either side of the middle. */
export function farSeats(count: number): Point[] {
  const [x, y] = [670, 186];
  const side = (seats: number, sign: number): Point[] =>
    (seats === 1 ? [0] : [-y, y]).map((each) => ({ x: sign * x, y: sign * each }));
  return [...side(Math.floor(count / 2), -1), ...side(Math.ceil(count / 2), 1)];
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** 0 for the seat at the bottom, then clockwise. */
export function placeOf(seat: Seat, anchor: Seat, seats: number): number {
  return (seat - anchor + seats) % seats;
}

export function styleOf({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
}
