import { type ArraySchema, type Schema, type StateView, schema, t } from "@colyseus/schema";
import { isLeaversWin } from "../../shared/ending.ts";
import type { Game } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import type { Match } from "../../shared/match.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import type { BenchSnapshot, LinkQuality, RemovedGuest, SeatSnapshot, TableSnapshot } from "../../shared/table.ts";
import { NEVER, now } from "../platform/clock.ts";
import type { TableView } from "../table/table.ts";
import { type BoardSync, fillFields, fillList, fillValues } from "./boards/board.ts";
import { BOARDS } from "./boards/index.ts";

const SyncedSeat = schema(
  {
    name: t.string(),
    sessionId: t.string(),
    connected: t.boolean(),
    bot: t.boolean(),
    standIn: t.boolean(),
    playerId: t.string(),
    face: t.string(),
    link: t.string(),
    wins: t.uint32(),
    rematch: t.boolean(),
    status: t.string(),
    botWon: t.boolean(),
    mayStandIn: t.boolean(),
    graceMs: t.uint32(),
    delayMs: t.uint16(),
    newcomer: t.boolean(),
    tookOverFrom: t.string(),
    sitsOut: t.boolean(),
    declaredBot: t.boolean(),
  } satisfies Record<keyof SeatSnapshot, unknown>,
  "Seat",
);

const SyncedBenched = schema(
  {
    name: t.string(),
    sessionId: t.string(),
    connected: t.boolean(),
    playerId: t.string(),
    face: t.string(),
    wins: t.uint32(),
    rematch: t.boolean(),
    sitsOut: t.boolean(),
    host: t.boolean(),
    declaredBot: t.boolean(),
  } satisfies Record<keyof BenchSnapshot, unknown>,
  "Benched",
);

const SyncedRemoval = schema(
  { playerId: t.string(), name: t.string(), seat: t.int8() } satisfies Record<keyof RemovedGuest, unknown>,
  "Removal",
);

// The whole state must fit in the encoder's buffer.
const REMOVALS_SHOWN = 5;
const SHORT_NAME_LENGTH = 24;

function shortened(name: string): string {
  return [...name].slice(0, SHORT_NAME_LENGTH).join("");
}

type PlayFields = { version: number; turn: Seat; remainingMs: number };
type Root = Schema &
  PlayFields & {
    seats: ArraySchema<InstanceType<typeof SyncedSeat>>;
    removed: ArraySchema<InstanceType<typeof SyncedRemoval>>;
    bench: ArraySchema<InstanceType<typeof SyncedBenched>>;
    places: ArraySchema<number>;
    board: Schema;
  };

function defineRoot(board: BoardSync): new () => Root {
  return schema(
    {
      phase: t.string(),
      version: t.uint32(),
      turn: t.int8(),
      winner: t.int8(),
      seats: t.array(SyncedSeat),
      matchId: t.string(),
      seedHash: t.string(),
      board: t.ref(board.schema),
      dealt: t.boolean(),
      kind: t.string(),
      host: t.int8(),
      options: t.string(),
      pausedFor: t.string(),
      remainingMs: t.uint32(),
      watchers: t.uint16(),
      endedBy: t.string(),
      removed: t.array(SyncedRemoval),
      game: t.string(),
      held: t.boolean(),
      anyoneMayStart: t.boolean(),
      places: t.array("uint8"),
      bench: t.array(SyncedBenched),
    } satisfies Record<keyof TableSnapshot, unknown>,
    "Table",
  );
}

const SCHEMAS = new Map(Object.entries(BOARDS).map(([game, board]) => [game, { board, Root: defineRoot(board) }]));

/** The schema state of one table, kept equal to what the table shows. */
export class SyncedState {
  readonly root: Root;
  private readonly board: BoardSync;
  private filledMatch: Match | undefined;
  private deadline: number | undefined;

  constructor(game: Game) {
    const schemas = SCHEMAS.get(game.id);
    if (!schemas) throw new Error(`No board is registered for ${game.id}`);
    this.board = schemas.board;
    this.root = new schemas.Root();
    this.root.board = new this.board.schema();
  }

  get hasPrivateFields(): boolean {
    return this.board.reveal !== undefined;
  }

  fill(table: TableView, qualityOf: (sessionId: string) => LinkQuality): void {
    const { phase, seats, play, result } = table;
    const fields: Omit<TableSnapshot, "seats" | "board" | "removed" | "places" | "bench" | keyof PlayFields> = {
      game: table.game.id,
      held: table.isHeld,
      anyoneMayStart: table.anyoneMayStart,
      phase,
      winner: play?.match.state.winner ?? NOBODY,
      matchId: table.dealer.matchId,
      seedHash: table.dealer.seedHash,
      dealt: play !== undefined,
      kind: table.kind,
      host: seats.host,
      options: JSON.stringify(table.options),
      pausedFor: (phase === "paused" && table.pauseReason) || "",
      watchers: table.door.watchers.size,
      endedBy: result?.endedBy ?? "",
    };
    fillFields(this.root, fields);
    fillValues(this.root.places, result?.places ?? []);

    const { names } = seats;
    const occupants = seats.all.map(
      ({ occupant, person, sessionId, isConnected, status, displaced, isNewcomer, handicap }, seat): SeatSnapshot => ({
        name: at(names, seat),
        sessionId,
        connected: isConnected,
        bot: table.driverOf(seat) !== "player",
        standIn: table.driverOf(seat) === "stand-in",
        playerId: occupant.playerId,
        face: occupant.face,
        link: qualityOf(sessionId),
        wins: occupant.wins,
        rematch: person?.wantsRematch ?? false,
        status,
        botWon: person !== undefined && result?.winner === seat && (isNewcomer || isLeaversWin(result)),
        mayStandIn: table.mayStandIn(seat),
        graceMs: Math.round(table.mode.graceMsOf?.(seat) ?? 0),
        // Between matches, no bot plays on for a person.
        delayMs: table.game.hasHandicaps ? (result ? occupant.handicap : handicap).delayMs : 0,
        newcomer: isNewcomer,
        tookOverFrom: displaced?.name ?? "",
        sitsOut: person?.sitsOut ?? false,
        declaredBot: person?.declaredBot ?? false,
      }),
    );
    fillList(this.root.seats, occupants, SyncedSeat);
    const bench = seats.bench.map((person, index): BenchSnapshot => {
      const {
        sessionId,
        isConnected: connected,
        playerId,
        face,
        wins,
        wantsRematch: rematch,
        sitsOut,
        declaredBot,
      } = person;
      const name = shortened(at(names, occupants.length + index));
      return {
        name,
        sessionId,
        connected,
        playerId,
        face,
        wins,
        rematch,
        sitsOut,
        declaredBot,
        host: person === table.people.host,
      };
    });
    fillList(this.root.bench, bench, SyncedBenched);
    const removed = table.removals.keptOut.slice(-REMOVALS_SHOWN).map((removal) => ({
      playerId: removal.playerId,
      name: shortened(removal.name),
      seat: table.removals.isVacated(removal) ? removal.seat : NOBODY,
    }));
    fillList(this.root.removed, removed, SyncedRemoval);
    this.fillPlay(table);
  }

  /** All that an action can change, unless it ends the match or brings in a stand-in. */
  fillPlay(table: TableView): void {
    const { play } = table;
    this.root.version = table.version;
    this.root.turn = play?.match.state.turn ?? NOBODY;
    const { deadline } = table;
    // Not on every fill, or no fill would be without a patch.
    if (deadline !== this.deadline)
      this.root.remainingMs = deadline === NEVER ? 0 : Math.max(0, Math.round(deadline - now()));
    this.deadline = deadline;
    if (play && play.match !== this.filledMatch) {
      this.filledMatch = play.match;
      this.board.fill(this.root.board, (viewer) => table.game.board(play.match.state, viewer));
    }
  }

  /** For a room that has no Table, and shows everyone the same. */
  assign({ seats, bench, removed, places, board, ...fields }: TableSnapshot): void {
    fillFields(this.root, fields);
    fillList(this.root.seats, seats, SyncedSeat);
    fillList(this.root.bench, bench, SyncedBenched);
    fillList(this.root.removed, removed, SyncedRemoval);
    fillValues(this.root.places, places);
    this.board.fill(this.root.board, () => board);
  }

  /** A client that has just come needs `remainingMs` afresh. */
  retime(): void {
    this.deadline = undefined;
  }

  reveal(seat: Seat, view: StateView): void {
    this.board.reveal?.(this.root.board, seat, view);
  }

  conceal(seat: Seat, view: StateView): void {
    this.board.conceal?.(this.root.board, seat, view);
  }
}
