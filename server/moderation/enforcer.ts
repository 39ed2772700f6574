// Brings a running server in line with the record of acts, so that an act takes effect in the same way whether it came
// from this node, from another, or from the command line while no server ran.
import { matchMaker } from "@colyseus/core";
import { ACTS_PER_PAGE, type Act, type ActKind } from "../../shared/admin.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { Mutex } from "../platform/mutex.ts";
import { setHostWords } from "../players/word-filter.ts";
import { RESERVATION_MS } from "../table/door.ts";
import { actsAfter, dueActs, lastSequence, setDue } from "./acts.ts";
import { findPlayer } from "./players.ts";
import { loadWords } from "./words.ts";

/** A join that was answered just before an act can arrive for this long after it, so the act is then carried out again. */
export const SECOND_PASS_MS = RESERVATION_MS + 1000;

const OF_NAMES: readonly ActKind[] = ["rename", "restore-name", "free-name"];
const OF_WORDS: readonly ActKind[] = ["forbid-word", "allow-word", "remove-word"];

/** Whether one node must do something about the act on behalf of all. */
export function isCarriedOut(kind: ActKind): boolean {
  return kind === "ban" || OF_NAMES.includes(kind);
}

export class Enforcer {
  private readonly following = new Mutex();
  private readonly carryingOut = new Mutex();
  private lastSeen = 0;

  constructor(private readonly context: FeatureContext) {}

  /** A notice from before the start is not sent. */
  async start(): Promise<void> {
    const { db } = this.context.services.store;
    this.lastSeen = await lastSequence(db);
    setHostWords(await loadWords(db));
  }

  /** For each node, every second. */
  async poll(): Promise<void> {
    const { services, cluster } = this.context;
    try {
      const isAnyDue = (await dueActs(services.store.db)).length > 0;
      if (isAnyDue && (await cluster.nodes())[0]?.id === matchMaker.processId) await this.carryOutDue();
    } finally {
      await this.follow();
    }
  }

  /** What each node does for itself: its words, and its own sockets. */
  follow(): Promise<void> {
    const { services, rooms } = this.context;
    const { db } = services.store;
    return this.following.run(async () => {
      for (let isMore = true; isMore; ) {
        const acts = await actsAfter(db, this.lastSeen);
        if (acts.some(({ kind }) => OF_WORDS.includes(kind))) setHostWords(await loadWords(db));
        for (const { sequence, kind, playerId, text } of acts) {
          if (kind === "notice" && text) await rooms.tellAll("notice", { text });
          if (kind === "ban" && playerId && (await findPlayer(db, playerId))?.banned) await rooms.turnAway(playerId);
          this.lastSeen = sequence;
        }
        isMore = acts.length === ACTS_PER_PAGE;
      }
    });
  }

  /** What one node does for all. An act that fails, as at a table between nodes, stays due and holds up no other. */
  carryOutDue(playerId?: string): Promise<void> {
    const { db } = this.context.services.store;
    return this.carryingOut.run(async () => {
      const failures: unknown[] = [];
      for (const act of await dueActs(db, playerId)) await this.carryOut(act).catch((error) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    });
  }

  /** It goes by the player as they are now, so doing it twice, or after it has been undone, does no harm. */
  private async carryOut({ sequence, kind, playerId, madeAt }: Act): Promise<void> {
    const { services, guests } = this.context;
    const secondPassAt = madeAt + SECOND_PASS_MS;
    const dueAt = Date.now() < secondPassAt ? secondPassAt : null;
    const player = playerId ? await findPlayer(services.store.db, playerId) : undefined;
    if (player?.banned && kind === "ban") await guests.putOut(player.id);
    if (player && OF_NAMES.includes(kind)) await guests.rename(player.id, player.name, player.nameForced);
    await services.store.commit((db) => setDue(db, sequence, dueAt));
  }
}
