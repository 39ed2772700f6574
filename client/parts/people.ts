import type { Face } from "../../shared/faces.ts";
import { at } from "../../shared/lists.ts";
import { tellApart } from "../../shared/names.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import type { SeatSnapshot } from "../../shared/table.ts";
import { TOURNAMENT } from "../../shared/tournament.ts";
import { guest } from "../net/guest.ts";
import type { Bystander } from "../net/seating.ts";
import type { TableUpdate } from "../net/session.ts";
import { isolated, type Who } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import { type Named, nameToShow, plainNameOf } from "./shown-name.ts";

const SEAT_COLOURS = ["#FF7A66", "#4DB8FF", "#B58CFF", "#FF9AD0", "#9BDB4D"];

export function colourOf(seat: Seat): string {
  return at(SEAT_COLOURS, seat);
}

const FACE_URLS = import.meta.glob<string>("../art/faces/*.svg", { eager: true, query: "?url", import: "default" });

export function faceUrl(face: Face): string | undefined {
  return FACE_URLS[`../art/faces/${face}.svg`];
}

/** A seat's occupant as this page shows them. Their name is fit to stand in any sentence. */
export interface Person extends SeatSnapshot, Who {
  readonly seat: Seat;
  /** Whether they play on this device. Where several do, none of them is "you". */
  readonly isLocal: boolean;
  /** Whether the seat is a player's, even while a bot stands in for them. */
  readonly isPlayer: boolean;
  readonly isAway: boolean;
  /** There nobody is a host, and the turn clock plays for whoever has gone. */
  readonly isInTournament?: boolean;
}

function asNamed({ playerId, name, declaredBot }: Pick<SeatSnapshot, "playerId" | "name" | "declaredBot">): Named {
  return { id: playerId, name, bot: declaredBot };
}

/**
 * Those at a private table have invited each other, also when one of them opens its shared screen. A link to watch it,
 * or to its replay, can reach anyone.
 */
export function isAmongFriendsAt({ seats, bench, me, options }: TableUpdate): boolean {
  const isOwn = ({ playerId }: { readonly playerId: string }): boolean => playerId === guest.value?.id;
  return options.private && (me !== NOBODY || bench.some(({ isLocal }) => isLocal) || [...seats, ...bench].some(isOwn));
}

export function peopleAt(table: TableUpdate): Person[] {
  const { seats, me, localSeats, options } = table;
  const isInTournament = table.kind === TOURNAMENT;
  const named = seats.map((occupant, seat) => {
    // A removed guest's seat has lost their id, and a block would lose its hold with it.
    const id = table.removed.find((removal) => removal.seat === seat)?.playerId;
    const name = id ? plainNameOf({ id, name: occupant.name }, true, false) : occupant.name || text.seat.bot;
    return { ...occupant, name, isInTournament };
  });
  return asShown(
    named,
    localSeats ? NOBODY : me,
    { isAmongFriends: isAmongFriendsAt(table), isPrivate: options.private },
    localSeats,
  );
}

/** Someone without a part in the match on the table, as this page shows them. */
export interface BenchPerson extends Bystander, Who {
  /** Their place in the table's `bench`. */
  readonly index: number;
  /** Whether the next deal has a seat for them, as things stand. */
  readonly playsNext: boolean;
}

/** Newcomers have their seats. The rest of the bench takes those that no person keeps, in its order. */
function dealtInNext({ seats, bench, options }: TableUpdate): Bystander[] {
  const keepsSeat = ({ status, connected, rematch, sitsOut }: SeatSnapshot): boolean =>
    !sitsOut && (status === "player" || (status === "resigned" && (connected || rematch)));
  const willing = bench.filter(({ sitsOut }) => !sitsOut);
  const newcomers = willing.filter(({ nextSeat }) => nextSeat !== NOBODY);
  const waiting = willing.filter(({ nextSeat, connected }) => nextSeat === NOBODY && connected);
  return [...newcomers, ...waiting].slice(0, Math.max(0, options.seats - seats.filter(keepsSeat).length));
}

export function benchAt(table: TableUpdate): BenchPerson[] {
  const { bench, localSeats } = table;
  const isAmongFriends = isAmongFriendsAt(table);
  const dealtIn = dealtInNext(table);
  return bench.map((person, index) => ({
    ...person,
    index,
    playsNext: dealtIn.includes(person),
    name: nameToShow(asNamed(person), isAmongFriends || person.isLocal, !table.options.private),
    isYou: person.isLocal && !localSeats,
  }));
}

export function hostAt(table: TableUpdate): Who | undefined {
  return peopleAt(table)[table.host] ?? benchAt(table).find(({ host }) => host);
}

/** For a table without a connection, such as a replay. */
export function localPeople(
  seats: readonly (Pick<SeatSnapshot, "name" | "face" | "bot"> & Partial<SeatSnapshot>)[],
  me: Seat,
  isPrivate: boolean,
  /** Where the viewer sat at any time, which makes the others their friends. */
  ownSeat = me,
): Person[] {
  const unconnected = {
    sessionId: "",
    playerId: "",
    connected: true,
    standIn: false,
    link: "good",
    wins: 0,
    rematch: false,
    botWon: false,
    mayStandIn: false,
    graceMs: 0,
    delayMs: 0,
    newcomer: false,
    tookOverFrom: "",
    declaredBot: false,
    sitsOut: false,
  } as const;
  return asShown(
    seats.map((seat) => ({ ...unconnected, status: seat.bot ? "bot" : "player", ...seat })),
    me,
    { isAmongFriends: isPrivate && ownSeat !== NOBODY, isPrivate },
  );
}

function asShown(
  seats: readonly SeatSnapshot[],
  me: Seat,
  { isAmongFriends, isPrivate }: Record<"isAmongFriends" | "isPrivate", boolean>,
  localSeats: readonly Seat[] = [me],
): Person[] {
  const names = tellApart(
    seats.map((occupant, seat) =>
      plainNameOf(
        asNamed(occupant),
        isAmongFriends || occupant.status === "bot" || localSeats.includes(seat),
        !isPrivate,
      ),
    ),
  );
  return seats.map((occupant, seat) => {
    const isPlayer = !occupant.bot || occupant.standIn;
    const isAway = isPlayer && !occupant.connected;
    const isLocal = localSeats.includes(seat);
    return { ...occupant, seat, name: isolated(at(names, seat)), isYou: seat === me, isLocal, isPlayer, isAway };
  });
}
