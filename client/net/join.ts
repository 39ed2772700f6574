import type { Room, SeatReservation } from "@colyseus/sdk";
import { randomHex } from "../browser/random-hex.ts";
import { underBase } from "../browser/site.ts";
import { storedSignal } from "../browser/stored-signal.ts";
import { ApiError, api, asApiError, type PageErrorCode } from "./api.ts";
import type { Identity } from "./guest.ts";
import { apiAsGuest, requireGuest } from "./guest-sync.ts";
import { listenForNotices } from "./notices.ts";

const SOCKET_TIMEOUT_MS = 8000;
const REJOIN_EVERY_MS = 700;

/** Survives a reload, so that the server can tell this page coming back from another one arriving. */
const page = storedSignal("page", randomHex(8), (stored) => typeof stored === "string", "sessionStorage");

export interface JoinCall {
  readonly method: "joinOrCreate" | "create" | "joinById";
  readonly target: string;
  readonly options?: object;
}

/** Asks for the seat itself, because the SDK keeps only the status of a refusal. */
async function reserve({ method, target, options }: JoinCall, companion?: Identity): Promise<SeatReservation> {
  const path = `/matchmake/${method}/${encodeURIComponent(target)}`;
  const body = { ...options, page: page.value };
  if (companion) return api("POST", path, { body, token: companion.token });
  await requireGuest();
  return apiAsGuest("POST", path, body);
}

/** Joins as the device's own guest, or else as that companion. Throws an ApiError. */
export async function join(call: JoinCall, companion?: Identity): Promise<Room> {
  const reservation = await reserve(call, companion);
  // Not before the server has answered: a browser remembers an import that failed, until the page is reloaded.
  const { Client } = await import("./sdk.ts").catch((error: unknown) => {
    throw new ApiError(404, "load-failed" satisfies PageErrorCode, String(error));
  });
  return new Promise((resolve, reject) => {
    let isTooLate = false;
    const timer = setTimeout(() => {
      isTooLate = true;
      reject(asApiError("The socket did not open."));
    }, SOCKET_TIMEOUT_MS);
    new Client(location.origin + underBase("")).consumeSeatReservation(reservation).then(
      (room) => {
        clearTimeout(timer);
        if (isTooLate) hangUp(room);
        else resolve(listenForNotices(room));
      },
      (error: unknown) => reject(asApiError(error)),
    );
  });
}

/** Of uneven length, so that the pages that a restart has dropped do not all come back at once. */
export function pauseBeforeRejoining(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, REJOIN_EVERY_MS * (0.75 + Math.random() / 2)));
}

function stopListening(room: Room): void {
  room.removeAllListeners();
  room.onMessage("*", () => {});
}

/** Lets go of a socket without giving up the seat. */
export function hangUp(room: Room): void {
  stopListening(room);
  room.reconnection.enabled = false;
  // The SDK has no way to cancel a retry that it is waiting to make.
  room.connection.reconnect = () => {};
  room.connection.close();
}

/** Gives the seat up. In the middle of a drop, that is done as soon as the SDK's retry gets through. */
export function leaveRoom(room: Room): void {
  const leave = (): void => {
    void room.leave();
    hangUp(room);
  };
  stopListening(room);
  if (room.connection.isOpen) leave();
  else room.onStateChange(leave);
}
