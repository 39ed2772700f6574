import { type Client, CloseCode, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { defaultOptions } from "../../shared/protocol.ts";
import { PLACE_KEPT_MS, type QueueMessages, RANKED_GAME, RANKED_OPTIONS } from "../../shared/ranked.ts";
import { malformed } from "../../shared/refusal.ts";
import { CLOSE_CODES, type Guest } from "../../shared/table.ts";
import { Connection } from "../hosting/connection.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { retireTable } from "../hosting/room-calls.ts";
import { NEVER, now } from "../platform/clock.ts";
import { cancelReservations, guardFrames } from "../platform/colyseus-internals.ts";
import { Mutex } from "../platform/mutex.ts";
import { findGuest } from "../players/guests.ts";
import { seatsHeldBy } from "../table/guest-tables.ts";
import { findOpenTable } from "../table/queries.ts";
import type { CalledOff } from "./duel.ts";
import { CALLED_OFF_TOPIC } from "./duel.ts";
import { pair, type Queued } from "./pairing.ts";
import { ratingOf } from "./ratings.ts";

const PAIR_EVERY_MS = 500;

/** Carries the id of a deleted or banned guest to the queue, wherever it runs. */
export const GUEST_DELETED_TOPIC = "guest-deleted";

const QueueState = schema({ waiting: t.uint32().default(0) }, "Queue");

type QueueClient = Client<{ auth: { readonly guest: Guest } }>;

interface Entry extends Queued {
  /** A name that was given with the join, in place of the guest's own. */
  readonly alias: string | undefined;
  /** Undefined while the player is away. They are then not paired, but have their place until `keptUntil`. */
  client: QueueClient | undefined;
  keptUntil: number;
  /** The duel that this player was sent to. */
  code?: string | undefined;
}

/** The ranked queue. Colyseus's own QueueRoom hands out seat reservations, where the protocol has a table's code. */
export class QueueRoom extends Room<{ client: QueueClient }> {
  override state = new QueueState();
  override patchRate = PAIR_EVERY_MS;
  // Set in onCreate, which Colyseus calls before anything else.
  private options!: FeatureContext;
  /** By player id, so that nobody is queued twice. */
  private readonly entries = new Map<string, Entry>();
  /** Joins and pairings take turns, so that nobody slips into the queue while their duel is being set up. */
  private readonly mutex = new Mutex();
  private isPairing = false;

  override async onCreate(options: FeatureContext): Promise<void> {
    this.options = options;
    this.onMessage("*", (client) =>
      client.send("refused", malformed("The queue takes no messages. Leave it to stop waiting.")),
    );
    guardFrames(this);
    await this.presence.subscribe(CALLED_OFF_TOPIC, (calledOff: CalledOff) => this.queueAgain(calledOff));
    await this.presence.subscribe(GUEST_DELETED_TOPIC, (playerId: string) => this.forget(playerId));
  }

  override async onJoin(client: QueueClient, _options: unknown, { guest }: { guest: Guest }): Promise<void> {
    await this.mutex.run(async () => {
      const { db } = this.options.services.store;
      const earlier = this.entries.get(guest.id);
      const code = await this.duelOf(guest.id);
      const { rating } = await ratingOf(db, guest.id);
      const alias = guest.name === (await findGuest(db, guest.id))?.name ? undefined : guest.name;
      const queuedAt = earlier && (!earlier.code || earlier.code === code) ? earlier.queuedAt : now();
      const entry = { playerId: guest.id, alias, client, keptUntil: NEVER, rating, queuedAt, code };
      this.entries.set(guest.id, entry);
      earlier?.client?.leave(CLOSE_CODES.seatMoved, "You joined the queue on another page or device.");
      this.tell(entry);
    });
    // It closes a socket that has died or that floods.
    new Connection(client, this.options.services.messages, {
      flooded: (reason) => client.leave(CLOSE_CODES.tooManyMessages, reason),
    });
    this.pairSoon();
  }

  /** Only a player who leaves on purpose gives up their place, and not if it is to go to their duel. */
  override onLeave(client: QueueClient, closeCode?: number): void {
    const entry = this.entries.get(client.auth?.guest.id ?? "");
    if (entry?.client !== client) return;
    entry.client = undefined;
    entry.keptUntil = now() + PLACE_KEPT_MS;
    if (closeCode === CloseCode.CONSENTED && !entry.code) this.entries.delete(entry.playerId);
    else this.autoDispose = false;
  }

  /** Patches are on Node's timer. The room's own clock follows the date, and would stop if that were set back. */
  override onBeforePatch(): void {
    this.freeLapsedPlaces();
    this.pairSoon();
    const queued = this.waiting.length;
    if (queued === this.state.waiting) return;
    this.state.waiting = queued;
    this.options.tables.index.setQueued(queued);
  }

  override onDispose(): void {
    this.options.tables.index.setQueued(0);
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  override onUncaughtException(error: Error, hook: string): void {
    this.options.services.log.error({ hook, err: error.cause }, "The ranked queue's handler threw");
  }

  private forget(playerId: string): void {
    this.entries.get(playerId)?.client?.leave(CLOSE_CODES.removed, "This guest has been deleted or banned.");
    this.entries.delete(playerId);
  }

  private freeLapsedPlaces(): void {
    for (const { playerId, keptUntil } of this.entries.values()) if (keptUntil < now()) this.entries.delete(playerId);
    this.autoDispose = this.entries.size === 0;
  }

  private get waiting(): Entry[] {
    return [...this.entries.values()].filter(({ client, code }) => client && !code);
  }

  /** A player has one ranked seat at a time: they are sent back to a duel that is not over, and give up any that is. */
  private async duelOf(playerId: string): Promise<string | undefined> {
    const { services, tables } = this.options;
    for (const { code, kind, standing } of await seatsHeldBy(services.store.db, playerId)) {
      if (kind !== "ranked") continue;
      const room = await tables.openIfAble(code);
      // A duel that waits for a node of another release is a duel all the same.
      const isOver = room
        ? await retireTable(room)
        : standing === "done" || !(await findOpenTable(services.store.db, code));
      if (!isOver) return code;
    }
    return undefined;
  }

  private pairSoon(): void {
    if (this.isPairing) return;
    this.isPairing = true;
    this.mutex
      .run(async () => {
        for (const players of pair(this.waiting, now())) {
          if (await this.options.tables.placement.hasSpace()) await this.seat(players);
        }
      })
      .catch((err: unknown) => this.options.services.log.warn({ err }, "Cannot set up a duel; its players stay queued"))
      .finally(() => {
        this.isPairing = false;
      });
  }

  private async seat(players: readonly Entry[]): Promise<void> {
    const game = this.options.services.games.find(RANKED_GAME);
    if (!game) throw new Error(`There is no game ${RANKED_GAME}`);
    const seats = [];
    for (const { playerId, alias } of players) {
      // Read now, because a guest can change their name or face while they wait.
      const guest = await findGuest(this.options.services.store.db, playerId);
      const name = guest?.nameForced ? undefined : alias;
      if (guest && !guest.banned)
        seats.push({ playerId, name: name ?? guest.name, face: guest.face, declaredBot: guest.bot });
      else this.forget(playerId);
    }
    // Either may have gone while others were being seated.
    if (seats.length < players.length || players.some(({ client }) => !client)) return;
    const code = await this.options.tables.store(game, "ranked", { ...defaultOptions(game), ...RANKED_OPTIONS }, seats);
    // The duel exists, so its players must hear of it. If it has no room yet, the first to join gives it one.
    await this.options.tables.openOnBestNode(code).catch((err: unknown) => {
      this.options.services.log.warn({ table: code, err }, "Cannot open a duel yet");
    });
    for (const entry of players) {
      entry.code = code;
      this.tell(entry);
    }
  }

  /** Whoever came keeps their place in the queue. Whoever did not must ask again. */
  private queueAgain({ code, present }: CalledOff): void {
    for (const entry of this.entries.values()) {
      if (entry.code !== code) continue;
      if (present.includes(entry.playerId)) {
        entry.code = undefined;
        this.tell(entry);
      } else {
        this.entries.delete(entry.playerId);
        entry.client?.leave(CloseCode.CONSENTED, "You did not come to your duel. Join the queue again.");
      }
    }
  }

  private tell({ client, code, queuedAt }: Entry): void {
    if (code) client?.send("matched", { code } satisfies QueueMessages["matched"]);
    else client?.send("queued", { waitedMs: Math.round(now() - queuedAt) } satisfies QueueMessages["queued"]);
  }
}
