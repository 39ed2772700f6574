import type { Room } from "@colyseus/sdk";

const EVERY_MS = 2000;
const MISSED_BEATS = 2;

/**
 * Calls back within 6 s of a socket going silent; a browser tells a page nothing of the server's ping frames.
 * Beats are counted rather than timed, so that a hidden tab's slow timers raise no false alarm.
 */
export function watchHeartbeat(room: Room, onSilence: () => void): () => void {
  let missed = 0;
  const timer = setInterval(() => {
    if (missed++ >= MISSED_BEATS) onSilence();
    room.ping(() => {
      missed = 0;
    });
  }, EVERY_MS);
  return () => clearInterval(timer);
}
