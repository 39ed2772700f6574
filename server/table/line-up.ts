// Who sits where in the next match. Each function takes the seats as they are, and returns them as they will be.
import { MIN_SEATS } from "../../shared/seats.ts";
import { anyFace, madeUpName } from "../players/names.ts";
import { Handicap } from "./handicaps.ts";
import type { Person } from "./people.ts";
import { SeatState } from "./seat-state.ts";

/** What the host has asked for. */
export interface TableSize {
  readonly seats: number;
  readonly bots: number;
}

function isBot(seat: SeatState | undefined): boolean {
  return seat?.status === "bot";
}

export function newBot(beside: readonly SeatState[]): SeatState {
  const name = madeUpName(beside.map(({ occupant }) => occupant.name));
  const face = anyFace(beside.map(({ occupant }) => occupant.face));
  return new SeatState({ playerId: "", name, face, wins: 0, handicap: new Handicap() });
}

/** The last bots go first, and new ones sit at the end. People are never moved out for them. */
function withBots(seats: readonly SeatState[], size: TableSize): SeatState[] {
  const bots = seats.filter(isBot);
  const wanted = Math.max(0, Math.min(size.bots, size.seats - (seats.length - bots.length)));
  const next = seats.filter((seat) => bots.indexOf(seat) < wanted);
  while (next.filter(isBot).length < wanted) next.push(newBot(next));
  return next;
}

/** In the waiting room: the people in the order in which they came, and then the bots. */
export function lineUpAfresh(
  seats: readonly SeatState[],
  people: readonly Person[],
  coming: readonly Person[],
  size: TableSize,
): SeatState[] {
  const staying = seats.flatMap(({ person }) => (person && people.includes(person) && !person.sitsOut ? person : []));
  const players = [...staying, ...coming].slice(0, size.seats);
  const inOrder = people.filter((person) => players.includes(person));
  const bots = seats.filter(isBot).map(({ occupant }) => occupant);
  // New seats, so that nothing of a past match comes along.
  return withBots(
    [...inOrder, ...bots].map((occupant) => new SeatState(occupant)),
    size,
  );
}

/**
 * Where one more person would sit: in the place of a bot that the host did not ask for, else in a free seat, else in the
 * place of any bot. The bot in the seat `spared` is the last to go. Undefined if people fill the table.
 */
export function placeForOneMore(
  seats: readonly (SeatState | undefined)[],
  size: TableSize,
  spared?: number,
): number | undefined {
  const bots = [...seats.keys()].filter((seat) => isBot(seats[seat]));
  const bot = bots.findLast((seat) => seat !== spared);
  if (bot !== undefined && bots.length > size.bots) return bot;
  return seats.length < size.seats ? seats.length : (bot ?? bots.at(-1));
}

/** Whoever is in both lists sits as before, and the others fill the gaps. */
function inOldPlaces(next: readonly SeatState[], before: readonly SeatState[]): SeatState[] {
  const arrivals = next.filter((seat) => !before.includes(seat));
  return before.flatMap((seat) => (next.includes(seat) ? seat : arrivals.splice(0, 1)));
}

/** For a rematch. Those who stay keep their numbers, unless the table's size changes. */
export function lineUpAgain(
  seats: readonly SeatState[],
  coming: readonly Person[],
  size: TableSize,
  areBotsReset: boolean,
): SeatState[] {
  const withGaps = seats.map((seat) => (seat.person?.sitsOut ? undefined : seat));
  for (const person of coming) {
    const place = withGaps.includes(undefined) ? withGaps.indexOf(undefined) : placeForOneMore(withGaps, size);
    if (place !== undefined) withGaps[place] = new SeatState(person);
  }
  const taken = withGaps.filter((seat) => seat !== undefined);
  const botCount = taken.filter(isBot).length;
  const bots = Math.max(areBotsReset ? size.bots : botCount, MIN_SEATS - (taken.length - botCount));
  const next = withBots(taken, { seats: size.seats, bots }).slice(0, size.seats);
  return next.length === seats.length ? inOldPlaces(next, seats) : next;
}
