import type { Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import { type QueueMessages, RANKED_GAME, RANKED_OPTIONS, RANKED_ROOM } from "../../shared/ranked.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { goTo, tablePath } from "../browser/router.ts";
import { asApiError } from "./api.ts";
import { watchHeartbeat } from "./heartbeat.ts";
import { hangUp, join } from "./join.ts";
import { joinAndOpenTable } from "./navigation.ts";
import type { TableSession } from "./session.ts";

const RETRY_MS = 1000;

interface Wait {
  /** On this page's clock. */
  readonly since: number;
  /** Whether the last rival never came. */
  readonly isAgain: boolean;
}

/** Set while this page is in the ranked queue. It stays there from page to page, until it is matched or leaves. */
export const wait = signal<Wait | undefined>(undefined);

let disconnect = (): void => {};
let practice: TableSession | undefined;

/** Throws an ApiError if the queue cannot be joined. */
export async function joinQueue(isAgain = false): Promise<void> {
  const room = await join({ method: "joinOrCreate", target: RANKED_ROOM });
  wait.value = { since: performance.now(), isAgain };
  attach(room);
}

export function leaveQueue(): void {
  wait.value = undefined;
  disconnect();
}

/** An unrated match like a duel, to pass the time. It is given up as soon as a rival is found. */
export async function practiseWhileQueued(): Promise<void> {
  const options = { ...RANKED_OPTIONS, private: true, bots: 1 };
  practice = await joinAndOpenTable({ method: "create", target: RANKED_GAME, options }, "start");
}

function attach(room: Room): void {
  disconnect();
  room.reconnection.enabled = false;
  const stopHeartbeat = watchHeartbeat(room, rejoin);
  disconnect = () => {
    stopHeartbeat();
    hangUp(room);
  };
  room.onMessage("*", () => {});
  room.onMessage("matched", ({ code }: QueueMessages["matched"]) => {
    leaveQueue();
    practice?.send("resign");
    practice = undefined;
    goTo(tablePath(code));
  });
  room.onLeave((code) => (code === CLOSE_CODES.seatMoved || code === CLOSE_CODES.removed ? leaveQueue() : rejoin()));
}

function rejoin(): void {
  disconnect();
  const current = wait.value;
  setTimeout(async () => {
    if (wait.value !== current) return;
    try {
      const room = await join({ method: "joinOrCreate", target: RANKED_ROOM });
      if (wait.value === current) attach(room);
      else hangUp(room);
    } catch (error) {
      if (wait.value === current) (asApiError(error).isPassing ? rejoin : leaveQueue)();
    }
  }, RETRY_MS);
}
