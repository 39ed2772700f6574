/** A page that is keeping up handles a press well within this. */
const USUAL_WAIT_MS = 250;

/**
 * When an input event happened, on the clock of `performance.now()`. Its own stamp knows how long it waited in the
 * queue, but iOS has given stamps of 0 and stamps from other clocks. One that cannot be believed counts as now.
 */
export function timeOf({ timeStamp }: Pick<Event, "timeStamp">, longestWaitMs = USUAL_WAIT_MS): number {
  const now = performance.now();
  return timeStamp > Math.max(0, now - longestWaitMs) && timeStamp <= now ? timeStamp : now;
}
