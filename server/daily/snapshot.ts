import { DAILY_ROOM } from "../../shared/daily.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { defaultOptions } from "../../shared/protocol.ts";
import { NOBODY } from "../../shared/seats.ts";
import type { LinkQuality, SeatSnapshot, TableSnapshot } from "../../shared/table.ts";
import { NEVER, now } from "../platform/clock.ts";
import type { Visitor } from "../table/people.ts";
import { PLAYER, type Run } from "./run.ts";

const OPTIONS = { ...defaultOptions(numba), private: true, seats: 1, watchers: false, pace: "relaxed", turnSeconds: 0 };

function seatOf({ name, sessionId, playerId, face, declaredBot }: Visitor, link: LinkQuality): SeatSnapshot {
  const person = { name, sessionId, playerId, face, declaredBot, link, connected: true, status: "player" } as const;
  const never = { bot: false, standIn: false, rematch: false, botWon: false, mayStandIn: false, newcomer: false };
  return { ...person, ...never, sitsOut: false, wins: 0, graceMs: 0, delayMs: 0, tookOverFrom: "" };
}

/** A run as a Numba table with one seat, on which it is nobody's turn. It leaves no record, so it has no match id. */
export function snapshotOf(run: Run, visitor: Visitor, link: LinkQuality): TableSnapshot {
  const { phase, version, board, deadline } = run;
  const isOver = phase === "over";
  return {
    game: numba.id,
    kind: DAILY_ROOM,
    options: JSON.stringify({ ...OPTIONS, number: board.number }),
    phase,
    pausedFor: phase === "paused" ? "storage" : "",
    remainingMs: deadline === NEVER ? 0 : Math.max(0, Math.round(deadline - now())),
    version,
    dealt: true,
    board,
    seats: [seatOf(visitor, link)],
    turn: NOBODY,
    winner: isOver ? PLAYER : NOBODY,
    places: isOver ? [1] : [],
    endedBy: isOver ? "play" : "",
    host: NOBODY,
    matchId: "",
    seedHash: "",
    watchers: 0,
    held: false,
    anyoneMayStart: false,
    removed: [],
    bench: [],
  };
}
