// Whether a table has a place for a newcomer. Door asks twice: before it promises one, and when the newcomer arrives.
import type { Phase, TableOptions } from "../../shared/table.ts";
import type { TableMode } from "./mode.ts";
import { MAX_PEOPLE, type People, type Visitor } from "./people.ts";
import type { Seats } from "./seats.ts";
import type { Takeovers } from "./takeovers.ts";

export interface PlaceHost {
  readonly options: TableOptions;
  readonly phase: Phase;
  readonly hasDealt: boolean;
  readonly version: number;
  readonly people: People;
  readonly seats: Seats;
  readonly mode: Pick<TableMode, "admitsNewcomers">;
  readonly takeovers: Pick<Takeovers, "seatsFor">;
}

export type Place = "free-seat" | "bot-seat" | "next-match";

export interface Precedence {
  /** How many others have been promised a place, and come first. */
  readonly ahead: number;
  /** Whether the visitor has such a promise. */
  readonly isPromised: boolean;
}

/** Where someone who is not yet at the table would sit, if anywhere. */
export function placeFor(table: PlaceHost, visitor: Visitor, { ahead, isPromised }: Precedence): Place | undefined {
  const { options, phase, hasDealt, version, seats, takeovers } = table;
  if (ahead >= roomForPeople(table)) return undefined;
  const notTakenByPeople = options.seats - seats.staying.length;

  // A promise holds through the countdown, and against bots that have filled the table up meanwhile.
  const isSeating = isPromised ? !hasDealt : phase === "waiting";
  const free = isPromised ? notTakenByPeople - options.bots : options.seats - seats.all.length;
  if (isSeating && ahead < free) return "free-seat";
  if (ahead < takeovers.seatsFor(visitor)) return "bot-seat";

  // The bot's seat that was promised may have gone since.
  const isWilling = visitor.next || (isPromised && visitor.takeBotSeat);
  const isBeforeFirstMatch = phase === "waiting" && version === 0;
  const needNotWait = (!hasDealt || phase === "over") && ahead < notTakenByPeople;
  // Whoever must wait for a seat watches meanwhile.
  return isWilling && !isBeforeFirstMatch && (needNotWait || options.watchers) ? "next-match" : undefined;
}

/** How many more the table could hold, seated or on the bench. */
export function roomForPeople({ mode, people }: Pick<PlaceHost, "mode" | "people">): number {
  return mode.admitsNewcomers ? MAX_PEOPLE - people.all.length : 0;
}
