import { type Banana, type Face, FRUITS } from "../../../shared/games/fruit-ninja/cards.ts";
import { FRUIT_TO_WIN, fruitTotal, kindsIn } from "../../../shared/games/fruit-ninja/stash.ts";
import type { FruitNinja, FruitNinjaBoard, FruitNinjaEvent } from "../../../shared/games/fruit-ninja/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import { colourOf } from "../../parts/people.ts";
import type { Frame } from "../../table/frame.ts";
import type { Box } from "../../table/geometry.ts";
import { type Image, type Picture, TableScene } from "../../table/table-scene.ts";
import { ART } from "./art.ts";
import { Effects } from "./effects.ts";
import { type Layout, layOut } from "./layout.ts";
import { NinjaPictures } from "./pictures.ts";
import { bountySpots, cardAt, cutLine, deckSpots, spreadOf, stashSpots } from "./spots.ts";
import { text } from "./text/index.ts";

const MOVE_MS = 280;
/** A card that is taken and at once moves on stays this long, to be read. */
const LOOK_MS = 280;
const STAGGER_MS = 120;
/** A smaller token has no room for its count. */
const BADGE_FROM_WIDTH = 30;

/** A card in the bounty that this frame's events may carry off. */
interface Lying {
  readonly face: Face;
  readonly where: Box;
  readonly sinceMs: number;
}

/** A bomb that waits for its answer lies with the bounty. */
function faceUp({ bounty, step }: FruitNinjaBoard): readonly Face[] {
  return step === "bomb" ? [...bounty, { kind: "bomb", count: 0 }] : bounty;
}

export class NinjaScene extends TableScene<FruitNinja> {
  protected readonly art = ART;
  private readonly pictures = new NinjaPictures((name) => this.svg(name));
  private readonly effects = new Effects(this, this.pictures, (picture, where) => this.passing(picture, where));
  private layout: Layout = layOut(this.size, 2, 0);
  /** Top first. */
  private deck: Image[] = [];
  private bounty: Image[] = [];
  private lying: Lying[] = [];

  protected draw({ view: { board }, anchor }: Frame<FruitNinja>): void {
    this.layout = layOut(this.size, board.stashes.length, anchor);
    for (const [seat, { cards }] of board.stashes.entries()) this.drawStash(seat, cards);
    this.drawDeck(board);
    this.drawBounty(faceUp(board));
  }

  protected animate({ isDeal, earlier, events, view }: Frame<FruitNinja>): void {
    const before = earlier.at(-1)?.board;
    if (isDeal || !before) {
      this.shuffle(0);
      return;
    }
    const spots = bountySpots(this.layout.bounty, faceUp(before).length + Number(before.step === "take"));
    this.lying = faceUp(before).map((face, index) => ({ face, where: at(spots, index), sinceMs: 0 }));
    this.slideDeck(before, view.board);
    let atMs = 0;
    for (const event of events) atMs += this.enact(event, before, atMs);
  }

  private drawStash(seat: Seat, cards: readonly Face[]): void {
    const { pictures } = this;
    const { stash } = at(this.layout.seats, seat);
    const { kinds, kindsLabel, meter, meterLabel } = stashSpots(stash);
    const [kindCount, fruit] = [kindsIn(cards).length, fruitTotal(cards)];
    this.place(pictures.mat(stash, "#25130Dd9", colourOf(seat)), stash);
    for (const [index, kind] of FRUITS.entries()) {
      const where = at(kinds, index);
      const count = fruitTotal(cards.filter((card) => card.kind === kind));
      this.place(pictures.kind(kind, count, where.width >= BADGE_FROM_WIDTH), where);
    }
    this.place(pictures.meter(meter, fruit), meter);
    this.place(
      pictures.label(kindsLabel, text.kinds(kindCount, FRUITS.length), kindCount === FRUITS.length),
      kindsLabel,
    );
    this.place(pictures.label(meterLabel, text.fruit(fruit, FRUIT_TO_WIN), fruit >= FRUIT_TO_WIN), meterLabel);
  }

  private drawDeck(board: FruitNinjaBoard): void {
    const { pictures } = this;
    const { held, back } = board;
    const { pitch, top } = spreadOf(this.layout.deck, board);
    const pictureOf = (index: number): Picture => {
      if (back) return pictures.back(index === held ? back : index === held - 1 ? "unknown" : "edge");
      // The first card left behind is uncovered while the halves close.
      if (index >= held) return pictures.back(index === held ? "unknown" : "edge", true);
      return pictures.back(index === 0 || pitch > top.width / 5 ? "unknown" : "edge");
    };
    const spots = [...deckSpots(this.layout.deck, board).entries()];
    const [hand, behind] = [spots.slice(0, held), spots.slice(held).reverse()];
    this.deck = [];
    // After a cut the hand is turned round, with its bottom card uppermost.
    for (const [index, where] of [...behind, ...(back ? hand : hand.reverse())]) {
      this.deck[index] = this.place(pictureOf(index), where);
    }
  }

  private drawBounty(faces: readonly Face[]): void {
    const { bounty } = this.layout;
    const spots = bountySpots(bounty, Math.max(1, faces.length));
    this.place(this.pictures.mat(bounty, "#25130D59", "#FFFBF026"), bounty);
    if (faces.length === 0) this.place(this.pictures.emptyPlace(), at(spots, 0));
    this.bounty = faces.map((face, index) =>
      this.place(this.pictures.face(face, at(spots, index).width), at(spots, index)),
    );
  }

  /** Shows one event from `atMs` on, and returns how long the next should wait. */
  private enact(event: FruitNinjaEvent, before: FruitNinjaBoard, atMs: number): number {
    const { deck } = this.layout;
    switch (event.type) {
      case "cut":
        this.effects.cut({ ...deck, x: cutLine(spreadOf(deck, before), event.depth) });
        return 0;
      case "took":
        this.take(event.card, at(deckSpots(deck, before), before.held - Number(event.from === "hand")));
        return MOVE_MS + LOOK_MS;
      case "bomb-ignored":
        this.carryOff(this.lying.splice(-1), () => this.underDeck(), atMs);
        return 0;
      case "exploded":
        this.effects.burst(at(this.lying, -1).where, atMs);
        this.carryOff(this.lying, () => cardAt(deck.x, deck.y, deck.height * 0.5), atMs + STAGGER_MS);
        return MOVE_MS;
      case "shuffled":
        this.shuffle(atMs);
        return 0;
      case "saved":
        this.carryOff(this.lying, (face) => this.homeOf(face, event.seat), atMs);
        return MOVE_MS;
      case "banana-used":
        this.spend(event.banana, event.seat);
        return STAGGER_MS;
      case "stole":
        this.steal(event.card, event.victim, event.seat, atMs);
        return 2 * MOVE_MS + LOOK_MS;
      case "won":
        for (const [index, where] of stashSpots(at(this.layout.seats, event.seat).stash).kinds.entries()) {
          this.effects.slice(at(FRUITS, index), where, atMs + index * 50);
        }
        return 0;
    }
  }

  /** Parts the halves after a cut, and closes them again. */
  private slideDeck(before: FruitNinjaBoard, now: FruitNinjaBoard): void {
    const spots = deckSpots(this.layout.deck, before);
    const missing = Math.max(0, before.deck - now.deck);
    for (const [index, image] of this.deck.entries()) {
      const { x } = spots[index < now.held ? index : index + missing] ?? at(spots, -1);
      this.tweens.add({ targets: image, x: { from: x, to: image.x }, duration: MOVE_MS, ease: "Cubic.easeInOut" });
      image.setX(x);
    }
  }

  /** Odd and even cards part and riffle together, from one end of the deck to the other. */
  private shuffle(atMs: number): void {
    const lift = this.layout.deck.height * 0.16;
    for (const [index, image] of this.deck.entries()) {
      const side = index % 2 ? 1 : -1;
      const motion = { y: image.y + side * lift, angle: side * 7, ease: "Sine.easeInOut", yoyo: true };
      this.tweens.add({ targets: image, ...motion, delay: atMs + index * 2, duration: 160 });
    }
  }

  private take(face: Face, from: Box): void {
    const index = this.lying.length;
    const where = at(bountySpots(this.layout.bounty, index + 1), index);
    const staying = this.bounty[index];
    const flight = { durationMs: MOVE_MS, fromAngle: 12 };
    if (staying) this.arrive(staying, { ...from, scale: from.width / where.width }, flight);
    else this.fly(this.pictures.face(face, where.width), from, where, flight);
    this.lying.push({ face, where, sinceMs: MOVE_MS });
    const fruit = FRUITS.find((fruit) => fruit === face.kind);
    if (fruit) this.effects.slice(fruit, where, MOVE_MS - 40);
    else this.effects.flare(this.pictures.token(face.kind), where, MOVE_MS - 40);
  }

  private carryOff(cards: readonly Lying[], homeOf: (face: Face) => Box, atMs: number): void {
    for (const [index, { face, where, sinceMs }] of cards.entries()) {
      const picture = this.pictures.face(face, where.width);
      const delayMs = atMs + (index * STAGGER_MS) / cards.length;
      if (delayMs > sinceMs) this.fly(picture, where, where, { delayMs: sinceMs, durationMs: delayMs - sinceMs });
      this.fly(picture, where, homeOf(face), { delayMs, durationMs: 380 });
    }
  }

  private spend(banana: Banana, seat: Seat): void {
    const face = { kind: banana, count: 0 };
    const shown = this.showcase(-1);
    const picture = this.pictures.face(face, shown.width);
    this.fly(picture, this.homeOf(face, seat), shown, { durationMs: MOVE_MS });
    this.effects.flare(picture, shown, MOVE_MS);
  }

  /** By way of the middle, where it is large enough to be read. */
  private steal(face: Face, victim: Seat, thief: Seat, atMs: number): void {
    const where = this.showcase(1);
    const sinceMs = atMs + MOVE_MS;
    this.fly(this.pictures.face(face, where.width), this.homeOf(face, victim), where, {
      delayMs: atMs,
      durationMs: MOVE_MS,
    });
    this.carryOff([{ face, where, sinceMs }], () => this.homeOf(face, thief), sinceMs + LOOK_MS);
  }

  /** On one side of the middle of the bounty's mat. */
  private showcase(side: -1 | 1): Box {
    const { x, y, height } = this.layout.bounty;
    return cardAt(x + side * height * 0.45, y, height);
  }

  private underDeck(): Box {
    const { x, y, width, height } = this.layout.deck;
    return cardAt(x + width / 2 - height * 0.2, y, height * 0.4);
  }

  /** Fruit goes to its kind in the stash, and a banana to its owner's plate. */
  private homeOf(face: Face, seat: Seat): Box {
    const { stash, plate } = at(this.layout.seats, seat);
    const { x, y, height } = stashSpots(stash).kinds.find((_, index) => FRUITS[index] === face.kind) ?? plate;
    return cardAt(x, y, height);
  }
}
