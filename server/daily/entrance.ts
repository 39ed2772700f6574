import { matchMaker } from "@colyseus/core";
import { DAILY_ROOM } from "../../shared/daily.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import type { Reservation } from "../hosting/room-calls.ts";
import { NodeCall } from "../platform/cluster/node-call.ts";
import { answerOf, movingError, otherHolder, requireRedis } from "../platform/cluster/reach.ts";
import { joinError, RequestError } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";
import type { Visitor } from "../table/people.ts";
import type { DailyRoom, DailyRoomOptions, DailyRules } from "./daily-room.ts";
import { currentRun, type RunRow, takeRun } from "./queries.ts";

const EXPEL_TOPIC = "daily-expel";
const RENAME_TOPIC = "daily-rename";

/**
 * Answers `joinOrCreate("daily")`. A run stays with its node for as long as that lives, because only there can its last
 * room be closed, and a hit that was showing in it be counted as missed, before the next one opens.
 */
export class DailyEntrance {
  /** On this node, by player id. */
  private readonly rooms = new Map<string, DailyRoom>();
  private readonly beingAdmitted = new Set<string>();
  private readonly admission = new NodeCall("daily", (visitor: Visitor) => this.admit(visitor));

  constructor(
    private readonly context: FeatureContext,
    private readonly rules: DailyRules,
  ) {}

  async listen(): Promise<void> {
    await this.admission.listen();
    await matchMaker.presence.subscribe(EXPEL_TOPIC, (playerId: string) =>
      this.rooms.get(playerId)?.close(CLOSE_CODES.removed),
    );
    await matchMaker.presence.subscribe(RENAME_TOPIC, ([playerId, name]: [string, string]) =>
      this.rooms.get(playerId)?.rename(name),
    );
  }

  async reserve(visitor: Visitor): Promise<Reservation> {
    if (!visitor.playerId)
      throw joinError("bad-token", "The daily race needs a guest's token. Get one from POST /api/guests.");
    if (visitor.watch) throw joinError("bad-options", "watch: the daily race cannot be watched");
    const run = await this.runFor(visitor);
    return this.admission.on(await otherHolder(this.context.cluster, run?.node_id), visitor);
  }

  /** On every node. */
  async expel(playerId: string): Promise<void> {
    requireRedis(this.context.cluster);
    await matchMaker.presence.publish(EXPEL_TOPIC, playerId);
  }

  /** On every node. */
  async rename(playerId: string, name: string): Promise<void> {
    requireRedis(this.context.cluster);
    await matchMaker.presence.publish(RENAME_TOPIC, [playerId, name]);
  }

  /** Undefined for a run that is yet to begin. */
  private async runFor({ playerId, rejoining }: Visitor): Promise<RunRow | undefined> {
    const run = await currentRun(this.context.services.store.db, playerId);
    // A page that is coming back by itself, just after midnight, must not begin the new day's run.
    if (run ? run.total_ms === null : !rejoining) return run;
    throw new RequestError(409, "finished", "Your run is finished. The next race opens at midnight, UTC.");
  }

  private async admit(visitor: Visitor): Promise<Reservation> {
    const { playerId } = visitor;
    const earlier = this.rooms.get(playerId);
    if (visitor.rejoining && earlier?.isInUseBeside(visitor))
      throw joinError("seat-moved", "Your run is in use on another page or device.");
    if (this.beingAdmitted.has(playerId)) throw movingError();
    requireRedis(this.context.cluster);
    this.beingAdmitted.add(playerId);
    try {
      await earlier?.close(CLOSE_CODES.seatMoved);
      return await this.open(visitor, await this.runFor(visitor));
    } finally {
      this.beingAdmitted.delete(playerId);
    }
  }

  private async open(visitor: Visitor, known: RunRow | undefined): Promise<Reservation> {
    const { services, cluster, tables, limits } = this.context;
    if (await otherHolder(cluster, known?.node_id)) throw movingError();
    const freeSpace = tables.holdSpace(visitor.address);
    try {
      if (!known) await limits.spend("tables", visitor.address);
      let row: RunRow | undefined;
      await services.store.commit(async (db) => {
        row = await takeRun(db, visitor.playerId, known, { node_id: matchMaker.processId, lease: newId() });
      });
      if (!row) throw movingError();
      const options: DailyRoomOptions = { ...this.rules, row, visitor, services, rooms: this.rooms, freeSpace };
      const room = await matchMaker.handleCreateRoom(DAILY_ROOM, options);
      return await answerOf(matchMaker.reserveSeatFor(room, {}, visitor));
    } catch (error) {
      freeSpace();
      throw error;
    }
  }
}
