import { matchMaker } from "@colyseus/core";
import { TOURNAMENT } from "../../shared/tournament.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { type Reservation, reservationFor, roomOn } from "../hosting/room-calls.ts";
import { NodeCall } from "../platform/cluster/node-call.ts";
import { movingError, otherHolder, requireRedis } from "../platform/cluster/reach.ts";
import { Lease } from "../platform/db/lease.ts";
import { joinError, RequestError } from "../platform/errors.ts";
import { SingleFlight } from "../platform/single-flight.ts";
import type { Visitor } from "../table/people.ts";
import { Arena, denial } from "./arena.ts";
import { dueTournaments, findTournament, loadEntrants } from "./queries.ts";
import { TournamentRoom, type TournamentRoomOptions } from "./tournament-room.ts";

/** Gives each unfinished tournament its one room: when someone asks for it, when it is due, or when its node has gone. */
export class TournamentRegistry {
  private readonly opening = new SingleFlight<TournamentRoom | undefined>();
  private readonly admission = new NodeCall("tournament-admit", (code: string, visitor: Visitor) =>
    this.admitHere(code, visitor),
  );
  private readonly expulsion = new NodeCall("tournament-expel", (code: string, playerId: string) =>
    this.expelHere(code, playerId),
  );
  private readonly renaming = new NodeCall("tournament-rename", async (code: string, playerId: string, name: string) =>
    (await this.open(code))?.change(({ roster }) => roster.rename(playerId, name)),
  );
  private isStopped = false;

  constructor(private readonly context: FeatureContext) {}

  async listen(): Promise<void> {
    await Promise.all([this.admission.listen(), this.expulsion.listen(), this.renaming.listen()]);
  }

  async admit(code: string, visitor: Visitor): Promise<Reservation> {
    if (!visitor.watch && !visitor.playerId)
      throw joinError("bad-token", "A tournament needs a guest's token. Get one from POST /api/guests.");
    return this.admission.on(await this.holderOf(code), code, visitor);
  }

  async expel(code: string, playerId: string): Promise<void> {
    await this.expulsion.on(await this.holderOf(code), code, playerId);
  }

  async rename(code: string, playerId: string, name: string): Promise<void> {
    await this.renaming.on(await this.holderOf(code), code, playerId, name);
  }

  /** Takes up those that are being played, or should be by now, and have no node. */
  async adopt(): Promise<void> {
    const { services, cluster } = this.context;
    const elsewhere = (await dueTournaments(services.store.db)).filter(({ code }) => !this.roomOf(code));
    if (elsewhere.length === 0) return;
    const others = (await cluster.nodes()).filter(({ id }) => id !== matchMaker.processId);
    const faults: unknown[] = [];
    for (const { code, nodeId } of elsewhere) {
      if (others.some(({ id }) => id === nodeId)) continue;
      // A refusal is no fault: another node may have been quicker, or be of the newer release that is needed.
      await this.open(code).catch((error: unknown) => error instanceof RequestError || faults.push(error));
    }
    if (faults.length > 0) throw faults[0];
  }

  stop(): void {
    this.isStopped = true;
  }

  /** One that has just ended has a holder too, whose room still shows its standings. */
  private async holderOf(code: string): Promise<string | undefined> {
    const { services, cluster } = this.context;
    const stored = await findTournament(services.store.db, code);
    return otherHolder(cluster, stored?.nodeId);
  }

  private async admitHere(code: string, visitor: Visitor): Promise<Reservation> {
    const room = await this.open(code);
    if (!room) throw denial("finished", "tournament-over");
    await room.admit(visitor);
    return reservationFor(roomOn(code, TOURNAMENT), visitor);
  }

  private async expelHere(code: string, playerId: string): Promise<void> {
    const room = await this.open(code);
    await room?.change((arena) => arena.expel(playerId));
    room?.putOutGuest(playerId);
  }

  private roomOf(code: string): TournamentRoom | undefined {
    const room = matchMaker.getLocalRoomById(code);
    return room instanceof TournamentRoom ? room : undefined;
  }

  /** Undefined once it is over and its room has closed. Throws a 503 if another node has it. */
  private open(code: string): Promise<TournamentRoom | undefined> {
    return this.opening.run(code, () => this.findOrRestore(code));
  }

  private async findOrRestore(code: string): Promise<TournamentRoom | undefined> {
    const { context } = this;
    const { store, games } = context.services;
    await this.roomOf(code)?.closing;
    if (this.roomOf(code)) return this.roomOf(code);
    const held = await findTournament(store.db, code);
    if (!held || held.progress.phase === "over") return undefined;
    const game = games.find(held.setup.game);
    if (!game) throw new RequestError(503, "unavailable", "That tournament needs a newer server than this one.");
    requireRedis(context.cluster);
    const isFree = !this.isStopped && !(await otherHolder(context.cluster, held.nodeId));
    const lease = isFree && (await Lease.take(store, held, matchMaker.processId));
    // Read again, since its last holder could write until the lease changed hands.
    const stored = lease && (await findTournament(store.db, code));
    if (!lease || !stored) throw movingError();
    const arena = new Arena(stored.setup, stored.progress, await loadEntrants(store.db, code));
    await matchMaker.handleCreateRoom(TOURNAMENT, { arena, game, lease, context } satisfies TournamentRoomOptions);
    return this.roomOf(code);
  }
}
