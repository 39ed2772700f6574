// A day is named by its date in UTC, as 2026-03-14, so that dates sort as text.

import { at } from "../../shared/lists.ts";
import { DAY_MS } from "../platform/clock.ts";

/** An unfinished run can be resumed for this long after its day has ended. */
const GRACE_MS = 60 * 60 * 1000;
/** Each can be made by one card, and by three. */
const NUMBERS = [4, 5, 6];

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function today(): string {
  return dateAt(Date.now());
}

export function daysBefore(date: string, days: number): string {
  return dateAt(Math.max(0, Date.parse(date) - days * DAY_MS));
}

export function yesterday(): string {
  return daysBefore(today(), 1);
}

export function oldestResumable(): string {
  return dateAt(Date.now() - GRACE_MS);
}

export function msLeftOf(date: string): number {
  return Math.max(0, Date.parse(date) + DAY_MS - Date.now());
}

/** What the fruit must add up to, for everyone. It is no secret. */
export function numberOf(date: string): number {
  return at(NUMBERS, (Date.parse(date) / DAY_MS) % NUMBERS.length);
}
