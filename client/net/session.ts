import type { Room } from "@colyseus/sdk";
import { batch, signal } from "@preact/signals";
import { DAILY_ROOM, type DailyMessages } from "../../shared/daily.ts";
import type { GameTypes } from "../../shared/game.ts";
import type { ClientMessages, MessageType } from "../../shared/protocol.ts";
import type { Reason } from "../../shared/reasons.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import { CLOSE_CODES, type ServerMessages, type TableOptions, type TableSnapshot } from "../../shared/table.ts";
import { randomHex } from "../browser/random-hex.ts";
import { ApiError, asApiError, type PageErrorCode } from "./api.ts";
import { companions } from "./companions.ts";
import { guest, type Identity } from "./guest.ts";
import { fetchMe, syncGuest } from "./guest-sync.ts";
import { watchHeartbeat } from "./heartbeat.ts";
import { hangUp, type JoinCall, join, leaveRoom, pauseBeforeRejoining } from "./join.ts";
import { keepReceipt } from "./receipts.ts";
import { type Seating, seatingOf } from "./seating.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

const ENDINGS = new Map<number, PageErrorCode>([
  [CLOSE_CODES.seatMoved, "seat-moved"],
  [CLOSE_CODES.removed, "removed"],
  [CLOSE_CODES.tableClosed, "finished"],
  [CLOSE_CODES.calledOff, "called-off"],
]);

/** The table after one patch. */
export interface TableUpdate extends Omit<TableSnapshot, "options" | "bench">, Seating {
  readonly code: string;
  readonly options: TableOptions;
  /** Given if several people play on this device: the seats that they have, of which `me` is one. */
  readonly localSeats?: readonly Seat[];
  /** What led here from the update before. */
  readonly events: readonly GameTypes["event"][];
  /** Whether this page saw the table before its cards came. */
  readonly isDeal: boolean;
  /** When `remainingMs` runs out, on this page's clock. */
  readonly deadline: number | undefined;
}

export type ServerMessage = {
  [Type in keyof DailyMessages]: { type: Type; message: DailyMessages[Type] };
}[keyof DailyMessages];

/** To `start` is to play without waiting for anyone else. */
export type Intent = "play" | "start" | "watch";

/** One player's stay at one table, over as many sockets as it takes. */
export class TableSession {
  readonly table = signal<TableUpdate | undefined>(undefined);
  readonly link = signal<"joining" | "connected" | "reconnecting" | "restarting" | "changing-game">("joining");
  /** Why the stay is over, or never began. */
  readonly problem = signal<ApiError | undefined>(undefined);
  /** Why the server took this player's seat away, if it has. */
  readonly unseatedFor = signal<ServerMessages["left"]["reason"] | undefined>(undefined);
  /** Until the player has read that, or the match that they are missing is over. */
  readonly isMissingMatch = signal(false);
  private readonly listeners = new Set<(heard: ServerMessage) => void>();
  private room: Room | undefined;
  private stopHeartbeat = (): void => {};
  private events: readonly GameTypes["event"][] = [];
  private saltedHash = "";
  /** As the server counts, which for a newcomer is not `me`. */
  private seat: Seat = NOBODY;
  private isEnded = false;

  constructor(
    public intent: Intent,
    /** Whose stay it is, if not that of the device's own guest. */
    readonly companion?: Identity,
  ) {}

  /** Under the name that they have now. Undefined once they have been deleted. */
  get identity(): Identity | undefined {
    return this.companion ? companions.value.find(({ id }) => id === this.playerId) : guest.value;
  }

  get playerId(): string | undefined {
    return (this.companion ?? guest.value)?.id;
  }

  /** Throws an ApiError if the table cannot be joined. Resolves with its code. */
  async begin(call: JoinCall): Promise<string> {
    const room = await join(call, this.companion);
    this.attach(room);
    return room.roomId;
  }

  /** Keeps trying for as long as the server is only unreachable. The daily race has its name for a code. */
  async beginAt(code: string, rejoining = false): Promise<void> {
    while (!this.isEnded) {
      try {
        const watch = this.intent === "watch";
        await this.begin({
          method: code === DAILY_ROOM ? "joinOrCreate" : "joinById",
          target: code,
          options: { watch, next: !watch, takeBotSeat: !watch, rejoining, tableOnly: true },
        });
        return;
      } catch (error) {
        const problem = asApiError(error);
        // A newer server may not understand how this page asks.
        if (problem.status === 400) void reloadIfUpgraded();
        if (!problem.isPassing || (problem.status === 429 && !rejoining)) return this.endWith(problem);
        if (this.link.value === "joining") this.link.value = "reconnecting";
        await pauseBeforeRejoining();
      }
    }
  }

  /** Nothing is queued while the link is down: a press is about the table as it is now. */
  send<Type extends MessageType>(type: Type, message?: ClientMessages[Type]): void {
    if (this.link.value === "connected") this.room?.send(type, message);
  }

  listen(listener: (heard: ServerMessage) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A watcher asks for a place in the next match. */
  playNext(): void {
    const code = this.table.value?.code;
    if (!code || this.intent !== "watch") return;
    this.intent = "play";
    this.unseatedFor.value = undefined;
    this.detach(leaveRoom);
    void this.beginAt(code);
  }

  /** Gives the seat up. */
  leave(): void {
    this.isEnded = true;
    this.detach(leaveRoom);
  }

  /** Goes away for now. The seat is kept. */
  close(): void {
    this.isEnded = true;
    this.detach();
  }

  private attach(room: Room): void {
    this.room = room;
    if (this.isEnded) {
      this.detach();
      return;
    }
    void reloadIfUpgraded();
    // The SDK mends a short drop. After that the guest's token does, which also outlasts a restart.
    Object.assign(room.reconnection, { minUptime: 0, maxRetries: 2 });
    room.onStateChange((state) => this.show(room, state.toJSON()));
    // The server sends each type of message in the shape that ServerMessages gives it.
    room.onMessage("*", (type, message) => this.hear({ type, message } as ServerMessage));
    room.onDrop(() => {
      this.link.value = "reconnecting";
    });
    room.onLeave((code, message = "") => {
      const ending = ENDINGS.get(code);
      if (ending === "removed") void this.endAsRemoved(message);
      else if (ending) this.endWith(new ApiError(410, ending, message));
      else this.rejoin(room);
    });
    this.stopHeartbeat = watchHeartbeat(room, () => this.rejoin(room));
  }

  /** The same close comes for a guest who has been banned, or deleted on another device, so the server is asked. */
  private async endAsRemoved(message: string): Promise<void> {
    this.close();
    const me = this.identity && (await fetchMe(this.identity.token).catch(() => undefined));
    const reason = me?.banned ? "banned" : this.whyRemoved;
    if (!reason) void syncGuest();
    this.endWith(new ApiError(410, "removed", message, { reason }));
  }

  private get whyRemoved(): Reason | undefined {
    if (this.unseatedFor.value === "removed") return "removed-by-host";
    return this.intent === "watch" ? "no-watchers" : undefined;
  }

  private detach(letGo = hangUp): void {
    this.stopHeartbeat();
    if (this.room) letGo(this.room);
    this.room = undefined;
    this.events = [];
  }

  private rejoin({ name, roomId }: Room): void {
    this.detach();
    if (this.link.value === "connected") this.link.value = "reconnecting";
    void this.beginAt(name === DAILY_ROOM ? name : roomId, true);
  }

  private endWith(problem: ApiError): void {
    this.close();
    this.problem.value = problem;
  }

  private hear(heard: ServerMessage): void {
    if (heard.type === "events") this.events = heard.message;
    if (heard.type === "restarting") this.link.value = "restarting";
    if (heard.type === "gameChanged") this.link.value = "changing-game";
    if (heard.type === "left" && heard.message.seat === this.seat) {
      this.unseatedFor.value = heard.message.reason;
      this.isMissingMatch.value = heard.message.reason === "no-answer";
      if (this.isMissingMatch.value) this.intent = "watch";
    }
    for (const listener of this.listeners) listener(heard);
  }

  private show(room: Room, snapshot: TableSnapshot): void {
    const before = this.table.value;
    const { remainingMs, version, phase, seedHash, dealt } = snapshot;
    const isSameWait = before?.remainingMs === remainingMs && before.version === version && before.phase === phase;
    const deadline = isSameWait ? before.deadline : performance.now() + remainingMs;
    this.seat = snapshot.seats.findIndex(({ sessionId }) => sessionId === room.sessionId);
    const seating = seatingOf(snapshot, room.sessionId, before);
    const { me } = seating;
    if (this.intent === "start" && phase !== "waiting") this.intent = "play";
    const { events } = this;
    this.events = [];
    batch(() => {
      if (phase === "over" && me === NOBODY) this.isMissingMatch.value = false;
      this.link.value = "connected";
      this.table.value = {
        ...snapshot,
        ...seating,
        code: room.roomId,
        options: JSON.parse(snapshot.options),
        events,
        isDeal: dealt && before !== undefined && (!before.dealt || (before.isDeal && before.version === version)),
        deadline: remainingMs > 0 ? deadline : undefined,
      };
    });
    if (me !== NOBODY && !dealt && seedHash !== this.saltedHash) {
      this.saltedHash = seedHash;
      const value = randomHex(32);
      keepReceipt(snapshot.matchId, seedHash, value);
      this.send("salt", { value });
    }
    if (this.intent === "start" && phase === "waiting" && !before) this.send("start");
  }
}
