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

export type Shape = "wide" | "tall" | "low";

/** A desktop, a phone or tablet held upright, or a phone on its side. */
export function shapeOf({ width, height }: Size): Shape {
  if (width >= 960 && height >= 520 && width > height) return "wide";
  return width > height * 1.15 ? "low" : "tall";
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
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
