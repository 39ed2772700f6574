// The table on a device that has several seats. LiveMatch makes each frame from one player's connection, and this
// turns it into what all who sit at the device may see. The rule for secret hands is in `mustCover`.
import { signal } from "@preact/signals";
import type { GameTypes, View } from "../../../shared/game.ts";
import { NOBODY, type Seat } from "../../../shared/seats.ts";
import type { TableUpdate } from "../../net/session.ts";
import type { Frame } from "../frame.ts";
import type { GameTable, SecretHands } from "../game-table.ts";

/** A hand is covered when its owner's turn ends, when the device is wanted for another's, and when play stops. */
function mustCover(holder: Seat, last: Frame | undefined, { view: { turn }, canAct, people }: Frame): boolean {
  if (!last || !canAct || !people[holder]?.isPlayer) return true;
  if (turn === last.view.turn || turn === holder) return false;
  return last.view.turn === holder || people[turn]?.isLocal === true;
}

export class SharedView {
  /** Who has asked to see their hand. */
  readonly holder = signal<Seat>(NOBODY);
  /** Who was the last to be on turn or to see their hand. */
  private latest: Seat = NOBODY;
  private newCards: readonly Seat[] = [];

  constructor(private readonly gameTable: Pick<GameTable, "game" | "secretHands">) {}

  /**
   * `last` is the frame before, if it is of this match, and `held` the table as the holder's own connection has it.
   * Returns nothing while the two connections are at different versions.
   */
  adapt(plain: Frame, last: Frame | undefined, held: TableUpdate | undefined): Frame | undefined {
    const locals = plain.people.filter(({ isLocal }) => isLocal);
    const seats = locals.map(({ seat }) => seat);
    const [first = NOBODY, second] = seats;
    const { secretHands } = this.gameTable;
    // Whoever has just lost their seat may be holding the device, so the last hand stays covered for this match.
    const staysCovered = secretHands !== undefined && last?.sharing !== undefined && first !== NOBODY;
    if (second === undefined && !staysCovered) return plain;
    const playing = locals.filter(({ isPlayer }) => isPlayer).map(({ seat }) => seat);
    const asked = [plain.view.turn, this.latest].find((seat) => playing.includes(seat)) ?? playing[0] ?? first;
    if (secretHands) return this.withHandsCovered({ ...plain, anchor: asked }, last, held, seats, secretHands);
    this.latest = asked;
    return { ...plain, view: { ...plain.view, viewer: asked }, anchor: first, sharing: { seats, newCards: [] } };
  }

  /** Whatever is said stays on the screen, and a screen reader says it to the room. So it is a watcher's story. */
  toTell(frame: Frame): Frame {
    if (!frame.sharing || !this.gameTable.secretHands) return frame;
    return { ...frame, view: this.publicView(frame.view), events: this.publicEvents(frame) };
  }

  private withHandsCovered(
    plain: Frame,
    last: Frame | undefined,
    held: TableUpdate | undefined,
    seats: readonly Seat[],
    hands: SecretHands,
  ): Frame | undefined {
    if (!held || mustCover(this.holder.value, last, plain)) this.holder.value = NOBODY;
    const holder = this.holder.value;
    const own = holder === NOBODY ? undefined : held;
    if (own && own.version !== plain.version) return undefined;

    const events = this.publicEvents(plain);
    const isNewVersion = last?.version !== plain.version;
    const receivers = isNewVersion ? events.flatMap((event) => hands.receiversOf(event, plain.view.board)) : [];
    const unseen = last ? [...this.newCards, ...receivers] : [];
    this.newCards = seats.filter((seat) => seat !== holder && unseen.includes(seat));
    this.latest = own ? holder : plain.anchor;

    const view = own ? { ...plain.view, viewer: holder, board: own.board } : this.publicView(plain.view);
    return {
      ...plain,
      // Not even the last one left, since anybody may be holding the device.
      people: plain.people.map((person) => ({ ...person, isYou: false })),
      view,
      earlier: plain.earlier.map((before) => (before.viewer === view.viewer ? before : this.publicView(before))),
      events: own && isNewVersion ? own.events : events,
      anchor: this.latest,
      sharing: { seats, newCards: this.newCards },
    };
  }

  private publicView({ turn, winner, board }: View<GameTypes["board"]>): View<GameTypes["board"]> {
    return { viewer: "watcher", turn, winner, board: this.gameTable.secretHands?.publicBoard(board) ?? board };
  }

  private publicEvents({ events }: Frame): GameTypes["event"][] {
    return events.map((event) => this.gameTable.game.viewEvent(event, "watcher"));
  }
}
