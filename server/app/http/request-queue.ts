// Node starts every request that has arrived before it reads a socket or runs a timer again, and SQLite answers on the
// event loop. So a burst of cheap requests would stall every table for as long as all of them take together.
import type { RequestListener } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { now } from "../../platform/clock.ts";
import { RequestError } from "../../platform/errors.ts";
import { addressBehind } from "../../platform/http/addresses.ts";

/** No further request is started in a turn of the event loop that has spent this long on them. */
const SLICE_MS = 3;
/** A bound on memory, since one socket can carry any number. A class that loads the page together stays far below. */
export const MAX_WAITING_REQUESTS = 5000;

const TOO_MANY = new RequestError(
  429,
  "too-many",
  `The limit is ${MAX_WAITING_REQUESTS} requests waiting from one address.`,
);

/** Starts requests a slice of time at once, with the addresses taking turns. */
export function queueRequests(handle: RequestListener, trustedProxies: number): RequestListener {
  const waiting = new Map<string, (() => void)[]>();
  let isWorking = false;

  async function work(): Promise<void> {
    isWorking = true;
    let sliceEndsAt = 0;
    // The loop also meets what is added meanwhile, such as an address that has gone to the back.
    for (const [address, starts] of waiting) {
      if (now() >= sliceEndsAt) {
        await nextTurn();
        sliceEndsAt = now() + SLICE_MS;
      }
      starts.shift()?.();
      // A tick comes after the promises that the request has set off, which are most of its work.
      await new Promise(process.nextTick);
      waiting.delete(address);
      if (starts.length > 0) waiting.set(address, starts);
    }
    isWorking = false;
  }

  return (request, response) => {
    const address = addressBehind(trustedProxies, request);
    const starts = waiting.get(address) ?? [];
    if (starts.length >= MAX_WAITING_REQUESTS) {
      response.writeHead(TOO_MANY.status, { "Content-Type": "application/json" }).end(JSON.stringify(TOO_MANY.body));
      return;
    }
    starts.push(() => request.socket.destroyed || handle(request, response));
    waiting.set(address, starts);
    if (!isWorking) void work();
  };
}
