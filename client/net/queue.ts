import type { Room } from "@colyseus/sdk";
import { effect, signal } from "@preact/signals";
import { PLACE_KEPT_MS, type QueueMessages, RANKED_ROOM } from "../../shared/ranked.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { goTo, tablePath } from "../browser/router.ts";
import { storedSignal } from "../browser/stored-signal.ts";
import { ApiError, asApiError, type PageErrorCode } from "./api.ts";
import type { DeviceSession } from "./device-session.ts";
import { guest } from "./guest.ts";
import { requireGuest } from "./guest-sync.ts";
import { watchHeartbeat } from "./heartbeat.ts";
import { hangUp, join, leaveRoom } from "./join.ts";

const RETRY_MS = 1000;

/** Its times are milliseconds since 1970, because a reload starts the page's own clock anew. */
interface Wait {
  readonly playerId: string;
  readonly since: number;
  /** Whether the last rival never came. */
  readonly isAgain: boolean;
  /** When the page was last unloaded. */
  readonly leftAt?: number;
}

/** Set while this tab is in the ranked queue: from page to page and over a reload, until it is matched or leaves. */
export const wait = storedSignal<Wait | undefined>(
  "queue",
  undefined,
  (stored) => Number.isFinite(Object(stored).since),
  "sessionStorage",
);

/** Set when the wait has ended without the player's asking. `at` is in milliseconds since 1970. */
export const dropped = signal<{ readonly at: number; readonly why: ApiError | undefined } | undefined>(undefined);

/** One try at being in the queue. When it is no longer the current one, whatever it was waiting for is let go. */
interface Attempt {
  room?: Room;
  stopHeartbeat?: () => void;
}

let current: Attempt = {};
let practice: DeviceSession | undefined;

function disconnect(letGo: (room: Room) => void): Attempt {
  current.stopHeartbeat?.();
  if (current.room) letGo(current.room);
  current = {};
  return current;
}

async function connect(attempt: Attempt, wanted: Wait): Promise<void> {
  const room = await join({ method: "joinOrCreate", target: RANKED_ROOM });
  if (attempt !== current) return leaveRoom(room);
  Object.assign(attempt, { room, stopHeartbeat: watchHeartbeat(room, rejoin) });
  dropped.value = undefined;
  wait.value = wanted;
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  room.onMessage("queued", ({ waitedMs }: QueueMessages["queued"]) => {
    // A server that has restarted counts from nought, but the player has waited all the same.
    wait.value = { ...wanted, since: Math.min(wanted.since, Date.now() - waitedMs) };
  });
  room.onMessage("matched", ({ code }: QueueMessages["matched"]) => goToDuel(code));
  room.onLeave((code, message = "") => {
    if (code === CLOSE_CODES.seatMoved) drop(new ApiError(412, "queue-moved" satisfies PageErrorCode, message));
    else rejoin();
  });
}

/** Throws an ApiError if the queue cannot be joined. */
export async function joinQueue(isAgain = false): Promise<void> {
  const { id } = await requireGuest();
  if (wait.value) return;
  await connect(disconnect(hangUp), { playerId: id, since: Date.now(), isAgain });
}

/** Gives the place up. */
export function leaveQueue(): void {
  disconnect(leaveRoom);
  wait.value = undefined;
}

function drop(why?: ApiError): void {
  leaveQueue();
  dropped.value = { at: Date.now(), why };
}

function rejoin(afterMs = RETRY_MS): void {
  const attempt = disconnect(hangUp);
  setTimeout(async () => {
    try {
      if (attempt === current && wait.value) await connect(attempt, wait.value);
    } catch (error) {
      if (attempt !== current) return;
      const why = asApiError(error);
      if (why.isPassing) rejoin();
      else drop(why);
    }
  }, afterMs);
}

/** For a match that only passes the time. */
export function leaveWhenMatched(session: DeviceSession): void {
  practice = session;
}

function goToDuel(code: string): void {
  // The server keeps the place until it knows that the rival has come.
  leaveQueue();
  // A match that everyone has left is never finished, and so is nobody's loss.
  practice?.leave();
  practice = undefined;
  goTo(tablePath(code));
}

/** Takes up the wait that a reload broke off, and ends any wait when this tab becomes another guest. */
export function resumeQueue(): void {
  if (wait.value && Date.now() - (wait.value.leftAt ?? 0) > PLACE_KEPT_MS) drop();
  if (wait.value) rejoin(0);
  effect(() => {
    if (wait.value && wait.value.playerId !== guest.value?.id) drop();
  });
  window.addEventListener("pagehide", () => {
    if (wait.value) wait.value = { ...wait.value, leftAt: Date.now() };
  });
}
