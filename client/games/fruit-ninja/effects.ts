import type Phaser from "phaser";
import type { Fruit } from "../../../shared/games/fruit-ninja/cards.ts";
import { range } from "../../../shared/lists.ts";
import { type Box, box } from "../../table/geometry.ts";
import { type Context, CREAM, fillRounded, INK, SUN, withShadow } from "../../table/paint.ts";
import type { Image, Picture } from "../../table/table-scene.ts";
import type { NinjaPictures } from "./pictures.ts";

const JUICE: Record<Fruit, string> = {
  apple: "#5CC878",
  coconut: CREAM,
  lemon: "#FFE94D",
  orange: "#FF9A1F",
  pineapple: SUN,
  strawberry: "#F5334F",
  watermelon: "#FF5C72",
};
const FIRE = "#FF6B2C";
const DROPS = 10;
const EFFECT_DEPTH = 200;

const STREAK: Picture = {
  key: "streak",
  width: 12,
  height: 200,
  margin: 12,
  paint(context) {
    context.fillStyle = "#FFFFFF";
    withShadow(context, () => context.fill(new Path2D("M6 0Q17 120 6 200Q-5 120 6 0")), "#2E9BFF", 8, 0);
  },
};

function paintStar(context: Context, colour: string, radius: number): void {
  context.beginPath();
  for (const corner of range(24)) {
    const reach = radius * (corner % 2 ? 0.6 : corner % 4 ? 0.85 : 1);
    context.lineTo(50 + reach * Math.cos((corner * Math.PI) / 12), 50 + reach * Math.sin((corner * Math.PI) / 12));
  }
  context.closePath();
  context.fillStyle = colour;
  context.fill();
}

const BLAST: Picture = {
  key: "blast",
  width: 100,
  height: 100,
  paint(context) {
    paintStar(context, FIRE, 48);
    Object.assign(context, { strokeStyle: INK, lineWidth: 2, lineJoin: "round" });
    context.stroke();
    paintStar(context, SUN, 34);
    paintStar(context, CREAM, 18);
  },
};

function drop(colour: string): Picture {
  return {
    key: `drop ${colour}`,
    width: 8,
    height: 8,
    paint: (context) => fillRounded(context, colour, 0, 0, 8, 8, 4),
  };
}

function square({ x, y }: Box, side: number): Box {
  return box(x, y, side, side);
}

/** Flourishes above the cards. Each appears after `delayMs`, and fades by itself. */
export class Effects {
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pictures: NinjaPictures,
    private readonly passing: (picture: Picture, where: Box) => Image,
  ) {}

  /** The blade goes down through the deck. */
  cut(line: Box): void {
    this.streak(line, 0, 0);
    const blade = square({ ...line, y: line.y - line.height / 2 }, line.height * 0.6);
    this.play(this.pictures.token("blade"), blade, 135, 0, 260, { y: line.y + line.height * 0.4 });
  }

  slice(fruit: Fruit, card: Box, delayMs: number): void {
    for (const side of [-1, 1] as const) {
      const away = { x: card.x + side * card.width * 0.6, y: card.y + side * card.width * 0.15, angle: side * 35 };
      this.play(this.pictures.token(fruit, side), square(card, card.width * 0.85), 0, delayMs, 400, away);
    }
    this.spray(JUICE[fruit], card, card.width, delayMs);
    this.streak(card, 22, delayMs);
  }

  burst(card: Box, delayMs: number): void {
    this.play(BLAST, square(card, card.height * 1.5), 0, delayMs, 400, { scale: "*=1.45", angle: 20 });
    this.spray(FIRE, card, card.height * 1.5, delayMs);
  }

  /** Swells a picture once, to draw the eye. */
  flare(picture: Picture, where: Box, delayMs: number): void {
    this.play(picture, where, 0, delayMs, 400, { scale: "*=1.5" });
  }

  private streak(through: Box, angle: number, delayMs: number): void {
    const where = { ...through, width: (through.height * 1.5 * STREAK.width) / STREAK.height };
    this.play(STREAK, where, angle, delayMs, 260, { scaleX: "*=0.3", scaleY: "*=1.15" });
  }

  private spray(colour: string, from: Box, reach: number, delayMs: number): void {
    for (const index of range(DROPS)) {
      const direction = (2 * Math.PI * index) / DROPS;
      const distance = reach * (index % 2 ? 0.65 : 1);
      const to = { x: from.x + distance * Math.cos(direction), y: from.y + distance * Math.sin(direction) };
      this.play(drop(colour), square(from, from.width * 0.16), 0, delayMs, 380, to);
    }
  }

  private play(picture: Picture, where: Box, angle: number, delayMs: number, durationMs: number, motion: object): void {
    const image = this.passing(picture, where).setDepth(EFFECT_DEPTH).setAngle(angle).setVisible(false);
    this.scene.tweens.add({
      targets: image,
      ...motion,
      alpha: { value: 0, ease: "Cubic.easeIn" },
      ease: "Cubic.easeOut",
      delay: delayMs,
      duration: durationMs,
      onStart: () => image.setVisible(true),
      onComplete: () => image.destroy(),
    });
  }
}
