// Node starts every request that has arrived before it reads a socket or runs a timer again, and SQLite answers on the
// event loop. So a burst of cheap requests would stall every table for as long as all of them take together.
import type { IncomingMessage, RequestListener } from "node:http";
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
  const waiting = new Map<string, Set<IncomingMessage>>();
  /** Those of them whose answer could be sent now. */
  const ready = new Map<string, (() => void)[]>();
  let isWorking = false;

  async function work(): Promise<void> {
    isWorking = true;
    let sliceEndsAt = 0;
    // The loop also meets what is added meanwhile, such as an address that has gone to the back.
    for (const [address, starts] of ready) {
      if (now() >= sliceEndsAt) {
        await nextTurn();
        sliceEndsAt = now() + SLICE_MS;
      }
      starts.shift()?.();
      // A tick comes after the promises that the request has set off, which are most of its work.
      await new Promise(process.nextTick);
      ready.delete(address);
      if (starts.length > 0) ready.set(address, starts);
    }
    isWorking = false;
  }

  function enqueue(address: string, start: () => void): void {
    const starts = ready.get(address) ?? [];
    starts.push(start);
    ready.set(address, starts);
    if (!isWorking) void work();
  }

  return (request, response) => {
    const address = addressBehind(trustedProxies, request);
    const requests = waiting.get(address) ?? new Set();
    if (requests.size >= MAX_WAITING_REQUESTS) {
      response.writeHead(TOO_MANY.status, { "Content-Type": "application/json" }).end(JSON.stringify(TOO_MANY.body));
      return;
    }
    waiting.set(address, requests.add(request));

    function stopWaiting(): void {
      if (requests.delete(request) && requests.size === 0) waiting.delete(address);
    }

    function start(): void {
      stopWaiting();
      if (!request.socket.destroyed) handle(request, response);
    }

    if (response.socket) {
      enqueue(address, start);
      return;
    }
    // It is pipelined behind another. Node would never tell its response that the caller had gone, and so whatever its
    // handler held, an open file or a timer, would be held for ever.
    response.once("socket", () => enqueue(address, start));
    request.once("close", stopWaiting);
  };
}
