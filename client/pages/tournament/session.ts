import type { Room } from "@colyseus/sdk";
import { batch, signal } from "@preact/signals";
import { CLOSE_CODES } from "../../../shared/table.ts";
import type {
  RosterRow,
  TournamentCommands,
  TournamentMessages,
  TournamentReport,
  TournamentSnapshot,
} from "../../../shared/tournament.ts";
import { ApiError, asApiError } from "../../net/api.ts";
import { apiAsGuest } from "../../net/guest-sync.ts";
import { watchHeartbeat } from "../../net/heartbeat.ts";
import { hangUp, join, pauseBeforeRejoining } from "../../net/join.ts";
import { reloadIfUpgraded } from "../../net/upgrade.ts";

export function apiPathOf(code: string): string {
  return `/api/tournaments/${encodeURIComponent(code)}`;
}

/** `heardAt` is on this page's clock, and the message's times count from it. */
export type HeardStandings = TournamentMessages["standings"] & { readonly heardAt: number };

/** One page's stay in a tournament's room, over as many sockets as it takes. */
export class TournamentSession {
  /** As it was when this page came, and then as it ended. The signals below tell what happens between. */
  readonly report = signal<TournamentReport | undefined>(undefined);
  readonly state = signal<TournamentSnapshot | undefined>(undefined);
  readonly standings = signal<HeardStandings | undefined>(undefined);
  /** By player id. Only onlookers and the organiser are sent it. */
  readonly roster = signal<ReadonlyMap<string, RosterRow> | undefined>(undefined);
  /** The table to which this player was last called. */
  readonly call = signal<TournamentMessages["matched"] | undefined>(undefined);
  /** Of the last command. */
  readonly refusal = signal<TournamentMessages["refused"] | undefined>(undefined);
  readonly link = signal<"joining" | "connected" | "reconnecting" | "restarting">("joining");
  /** Why the stay is over, or never began. */
  readonly problem = signal<ApiError | undefined>(undefined);
  private room: Room | undefined;
  private stopHeartbeat = (): void => {};
  private entering = Promise.resolve();
  private isEnded = false;

  constructor(readonly code: string) {}

  /** Asks for the report. */
  look(): Promise<void> {
    return this.keepTrying(async () => {
      this.report.value = await apiAsGuest<TournamentReport>("GET", apiPathOf(this.code));
    });
  }

  /** Joins the room, as a player or to look on. If the tournament is over, it gets the final report instead. */
  enter(watch: boolean, rejoining = false): Promise<void> {
    // One at a time, or the socket of an earlier call could take the place from a later one's.
    this.entering = this.entering.then(() => this.keepTrying(() => this.connect(watch, rejoining)));
    return this.entering;
  }

  /** Nothing is queued while the link is down. */
  send<Type extends keyof TournamentCommands>(type: Type, message?: TournamentCommands[Type]): void {
    this.refusal.value = undefined;
    if (this.link.peek() === "connected") this.room?.send(type, message);
  }

  /** Goes away without resting, so that the link leads straight back into play. */
  close(): void {
    this.isEnded = true;
    this.detach();
  }

  /** For as long as the server is only unreachable or busy. */
  private async keepTrying(request: () => Promise<void>): Promise<void> {
    while (!this.isEnded) {
      try {
        return await request();
      } catch (error) {
        const problem = asApiError(error);
        // Asking again would keep a whole class over the limit on wrong codes.
        if (!problem.isPassing || (problem.status === 429 && !this.report.peek())) return this.endWith(problem);
        if (this.link.peek() === "joining") this.link.value = "reconnecting";
        await pauseBeforeRejoining();
      }
    }
  }

  private async connect(watch: boolean, rejoining: boolean): Promise<void> {
    this.detach();
    try {
      this.attach(await join({ method: "joinById", target: this.code, options: { watch, rejoining } }), watch);
    } catch (error) {
      if (asApiError(error).code !== "finished") throw error;
      await this.look();
    }
  }

  private attach(room: Room, watch: boolean): void {
    this.room = room;
    if (this.isEnded) {
      this.detach();
      return;
    }
    void reloadIfUpgraded();
    room.reconnection.enabled = false;
    const rejoin = (): void => {
      if (this.link.peek() === "connected") this.link.value = "reconnecting";
      void this.enter(watch, true);
    };
    room.onStateChange((state) => this.show(state.toJSON()));
    room.onLeave((code, message = "") => {
      // Whoever was put out joins again too, since the refusal says why: removed, banned or deleted.
      if (code === CLOSE_CODES.seatMoved) this.endWith(new ApiError(412, "seat-moved", message));
      else rejoin();
    });
    this.listenTo(room);
    this.stopHeartbeat = watchHeartbeat(room, rejoin);
  }

  private listenTo(room: Room): void {
    const on = <Type extends keyof TournamentMessages>(
      type: Type,
      hear: (message: TournamentMessages[Type]) => void,
    ): void => void room.onMessage(type, hear);
    // Each socket is sent every row anew.
    const roster = new Map<string, RosterRow>();
    room.onMessage("*", () => {});
    on("roster", ({ rows, gone }) => {
      for (const row of rows) roster.set(row.playerId, row);
      for (const playerId of gone) roster.delete(playerId);
      this.roster.value = new Map(roster);
    });
    on("standings", (standings) => {
      this.standings.value = { ...standings, heardAt: performance.now() };
    });
    on("matched", (call) => {
      this.call.value = call;
    });
    on("refused", (refusal) => {
      this.refusal.value = refusal;
    });
    on("restarting", () => {
      this.link.value = "restarting";
    });
  }

  private show(state: TournamentSnapshot): void {
    batch(() => {
      this.link.value = "connected";
      this.state.value = state;
    });
    if (state.phase !== "over") return;
    this.detach();
    void this.look();
  }

  private detach(): void {
    this.stopHeartbeat();
    if (this.room) hangUp(this.room);
    this.room = undefined;
  }

  private endWith(problem: ApiError): void {
    this.close();
    this.problem.value = problem;
  }
}
