import type { Room } from "@colyseus/sdk";

const EVERY_MS = 2000;
const MISSED_BEATS = 3;

/**
 * Calls back within 8 s of a socket going silent; a browser tells a page nothing of the server's ping frames. It asks
 * only when patches have stopped. Beats are counted rather than timed, so that a hidden tab's slow timers raise no
 * false alarm.
 */
export function watchHeartbeat(room: Room, onSilence: () => void): () => void {
  let missed = 0;
  const heard = (): void => {
    missed = 0;
  };
  room.onStateChange(heard);
  const timer = setInterval(() => {
    if (missed >= MISSED_BEATS) onSilence();
    else if (missed++ > 0) room.ping(heard);
  }, EVERY_MS);
  return () => clearInterval(timer);
}
