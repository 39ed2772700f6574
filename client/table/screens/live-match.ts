import { effect, signal, untracked } from "@preact/signals";
import type { GameTypes } from "../../../shared/game.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { NOBODY, type Seat } from "../../../shared/seats.ts";
import type { SeatSnapshot } from "../../../shared/table.ts";
import { afterFrame } from "../../browser/after-frame.ts";
import type { DeviceSession } from "../../net/device-session.ts";
import { disguises, isBlocked, isSheltered } from "../../net/guest.ts";
import type { ServerMessage, TableUpdate } from "../../net/session.ts";
import { type Person, peopleAt } from "../../parts/people.ts";
import { text } from "../../text/index.ts";
import { whyRefused } from "../../text/refusals.ts";
import { sayConceded, sayLeft, sayTakeovers } from "../comings-and-goings.ts";
import { Commentary } from "../commentary.ts";
import { type Frame, type Mover, viewsUpTo } from "../frame.ts";
import type { GameTable, TableInput } from "../game-table.ts";
import { newDelays } from "../new-delays.ts";
import { PressOrder } from "../press-order.ts";
import { ReactionClock } from "../reaction-clock.ts";
import { PressHints } from "./press-hints.ts";
import { SharedView } from "./shared-view.ts";
import { Shouts } from "./shouts.ts";

type Past = Pick<Frame, "earlier" | "events" | "movedBy">;

/** Of a seat that still bears a person's name. */
function isPlayedByBot(occupant: SeatSnapshot | undefined): boolean {
  return occupant?.bot === true && occupant.status !== "bot";
}

function pastOf({ version, events, seats }: TableUpdate, last: Frame | undefined, timedOut: Mover | undefined): Past {
  if (last?.version === version) return { earlier: last.earlier, events: last.events, movedBy: last.movedBy };
  if (last?.version !== version - 1) return { earlier: [], events: [] };
  const seat = last.view.turn;
  // A player's own move ends their stand-in in the same patch.
  const standIn: Mover | undefined = isPlayedByBot(seats[seat]) ? { kind: "stand-in", seat } : undefined;
  return { earlier: viewsUpTo(last), events, movedBy: timedOut ?? standIn };
}

/** Turns a session's updates into frames and commentary, and a player's presses into messages. */
export class LiveMatch implements TableInput {
  readonly frames = signal<Frame | undefined>(undefined);
  readonly commentary: Commentary;
  private readonly reactions = new ReactionClock();
  private readonly order = new PressOrder();
  private readonly hints: PressHints;
  private readonly shared: SharedView;
  private readonly shouts: Shouts;
  /** Said of the version that comes next. */
  private timedOut: Mover | undefined;

  constructor(
    private readonly session: DeviceSession,
    private readonly gameTable: GameTable,
  ) {
    this.commentary = new Commentary(gameTable);
    this.hints = new PressHints(this.commentary);
    this.shared = new SharedView(gameTable);
    this.shouts = new Shouts(this.commentary, this.hints, gameTable.shout);
  }

  /** Returns the function that stops it. */
  follow(): () => void {
    const stops = [
      // What has been said so far may have a name in it that is no longer shown.
      disguises.subscribe(() => this.commentary.clear()),
      effect(() => {
        const update = this.session.table.value;
        const isConnected = this.session.link.value === "connected";
        const people = update ? peopleAt(update) : [];
        const holder = this.shared.holder.value;
        const held = holder === NOBODY ? undefined : this.session.at(holder)?.table.value;
        untracked(() => this.update(update, people, isConnected, held));
      }),
      this.session.listen((heard) => this.hear(heard)),
      () => this.hints.withdraw(),
      () => this.commentary.dispose(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  painted({ view, version, isCovered, canAct, sharing }: Frame): void {
    const sight = isCovered ? undefined : this.gameTable.game.claims?.sight(view);
    if (!sight) this.reactions.cover();
    const showing = sight && this.reactions.paint(version, sight.key, performance.now());
    if (!showing) return;
    // A covered hand is painted when its owner asks, which says nothing of the device.
    const isOnRequest = sharing !== undefined && this.gameTable.secretHands !== undefined;
    afterFrame(() => {
      showing.shownAt = performance.now();
      // So that the server can allow for a slow device, where there will be a race.
      if (canAct && !isOnRequest && sight.claim === "right") this.session.send("painted", { version });
    });
  }

  move(move: GameTypes["move"], seat = this.viewer): void {
    const frame = this.frames.value;
    if (!frame?.canAct) this.explain(text.table.notPlaying);
    else if (frame.view.turn !== seat) this.explainTurn();
    else {
      this.session.at(seat)?.send("move", { version: frame.version, ...move });
      if (this.gameTable.game.paced) this.hints.sayUnlessAnswered(text.table.presses.held);
    }
  }

  claim(pressedAt: number, seat = this.viewer): void {
    const claim = this.reactions.claimAt(pressedAt, performance.now());
    const frame = this.frames.value;
    if (claim) this.session.at(seat)?.send("claim", this.order.next(claim, pressedAt));
    if (!claim || !frame) this.hints.say(text.table.notPlaying);
    // The server lets such a claim pass without a word.
    else if (this.gameTable.game.claims?.sight(frame.view).claim === "free") this.hints.say(text.table.presses.free);
    else this.shouts.pressed(frame.people.find(({ isYou }) => isYou));
  }

  explain(message: string): void {
    this.commentary.explain(message);
  }

  showHand(seat: Seat): void {
    this.shared.holder.value = seat;
  }

  hideHand(): void {
    this.shared.holder.value = NOBODY;
  }

  private get viewer(): Seat {
    const viewer = this.frames.value?.view.viewer;
    return typeof viewer === "number" ? viewer : NOBODY;
  }

  private explainTurn(): void {
    const frame = this.frames.value;
    const person = frame?.people[frame.view.turn];
    if (person && !person.isYou) this.explain(text.table.notYourTurn(person.name));
  }

  private update(
    update: TableUpdate | undefined,
    people: readonly Person[],
    isConnected: boolean,
    held: TableUpdate | undefined,
  ): void {
    // A page that slept through a change of game hears of the new one before this table is taken down.
    if (!update?.dealt || update.game !== this.gameTable.game.id) {
      this.reactions.cover();
      this.frames.value = undefined;
      this.commentary.clear();
      return;
    }
    const { matchId, version, phase, me, turn, winner, board } = update;
    const last = this.frames.value?.matchId === matchId ? this.frames.value : undefined;
    const isSameVersion = last?.version === version;
    const plain: Frame = {
      matchId,
      version,
      view: { viewer: me === NOBODY ? "watcher" : me, turn, winner, board },
      ...pastOf(update, last, this.timedOut),
      people,
      anchor: Math.max(0, me),
      isDeal: update.isDeal,
      isCovered: phase === "paused" || phase === "starting",
      canAct: isConnected && phase === "playing" && people.some(({ isLocal, isPlayer }) => isLocal && isPlayer),
      deadline: phase === "playing" ? update.deadline : undefined,
    };
    const frame = this.shared.adapt(plain, last, held);
    if (!frame) return;
    const isOtherHand = this.gameTable.secretHands !== undefined && last?.view.viewer !== frame.view.viewer;
    // The reason why a card cannot be played names the card.
    if (isOtherHand) this.commentary.explain("");
    if (frame.isCovered || isOtherHand) this.reactions.cover();
    this.frames.value = frame;
    if (!isSameVersion || last.isCovered !== frame.isCovered) this.hints.withdraw();
    if (isSameVersion) {
      this.commentary.tell(newDelays(last.people, people));
    } else {
      this.timedOut = undefined;
      // Why a press did nothing on the last table is no longer true, and would hide this one's verdict.
      this.commentary.explain("");
      this.commentary.follow(this.shared.toTell(frame));
    }
    if (phase !== "over")
      this.commentary.tell(sayTakeovers(people, last?.people).map((line) => ({ text: line, news: "plain" })));
  }

  private hear({ type, message }: ServerMessage): void {
    const update = this.session.table.value;
    const people = update ? peopleAt(update) : [];
    if (type === "verdict" || type === "refused") this.hints.withdraw();
    if (type === "shout") this.shouts.heard(people[message.seat]);
    if (type === "verdict") this.shouts.judged(message.claims, people);
    if (type === "verdict") this.commentary.verdict(message.claims, people);
    if (type === "timedOut") this.timedOut = { kind: "clock", seat: message.seat };
    if (type === "refused") this.refused(message);
    if (type === "emote" && !isSheltered.value && !isBlocked(people[message.seat]?.playerId ?? "")) {
      this.commentary.say(message.seat, { kind: "emote", text: text.emotes[message.id] });
    }
    // A duellist's leaving has been told as `left` already.
    if (type === "resigned" && message.reason !== "leaving")
      this.tellOf(people[message.seat], (person) => sayConceded(person, message.reason));
    if (type === "left") this.tellOf(people[message.seat], (person) => sayLeft(person, message.reason));
  }

  private tellOf(person: Person | undefined, say: (person: Person) => string): void {
    if (person) this.commentary.tell([{ text: say(person), news: "plain" }]);
  }

  private refused({ code, reason, message }: Refusal): void {
    // During an upgrade the table may be on a node that does not know `painted`, which the player never asked to send.
    if (message.startsWith("Unknown message")) return;
    const why = whyRefused({ code, reason }, this.gameTable.reasons);
    // It would tell the others at this device of a claim that a handicap is holding back.
    if (reason === "just-claimed" && this.frames.value?.sharing) return;
    // Only the page knows the name under which it shows that player.
    if (code === "not-your-turn") this.explainTurn();
    else if (code !== "too-fast" && code !== "stale") this.explain(why);
    // A salt can be stale too, which is nothing that the player did.
    else if (reason !== "already-dealt") this.hints.say(why);
  }
}
