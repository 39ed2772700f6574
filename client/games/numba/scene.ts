import type { Numba, NumbaBoard, PileView } from "../../../shared/games/numba/types.ts";
import { at, range } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Frame } from "../../table/frame.ts";
import { between } from "../../table/geometry.ts";
import { type Image, type Picture, TableScene } from "../../table/table-scene.ts";
import { layoutOf } from "./buzzer-layout.ts";
import { lastHit } from "./hits.ts";
import { type Layout, layOut } from "./layout.ts";
import { ART, NumbaPictures, UNDER_ANGLES } from "./pictures.ts";

const DEAL_ROUNDS = 5;
/** The hit stays in view this long, and the sweep is over before the next flip can come. */
const HIT_MS = 560;

export class NumbaScene extends TableScene<Numba> {
  protected readonly art = ART;
  private readonly pictures = new NumbaPictures(
    (name) => this.svg(name),
    (context, picture, where) => this.stamp(context, picture, where),
  );
  private layout: Layout = layOut(this.size, 2, 0);
  private tops: (Image | undefined)[] = [];
  private hands: (Image | undefined)[] = [];
  private numberCard: Image | undefined;

  override startsRace({ events }: Frame<Numba>): boolean {
    return events.some(({ type }) => type === "flipped");
  }

  protected draw(frame: Frame<Numba>): void {
    const {
      view: { board },
      isCovered,
    } = frame;
    const { pictures } = this;
    this.layout = layoutOf(this.size, frame);
    this.numberCard = this.place(pictures.number(board.number), this.layout.number);
    this.hands = board.piles.map(({ hand }, seat) => {
      const where = at(this.layout.seats, seat).hand;
      this.place(pictures.emptyPlace(seat), where);
      return hand > 0 ? this.place(pictures.back(seat, Math.min(3, Math.ceil((hand - 1) / 6))), where) : undefined;
    });
    this.tops = board.piles.map((pile, seat) => {
      const where = at(this.layout.seats, seat).table;
      this.prepare(pictures.blank(seat), where);
      for (const index of UNDER_ANGLES.keys()) this.prepare(pictures.under(seat, index + 1), where);
      this.place(pictures.under(seat, Math.max(0, pile.table - 1)), where);
      if (pile.table === 0) return undefined;
      return this.place(isCovered ? pictures.back(seat) : this.topOf(pile, seat), where);
    });
  }

  protected animate(frame: Frame<Numba>): void {
    if (frame.isCovered) return;
    if (frame.isDeal) this.deal(frame.view.board);
    for (const event of frame.events) {
      if (event.type === "flipped") this.flip(event.seat);
      if (event.type === "collected") this.sweep(frame, () => event.seat);
      if (event.type === "scored") this.sweep(frame, (owner) => owner);
      if (event.type === "docked") this.pay(event.seat, []);
      if (event.type === "paid") this.pay(event.seat, event.to);
    }
  }

  private topOf({ fruit, count }: PileView, seat: Seat): Picture {
    return fruit === "" ? this.pictures.blank(seat) : this.pictures.face({ fruit, count }, seat);
  }

  private deal({ piles }: NumbaBoard): void {
    const { number, seats } = this.layout;
    const from = { ...number, width: number.width * 0.5 };
    for (const [seat, { hand: to }] of seats.entries()) {
      const pile = this.hands[seat]?.setVisible(false);
      for (const round of range(Math.min(DEAL_ROUNDS, at(piles, seat).hand))) {
        const delayMs = ((round * seats.length + seat) * 600) / (DEAL_ROUNDS * seats.length);
        this.fly(this.pictures.back(seat), from, to, {
          delayMs,
          fromAngle: -50,
          onLanded: () => pile?.setVisible(true),
        });
      }
    }
  }

  /** The face is readable in the very first frame, because reactions are timed from it. Its back turns over behind it. */
  private flip(seat: Seat): void {
    const { hand, table } = at(this.layout.seats, seat);
    const back = this.passing(this.pictures.back(seat), hand).setDepth(1);
    const halfway = between(hand, table, 0.7);
    this.tweens.add({ targets: back, ...halfway, scaleX: 0, duration: 150, onComplete: () => back.destroy() });
    const top = this.tops[seat];
    const toward = Math.min(0.2, (table.width * 0.2) / Math.hypot(hand.x - table.x, hand.y - table.y));
    const fromAngle = hand.x < table.x ? -9 : 9;
    if (top) this.arrive(top, { ...between(table, hand, toward), scale: 1.1 }, { durationMs: 180, fromAngle });
  }

  private sweep(frame: Frame<Numba>, takerOf: (owner: Seat) => Seat): void {
    const { seats } = this.layout;
    const hit = lastHit(frame);
    for (const [seat, pile] of at(frame.earlier, -1).board.piles.entries()) {
      if (pile.table === 0) continue;
      const from = at(seats, seat).table;
      const to = at(seats, takerOf(seat)).hand;
      const flight = { delayMs: HIT_MS + seat * 15, durationMs: 300, waitsInView: true };
      // In step with the top card, which hides that they have no faces.
      for (const fromAngle of UNDER_ANGLES.slice(0, pile.table - 1)) {
        this.fly(this.pictures.blank(seat), from, to, { ...flight, fromAngle });
      }
      const hitCard = hit?.cards.find((card) => card.seat === seat);
      if (hitCard) this.fly(this.pictures.glowing(hitCard, seat), { ...from, width: from.width * 1.06 }, to, flight);
      else this.fly(this.pictures.dimmed(this.topOf(pile, seat)), from, to, flight);
    }
    this.nudgeNumber({ scale: "*=1.1", duration: 110 });
  }

  private pay(payer: Seat, payees: readonly Seat[]): void {
    const { seats } = this.layout;
    // Large enough to be seen travelling between the small piles of a phone.
    const width = Math.max(at(seats, payer).hand.width, at(seats, payer).table.width * 0.6);
    for (const [index, payee] of payees.entries()) {
      const flight = { delayMs: index * 110, durationMs: 400, fromAngle: 25 };
      this.fly(this.pictures.back(payer), { ...at(seats, payer).hand, width }, at(seats, payee).hand, flight);
    }
    this.nudgeNumber({ x: "+=9", duration: 45, repeat: 2 });
  }

  private nudgeNumber(motion: object): void {
    this.tweens.add({ targets: this.numberCard, yoyo: true, ...motion });
  }
}
