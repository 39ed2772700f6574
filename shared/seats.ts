import { range } from "./lists.ts";

/** Seats are numbered clockwise from 0. */
export type Seat = number;

export const NOBODY: Seat = -1;
export const MIN_SEATS = 2;

export function leftOf(seat: Seat, seats: number): Seat {
  return (seat + 1) % seats;
}

export function rightOf(seat: Seat, seats: number): Seat {
  return (seat + seats - 1) % seats;
}

/** Every seat once, clockwise, beginning with `first`. */
export function clockwiseFrom(first: Seat, seats: number): Seat[] {
  return range(seats).map((offset) => (first + offset) % seats);
}

/** Every other seat, clockwise from the left. */
export function rivalsOf(seat: Seat, seats: number): Seat[] {
  return clockwiseFrom(seat, seats).slice(1);
}
