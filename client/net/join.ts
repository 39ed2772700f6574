import type { Room, SeatReservation } from "@colyseus/sdk";
import { randomHex } from "../browser/random-hex.ts";
import { storedSignal } from "../browser/stored-signal.ts";
import { ApiError, api, asApiError, type PageErrorCode } from "./api.ts";
import { isUnknownToken, renewGuest, saveGuest } from "./guest.ts";

const SOCKET_TIMEOUT_MS = 8000;

/** Survives a reload, so that the server can tell this page coming back from another one arriving. */
const page = storedSignal("page", randomHex(8), (stored) => typeof stored === "string", "sessionStorage");

export interface JoinCall {
  readonly method: "joinOrCreate" | "create" | "joinById";
  readonly target: string;
  readonly options?: object;
}

/** Asks for the seat itself, because the SDK keeps only the status of a refusal. Throws an ApiError. */
export async function join({ method, target, options }: JoinCall): Promise<Room> {
  const reserve = (token: string): Promise<SeatReservation> =>
    api("POST", `/matchmake/${method}/${encodeURIComponent(target)}`, {
      body: { ...options, page: page.value },
      token,
    });
  const reservation = await reserve((await saveGuest()).token).catch(async (error: unknown) => {
    if (isUnknownToken(error)) return reserve((await renewGuest()).token);
    throw error;
  });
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
    new Client(location.origin).consumeSeatReservation(reservation).then(
      (room) => {
        clearTimeout(timer);
        if (isTooLate) hangUp(room);
        else resolve(room);
      },
      (error: unknown) => reject(asApiError(error)),
    );
  });
}

/** Lets go of a socket without giving up the seat. */
export function hangUp(room: Room): void {
  room.reconnection.enabled = false;
  room.removeAllListeners();
  room.onMessage("*", () => {});
  room.connection.close();
}
