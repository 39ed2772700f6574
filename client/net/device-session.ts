// What a page knows of a table. Up to four people may play on one device, each as a guest with a TableSession of their
// own, and the server takes them for players like any others. This shows their sessions to the page as one.
import { computed, type Signal, signal } from "@preact/signals";
import type { ClientMessages, MessageType } from "../../shared/protocol.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import { companionsAt, createCompanion, forgetCompanion, keepCompanionsAt } from "./companions.ts";
import type { Identity } from "./guest.ts";
import { isUnknownToken } from "./guest-sync.ts";
import type { JoinCall } from "./join.ts";
import { type Intent, type ServerMessage, TableSession, type TableUpdate } from "./session.ts";

export const MAX_PLAYERS_ON_DEVICE = 4;

function isSeated({ table }: TableSession): boolean {
  return (table.value?.me ?? NOBODY) !== NOBODY;
}

function isHost({ table }: TableSession): boolean {
  return table.value?.isHost ?? false;
}

function sitsOut({ table: { value: table } }: TableSession): boolean {
  return (table?.seats[table.me] ?? table?.bench.find(({ isLocal }) => isLocal))?.sitsOut ?? false;
}

export class DeviceSession {
  private readonly own: TableSession;
  private readonly sessions: Signal<readonly TableSession[]>;
  private readonly listeners = new Set<(heard: ServerMessage) => void>();

  /** One who is removed or refused drops out, and the others play on. */
  readonly players = computed(() => this.sessions.value.filter(({ problem }) => !problem.value));

  /** Those who have dropped out, and have not been added again. */
  readonly dropouts = computed(() => this.sessions.value.filter((session) => !this.of(session)));

  /** The session through which the page sees the table: if possible, of one who is playing and will play on. */
  private readonly main = computed(() => {
    const arrived = this.players.value.filter(({ table }) => table.value);
    const seated = arrived.filter(isSeated);
    return seated.find((session) => !sitsOut(session)) ?? seated[0] ?? arrived[0] ?? this.own;
  });

  private readonly hasHost = computed(() => this.players.value.some(isHost));

  readonly table = computed((): TableUpdate | undefined => {
    const table = this.main.value.table.value;
    if (!table || this.players.value.length < 2) return table;
    // Not by each session's own seat, which is unknown until it has joined: no hand may show meanwhile.
    const ids = this.players.value.map(({ playerId }) => playerId);
    return {
      ...table,
      isHost: this.hasHost.value,
      localSeats: table.seats.flatMap(({ playerId }, seat) => (ids.includes(playerId) ? seat : [])),
      bench: table.bench.map((person) => ({ ...person, isLocal: ids.includes(person.playerId) })),
    };
  });

  /** Play waits until all are connected. A waiting room has no reason to wait for one who is just joining. */
  readonly link = computed(() => {
    const isWaiting = this.table.value?.phase === "waiting";
    const links = this.players.value.map(({ link }) => link.value);
    return links.find((link) => link !== "connected" && !(isWaiting && link === "joining")) ?? "connected";
  });

  /** Why the stay is over for the whole device. A page that takes one seat over takes them all. */
  readonly problem = computed(() => {
    const problems = this.sessions.value.map(({ problem }) => problem.value);
    return (
      problems.find((problem) => problem?.code === "seat-moved") ?? (problems.every(Boolean) ? problems[0] : undefined)
    );
  });

  constructor(intent: Intent) {
    this.own = this.overhear(new TableSession(intent));
    this.sessions = signal([this.own]);
    this.problem.subscribe((problem) => problem && this.close());
  }

  get intent(): Intent {
    return this.own.intent;
  }

  get unseatedFor(): TableSession["unseatedFor"] {
    return this.own.unseatedFor;
  }

  get isMissingMatch(): Signal<boolean> {
    return this.own.isMissingMatch;
  }

  /** Throws an ApiError if the table cannot be joined. Resolves with its code. */
  begin(call: JoinCall): Promise<string> {
    return this.own.begin(call);
  }

  /** Brings back whoever was at this table on this device, in the order in which they came. */
  async beginAt(code: string): Promise<void> {
    const party = this.intent === "watch" ? [] : companionsAt(code);
    this.sessions.value = [this.own, ...party.map((companion) => this.sessionOf(companion))];
    for (const session of this.sessions.peek()) await session.beginAt(code);
  }

  /** Throws an ApiError if the table will not have them. */
  async add(companion: Identity, code: string): Promise<void> {
    const session = this.sessionOf(companion);
    this.sessions.value = [...this.sessions.value.filter(({ playerId }) => playerId !== companion.id), session];
    this.keepParty(code);
    await session.beginAt(code);
    const problem = session.problem.value;
    if (!problem) return;
    this.takeOff(session, code);
    if (!isUnknownToken(problem)) throw problem;
    // The server forgets a guest who stays away for long. To the family it is the same child.
    const renewed = await createCompanion(companion);
    forgetCompanion(companion);
    await this.add(renewed, code);
  }

  /** A companion gives up their seat. The device still remembers them. */
  takeOff(session: TableSession, code: string): void {
    session.leave();
    this.sessions.value = this.sessions.value.filter((other) => other !== session);
    this.keepParty(code);
  }

  /** The session of the player on this device who has that seat. */
  at(seat: Seat): TableSession | undefined {
    return this.players.value.find(({ table }) => table.value?.me === seat);
  }

  /** The same, for one who may have no seat. */
  of({ playerId }: { readonly playerId: string | undefined }): TableSession | undefined {
    return this.players.value.find((session) => session.playerId === playerId);
  }

  playNext(): void {
    this.own.playNext();
  }

  /** Speaks for the device. What is one player's own to say goes through `at` or `of`. */
  send<Type extends MessageType>(type: Type, message?: ClientMessages[Type]): void {
    for (const session of this.sendersOf(type)) session.send(type, message);
  }

  /** What the table tells everyone is heard once, and each player's refusals are heard too. */
  listen(listener: (heard: ServerMessage) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Gives all the seats up. */
  leave(): void {
    for (const session of this.sessions.peek()) session.leave();
  }

  /** Goes away for now. The seats are kept. */
  close(): void {
    for (const session of this.sessions.peek()) session.close();
  }

  private sendersOf(type: MessageType): readonly TableSession[] {
    const players = this.players.value;
    if (type === "rematch") return players.filter((session) => !sitsOut(session));
    if (type === "back" || type === "painted") return players.filter(isSeated);
    // An emote needs a seat, which the host may not have.
    return [(type !== "emote" && players.find(isHost)) || this.main.value];
  }

  private sessionOf(companion: Identity): TableSession {
    return this.overhear(new TableSession("play", companion));
  }

  private overhear(session: TableSession): TableSession {
    session.listen((heard) => {
      if (heard.type !== "refused" && session !== this.main.value) return;
      for (const listener of this.listeners) listener(heard);
    });
    return session;
  }

  private keepParty(code: string): void {
    keepCompanionsAt(
      code,
      this.players.value.flatMap(({ companion }) => companion ?? []),
    );
  }
}
