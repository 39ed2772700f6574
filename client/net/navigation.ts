import { goTo, path, tablePath } from "../browser/router.ts";
import { DeviceSession } from "./device-session.ts";
import type { JoinCall } from "./join.ts";
import type { Intent } from "./session.ts";

/** A table that was joined before its page opened, because only then is its code known. */
let arrived: { readonly code: string; readonly session: DeviceSession } | undefined;

/**
 * Joins a table and goes to its page. Undefined if the player has gone elsewhere meanwhile, or been called to a duel.
 * Throws an ApiError if it cannot.
 */
export async function joinAndOpenTable(
  call: JoinCall,
  intent: Intent = "play",
  how?: "replaceState",
): Promise<DeviceSession | undefined> {
  const session = new DeviceSession(intent);
  const from = path.value;
  const code = await session.begin(call);
  if (path.value !== from) {
    session.leave();
    return undefined;
  }
  arrived = { code, session };
  goTo(tablePath(code), how);
  return session;
}

export function sessionFor(code: string, watch: boolean): DeviceSession {
  const waiting = arrived;
  arrived = undefined;
  if (waiting?.code === code) return waiting.session;
  waiting?.session.close();
  const session = new DeviceSession(watch ? "watch" : "play");
  void session.beginAt(code);
  return session;
}

export function leaveTable(session: DeviceSession, to = "/"): void {
  session.leave();
  goTo(to);
}
