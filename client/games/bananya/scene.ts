import type { Bananya, BananyaBoard } from "../../../shared/games/bananya/types.ts";
import { at, clamp } from "../../../shared/lists.ts";
import { rightOf } from "../../../shared/seats.ts";
import type { Frame } from "../../table/frame.ts";
import { type Box, box, type Point } from "../../table/geometry.ts";
import { type Flight, type Image, TableScene } from "../../table/table-scene.ts";
import { cardAt, fanIn } from "./grids.ts";
import { type Layout, layOut } from "./layout.ts";
import { dealTrips, motionsOf, type Ring, type Spot, type Trip, type Visit } from "./motion.ts";
import {
  ART,
  back,
  CatPictures,
  countBadge,
  EMPTY_PILE,
  LITTER_BOX,
  PADLOCK,
  stackEdges,
  type Token,
} from "./pictures.ts";
import { type Stack, stacksOf } from "./stacks.ts";

/** A card keeps its angle for as long as it lies in the litter box. */
const LITTER_ANGLES = [4, -7, 9, -3, 6, -10];
const LITTER_SHOWN = 4;
/** Above everything that flies, because reactions are timed from the first frame that shows a new card. */
const HAND_DEPTH = 200;
const SLIDE_MS = 200;

interface PlacedStack extends Stack {
  readonly images: readonly Image[];
}

interface PlacedHand {
  /** Empty while the hand is face down. */
  readonly stacks: readonly PlacedStack[];
  readonly backs: Image[];
}

export class BananyaScene extends TableScene<Bananya> {
  protected readonly art = ART;
  private readonly pictures = new CatPictures((name) => this.svg(name));
  private layout: Layout = layOut(this.size, 2, 0, "watcher");
  private hands: PlacedHand[] = [];
  private litter: Image[] = [];

  protected draw({ view: { board, viewer, turn }, anchor, isCovered }: Frame<Bananya>): void {
    this.layout = layOut(this.size, board.hands.length, anchor, viewer);
    const { pile, litter } = this.layout.sources;
    this.place(board.pile > 0 ? back(Math.min(3, Math.ceil((board.pile - 1) / 10))) : EMPTY_PILE, pile);
    this.place(LITTER_BOX, litter);
    const top = this.cardBoxAt("litter");
    const hidden = Math.max(0, board.litter.length - LITTER_SHOWN);
    this.litter = board.litter.slice(hidden).map((card, index) => {
      const angle = at(LITTER_ANGLES, (hidden + index) % LITTER_ANGLES.length);
      return this.place(this.pictures.face(card, top.width), top, angle);
    });
    this.hands = board.hands.map(({ count, cards }, seat) => {
      const { hand, fan } = at(this.layout.seats, seat);
      if (!cards || isCovered) {
        return { stacks: [], backs: fanIn(fan, count).map(({ where, angle }) => this.place(back(), where, angle)) };
      }
      const locked = seat === turn ? board.locked : "";
      return { stacks: stacksOf(cards, hand).map((stack) => this.placeStack(stack, stack.card === locked)), backs: [] };
    });
  }

  protected animate(frame: Frame<Bananya>): void {
    if (frame.isCovered) return;
    if (frame.isDeal) this.deal(frame.view.board);
    else this.follow(frame);
  }

  /** Seven cards cannot win, so here a stack may stay unseen until its first card lands. */
  private deal(board: BananyaBoard): void {
    const stacks = this.hands.flatMap((hand, seat) => hand.stacks.map((stack) => ({ ...stack, seat })));
    for (const { images } of stacks) for (const image of images) image.setVisible(false);
    for (const trip of dealTrips(board).toReversed()) {
      const images = stacks.find(({ seat, card }) => seat === trip.to && card === trip.card)?.images ?? [];
      const onLanded = (): void => {
        for (const image of images) image.setVisible(true);
      };
      this.makeTrip({ ...trip, onLanded }, this.layout.sources.pile);
    }
  }

  private follow({ view: { board }, earlier, events }: Frame<Bananya>): void {
    const { hands } = at(earlier, -1).board;
    const before = this.layout.seats.map(({ hand }, seat) => stacksOf(at(hands, seat).cards ?? [], hand));
    if (events.some(({ type }) => type === "hands-passed")) this.slideHandsIn();
    else this.closeRanks(before);
    const motions = events.flatMap((event) => motionsOf(event, board));
    const trips = motions.filter((motion) => motion.kind === "trip");
    // The last card to arrive is the top one, so the trips are matched to the placed cards from the end.
    for (const trip of trips.toReversed()) {
      const held = typeof trip.from === "number" ? at(before, trip.from) : [];
      const from = held.find(({ card }) => card === trip.card)?.where;
      this.makeTrip(trip, from ?? this.cardBoxAt(trip.from));
    }
    for (const motion of motions) {
      if (motion.kind === "visit") this.visit(motion);
      else if (motion.kind !== "trip") this.ring(motion);
    }
  }

  private placeStack(stack: Stack, isLocked: boolean): PlacedStack {
    const { card, count, where } = stack;
    const layers = [
      count > 1 && stackEdges(count),
      this.pictures.face(card, where.width),
      isLocked && PADLOCK,
      count > 1 && countBadge(count, where.width),
    ];
    return {
      ...stack,
      images: layers.flatMap((layer) => (layer ? this.place(layer, where).setDepth(HAND_DEPTH) : [])),
    };
  }

  /** Where a single card is seen to leave from or land. */
  private cardBoxAt(spot: Spot): Box {
    const { sources, seats } = this.layout;
    if (spot === "pile") return sources.pile;
    if (spot === "litter") return cardAt(sources.litter, sources.litter.width * 0.56);
    const { fan } = at(seats, spot);
    return cardAt(fan, clamp(fan.height * 0.6, 36, sources.pile.width));
  }

  private bring({ images, where }: PlacedStack, from: Box, flight: Flight, depth = HAND_DEPTH): void {
    for (const image of images) {
      this.arrive(image, { ...from, scale: from.width / where.width }, flight);
      image.setDepth(depth);
    }
  }

  /** A new type is in its place from the first frame, on top, while the others slide to make room. */
  private closeRanks(before: readonly (readonly Stack[])[]): void {
    for (const [seat, { stacks }] of this.hands.entries()) {
      for (const stack of stacks) {
        const was = at(before, seat).find(({ card }) => card === stack.card);
        if (was) this.bring(stack, was.where, { durationMs: SLIDE_MS });
        else this.bring(stack, cardAt(stack.where, stack.where.width * 1.15), { fromAngle: -6 }, HAND_DEPTH + 1);
      }
    }
  }

  /** A hand passed face up comes only the last of the way, and in formation, so that all of it is read at once. */
  private slideHandsIn(): void {
    for (const [seat, { stacks }] of this.hands.entries()) {
      const side = this.cardBoxAt(rightOf(seat, this.hands.length)).x < this.cardBoxAt(seat).x ? -1 : 1;
      for (const stack of stacks) {
        const { where } = stack;
        this.bring(
          stack,
          { ...where, x: where.x + side * where.width * 0.3 },
          { durationMs: 400, fromAngle: side * 8 },
        );
      }
    }
  }

  private makeTrip(trip: Trip, from: Box): void {
    const { to, card } = trip;
    const hand = typeof to === "number" ? this.hands[to] : undefined;
    const stack = hand?.stacks.find((placed) => placed.card === card);
    const landed = to === "litter" ? this.litter.pop() : card ? undefined : hand?.backs.pop();
    const end = stack?.where ?? this.cardBoxAt(to);
    if (landed) this.arrive(landed, { ...from, scale: from.width / end.width }, trip);
    else this.fly(card ? this.pictures.face(card, Math.max(from.width, end.width)) : back(), from, end, trip);
  }

  private tokenAt(token: Token, { x, y }: Point): Image {
    const width = clamp(this.layout.sources.litter.width * 0.36, 40, 84) * (token === "coin" ? 0.4 : 1);
    return this.passing(this.pictures.token(token), box(x, y, width, width));
  }

  /** Tokens pass under a face-up hand, so for such a seat they keep to the open felt just above it. */
  private tokenPoint(spot: Spot): Point {
    const where = this.cardBoxAt(spot);
    const isOwn = typeof spot === "number" && where.y > this.layout.tracker.y && at(this.hands, spot).stacks.length > 0;
    const { middle } = this.layout;
    return isOwn ? { x: middle.x, y: middle.y + middle.height * 0.25 } : where;
  }

  private fadeAway(image: Image, delayMs: number): void {
    this.tweens.add({ targets: image, alpha: 0, delay: delayMs, duration: 200, onComplete: () => image.destroy() });
  }

  private visit({ token, from, to }: Visit): void {
    const { x, y } = this.tokenPoint(to);
    const image = this.tokenAt(token, this.tokenPoint(from ?? to));
    const { scale } = image;
    if (from === undefined) image.setScale(scale * 2).setAngle(-25);
    this.tweens.add({ targets: image, x, y, scale, angle: 0, duration: 320, ease: "Cubic.easeOut" });
    this.fadeAway(image, 650);
  }

  private ring({ kind, tokens, around }: Ring): void {
    const { middle, sources } = this.layout;
    const centre = around === "middle" ? middle : this.tokenPoint(around);
    const radius = sources.litter.width * (around === "middle" ? 0.62 : kind === "burst" ? 0.7 : 0.3);
    const durationMs = kind === "burst" ? 400 : around === "middle" ? 1300 : 700;
    for (const [index, token] of tokens.entries()) {
      const image = this.tokenAt(token, centre);
      const progress = { share: 0 };
      const onUpdate = (): void => {
        const turns = index / tokens.length + (kind === "orbit" ? progress.share : 0);
        const reach = radius * (kind === "orbit" ? Math.min(1, progress.share * 3) : progress.share);
        image.setPosition(
          centre.x + reach * Math.sin(turns * 2 * Math.PI),
          centre.y - reach * Math.cos(turns * 2 * Math.PI),
        );
      };
      this.tweens.add({ targets: progress, share: 1, duration: durationMs, ease: "Sine.easeOut", onUpdate });
      this.fadeAway(image, durationMs - 150);
    }
  }
}
