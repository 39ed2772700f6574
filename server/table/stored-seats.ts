// A table's people and seats as rows, and back.
import { Handicap } from "./handicaps.ts";
import { type Identity, People, type Person } from "./people.ts";
import type { StoredSeat, StoredTable } from "./queries.ts";
import { type Bot, SeatState } from "./seat-state.ts";

export interface Seating {
  readonly people: People;
  readonly all: readonly SeatState[];
  /** Whom the host has named to go first, wherever they come to sit. */
  readonly first: Identity | undefined;
  /** The wins include every match that was dealt up to this version. */
  readonly scoredTo: number;
}

export function isSeat({ status }: StoredSeat): boolean {
  return status !== "benched" && status !== "former";
}

function identityOf({ playerId, name, face }: Identity): Identity {
  return { playerId, name, face };
}

/** What people and bots alike carry from match to match. */
function belongingsOf({ details }: StoredSeat): Pick<Bot, "wins" | "handicap"> {
  return { wins: details.wins ?? 0, handicap: new Handicap(details.delayMs) };
}

export function restoreSeating({ seats: rows, results }: Pick<StoredTable, "seats" | "results">): Seating {
  const former = rows.filter(({ status, playerId }) => status === "former" && playerId !== "");
  const people = new People(former.map((row) => ({ ...identityOf(row), ...belongingsOf(row) })));
  const personIn = new Map<StoredSeat, Person>();
  for (const row of rows.toSorted((a, b) => (a.details.arrival ?? 0) - (b.details.arrival ?? 0))) {
    if (row.status === "bot" || row.status === "former") continue;
    const { wantsRematch = false, sitsOut = false, declaredBot = false } = row.details;
    const own = { ...belongingsOf(row), wantsRematch, sitsOut, declaredBot, hasLeft: row.status === "left" };
    personIn.set(row, Object.assign(people.add(row), own));
  }

  const all = rows.filter(isSeat).map((row, index) => {
    const { status, details } = row;
    const seat = new SeatState(personIn.get(row) ?? { ...identityOf(row), ...belongingsOf(row) });
    seat.hasResigned = status === "resigned";
    seat.leftAt = details.leftAt;
    seat.wasRemoved = details.wasRemoved ?? false;
    seat.successorsHandicap.delayMs = details.successorsDelayMs ?? 0;
    seat.isNewcomer = details.isNewcomer ?? false;
    seat.displaced = details.displaced && { ...details.displaced, playerId: "", handicap: new Handicap() };
    if (details.hasStandIn) seat.callStandIn();
    // A result is stored a moment before the wins that include it.
    for (const result of results) if (result.winner === index) seat.addWin(result.isLeaversWin);
    return seat;
  });
  const first = all[rows.findIndex(({ details }) => details.isFirst)]?.occupant;
  return { people, all, first, scoredTo: results.at(-1)?.firstVersion ?? rows[0]?.details.scoredTo ?? 0 };
}

export function storeSeating({ people, all, first, scoredTo }: Seating, bench: readonly Person[]): StoredSeat[] {
  // One literal for every row, since this runs at each change and spreading objects is many times slower.
  const row = (who: Bot, status: StoredSeat["status"], person?: Person, seat?: SeatState): StoredSeat => ({
    playerId: who.playerId,
    name: who.name,
    face: who.face,
    status,
    details: {
      wins: who.wins,
      delayMs: who.handicap.storedMs || undefined,
      scoredTo,
      wantsRematch: person?.wantsRematch,
      sitsOut: person?.sitsOut,
      declaredBot: person?.declaredBot || undefined,
      arrival: person && Math.max(0, people.all.indexOf(person)),
      hasStandIn: seat && seat.driver === "stand-in",
      isFirst: seat && who === first,
      leftAt: seat?.leftAt,
      wasRemoved: seat?.wasRemoved,
      isNewcomer: seat?.isNewcomer,
      displaced: seat?.displaced && { name: seat.displaced.name, face: seat.displaced.face, wins: seat.displaced.wins },
      successorsDelayMs: seat?.successorsHandicap.storedMs || undefined,
    },
  });
  return [
    ...all.map((seat) => row(seat.occupant, seat.status, seat.person, seat)),
    ...bench.map((person) => row(person, "benched", person)),
    ...people.former.map((former) => row(former, "former")),
  ];
}
