import { type Client, ClientState, CloseCode, Room, ServerError } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import type { Game } from "../../shared/game.ts";
import { REASONS } from "../../shared/reasons.ts";
import { illegal, isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import type { TournamentSnapshot } from "../../shared/tournament.ts";
import { Connection } from "../hosting/connection.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { NO_TIMED_PATCHES, RESTARTING } from "../hosting/table-room.ts";
import { now } from "../platform/clock.ts";
import { movingError } from "../platform/cluster/reach.ts";
import { cancelReservations, guardFrames } from "../platform/colyseus-internals.ts";
import type { Lease } from "../platform/db/lease.ts";
import { joinError, RequestError } from "../platform/errors.ts";
import { MAX_WATCHERS, RESERVATION_MS } from "../table/door.ts";
import type { Visitor } from "../table/people.ts";
import { type Arena, denial } from "./arena.ts";
import { Bulletin, type Reader } from "./bulletin.ts";
import { type Command, readCommand } from "./commands.ts";
import { Director, type Stage } from "./director.ts";
import type { Entrant } from "./entrant.ts";
import type { RosterChanges } from "./roster.ts";

/** How long a finished tournament's room stays open. After that, its route has the standings. */
export const LINGER_MS = 10 * 60_000;
/** A patch goes to everyone, however often the organiser turns the lock. */
const SHOW_LOCK_EVERY_MS = 400;
const GONE = "You are no longer in this tournament.";

const TournamentState = schema(
  {
    code: t.string(),
    game: t.string(),
    phase: t.string(),
    locked: t.boolean(),
    paused: t.boolean(),
  } satisfies Record<keyof TournamentSnapshot, unknown>,
  "Tournament",
);

/** All come from the server. */
export interface TournamentRoomOptions {
  readonly arena: Arena;
  readonly game: Game;
  readonly lease: Lease;
  readonly context: FeatureContext;
}

type TournamentClient = Client<{ auth: Visitor }>;

/** Connects sockets to a tournament. It lives while the tournament is played, and otherwise while someone is in it. */
export class TournamentRoom extends Room<{ client: TournamentClient }> implements Stage {
  override state = new TournamentState();
  override autoDispose = false;
  override patchRate = NO_TIMED_PATCHES;
  override seatReservationTimeout = RESERVATION_MS / 1000;
  // All four are set in onCreate, which Colyseus calls before anything else.
  private options!: TournamentRoomOptions;
  private director!: Director;
  private bulletin!: Bulletin;
  private arena!: Arena;
  private readonly readers = new Map<TournamentClient, Reader>();
  /** The one socket through which each player plays. */
  private readonly players = new Map<string, TournamentClient>();
  /** The session that each guest was last promised for their own place, until it arrives. */
  private readonly promised = new Map<string, string>();
  private patchedAt = Number.NEGATIVE_INFINITY;
  private neededAt = now();
  /** Set once it has begun to close. */
  closing: Promise<void> | undefined;

  override onCreate(options: TournamentRoomOptions): void {
    const { arena, game, lease, context } = options;
    this.options = options;
    this.arena = arena;
    this.roomId = arena.setup.code;
    this.bulletin = new Bulletin(arena, (playerId) => this.players.has(playerId));
    this.director = new Director(arena, game, lease, context, this);
    this.fillState();
    this.onMessage("*", (client, type, payload) => this.receive(client, readCommand(type, payload)));
    guardFrames(this);
  }

  /** Enters the visitor, unless they only watch. Throws the answer to a join that is refused. */
  async admit(visitor: Visitor): Promise<void> {
    const { playerId, watch, rejoining, page, sessionId } = visitor;
    const inUseOn = watch ? undefined : this.players.get(playerId)?.auth?.page;
    if (rejoining && inUseOn !== undefined && inUseOn !== page)
      throw joinError("seat-moved", "Your place is in use on another page or device.");
    if (watch && !this.hasRoomToWatch(visitor)) throw denial("full", "too-many-watchers");
    let refusal: RequestError | undefined;
    await this.change(() => {
      refusal = this.arena.admit(visitor);
      // Within the step, since its end may be about to close an empty room.
      if (!refusal) this.neededAt = now();
    });
    if (refusal) throw refusal;
    if (!watch || this.isAbsentOrganiser(playerId)) this.promised.set(playerId, sessionId);
  }

  /** Resolves once the change is stored. Throws a 503 if it cannot be just now. */
  async change(run: (arena: Arena) => void): Promise<void> {
    if (this.director.isPaused) throw new RequestError(503, "unavailable", REASONS["tournament-paused"]);
    if (!(await this.director.change(() => run(this.arena)))) throw movingError();
  }

  /** Whether the session is that of an entrant or the organiser, who is coming to their own place. */
  isReturning(sessionId: string): boolean {
    return [...this.promised.values()].includes(sessionId);
  }

  override onJoin(client: TournamentClient, _options: unknown, visitor: Visitor): void {
    const { playerId, watch, sessionId } = visitor;
    if (this.promised.get(playerId) === sessionId) this.promised.delete(playerId);
    if (watch && !this.hasRoomToWatch(visitor)) throw new ServerError(409, REASONS["too-many-watchers"]);
    const isOrganiser = playerId === this.arena.setup.organiserId;
    this.readers.set(client, { playerId, isPlayer: !watch, isOrganiser, send: (...sent) => client.send(...sent) });
    // It closes a socket that has died or that floods.
    new Connection(client, this.options.context.services.messages, {
      flooded: (reason) => client.leave(CLOSE_CODES.tooManyMessages, reason),
    });
    if (!watch) {
      const earlier = this.players.get(playerId);
      this.players.set(playerId, client);
      if (earlier) this.putOut(earlier, CLOSE_CODES.seatMoved, "Your place was taken up on another page or device.");
      this.bulletin.connectionChanged(playerId);
    }
    this.director.hurry();
  }

  override onLeave(client: TournamentClient, closeCode?: number): void {
    const playerId = client.auth?.playerId ?? "";
    this.readers.delete(client);
    if (this.players.get(playerId) !== client) return;
    this.players.delete(playerId);
    this.bulletin.connectionChanged(playerId);
    if (closeCode === CloseCode.CONSENTED) this.director.wish(playerId, "rest");
  }

  override onBeforeShutdown(): void {
    this.standDown();
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  override async onDispose(): Promise<void> {
    await this.director?.stop();
  }

  override onUncaughtException(error: Error, hook: string): void {
    if (error.cause instanceof ServerError) return;
    const { log } = this.options.context.services;
    log.error({ tournament: this.roomId, hook, err: error.cause }, "A tournament's handler threw");
  }

  isConnected(playerId: string): boolean {
    return this.players.get(playerId)?.state === ClientState.JOINED;
  }

  wasCalled(entrant: Entrant): boolean {
    return this.bulletin.wasCalled(entrant);
  }

  show(changes: RosterChanges): void {
    const { roster, progress } = this.arena;
    for (const [client, { playerId, isPlayer }] of this.readers) {
      if (this.arena.keepsOut(playerId, !isPlayer))
        this.putOut(client, CLOSE_CODES.removed, REASONS["removed-from-tournament"]);
      else if (isPlayer && !roster.find(playerId)) this.putOut(client, CLOSE_CODES.removed, GONE);
    }
    // The final standings go ahead of the phase that says that they are final.
    this.bulletin.publish(this.readers.values(), changes);
    const isLockDue = progress.isLocked !== this.state.locked && now() >= this.patchedAt + SHOW_LOCK_EVERY_MS;
    if (progress.phase !== this.state.phase || isLockDue) {
      this.patchedAt = now();
      this.fillState();
      this.broadcastPatch();
    }

    const isEmpty = this.clients.length === 0;
    if (progress.phase === "playing" || (progress.phase === "waiting" && !isEmpty)) this.neededAt = now();
    if (now() > this.neededAt + (isEmpty ? RESERVATION_MS : LINGER_MS)) this.close(CLOSE_CODES.tableClosed);
  }

  healthChanged(): void {
    if (this.state.paused === this.director.isClockStopped) return;
    this.state.paused = this.director.isClockStopped;
    this.broadcastPatch();
  }

  standDown(): void {
    this.broadcast("restarting", RESTARTING);
    this.close(CloseCode.SERVER_SHUTDOWN);
  }

  /** Closes every socket of a guest who is deleted or banned, those that only watch too. */
  putOutGuest(playerId: string): void {
    for (const [client, reader] of this.readers) {
      if (reader.playerId === playerId) this.putOut(client, CLOSE_CODES.removed, GONE);
    }
    this.promised.delete(playerId);
  }

  private receive(client: TournamentClient, command: Command | Refusal): void {
    const answer = (refusal: Refusal | undefined): void => refusal && client.send("refused", refusal);
    const reader = this.readers.get(client);
    if (!reader) return;
    if (isRefusal(command)) answer(command);
    else if (this.state.phase === "over") answer(illegal("tournament-over"));
    else if (command.type === "ready" || command.type === "unready" || command.type === "rest") {
      if (reader.isPlayer) this.director.wish(reader.playerId, command.type);
      else answer(refuse("not-seated", "not-entered"));
    } else if (!reader.isOrganiser) answer(illegal("organiser-only"));
    else if (this.director.isPaused) answer(illegal("tournament-paused"));
    else void this.director.change(() => answer(this.arena.carryOut(command)));
  }

  private isAbsentOrganiser(playerId: string): boolean {
    return (
      playerId === this.arena.setup.organiserId && ![...this.readers.values()].some(({ isOrganiser }) => isOrganiser)
    );
  }

  /** Others cannot crowd the organiser out. */
  private hasRoomToWatch({ playerId }: Visitor): boolean {
    const isOrganiser = playerId === this.arena.setup.organiserId;
    const alike = [...this.readers.values()].filter((reader) => !reader.isPlayer && reader.isOrganiser === isOrganiser);
    return alike.length < MAX_WATCHERS;
  }

  private fillState(): void {
    const { code, game } = this.arena.setup;
    const { phase, isLocked: locked } = this.arena.progress;
    const paused = this.director.isClockStopped;
    Object.assign(this.state, { code, game, phase, locked, paused } satisfies TournamentSnapshot);
  }

  private putOut(client: TournamentClient, closeCode: number, reason: string): void {
    this.onLeave(client);
    client.leave(closeCode, reason);
  }

  /** The tournament is free before its players go looking for it. */
  private close(closeCode: number): void {
    this.closing ??= this.director.stop().then(async () => void (await this.disconnect(closeCode)));
  }
}
