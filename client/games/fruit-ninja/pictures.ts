import {
  BACKS,
  BANANAS,
  type Back,
  type Face,
  type Fruit,
  isFruit,
  MIX,
} from "../../../shared/games/fruit-ninja/cards.ts";
import { FRUIT_TO_WIN } from "../../../shared/games/fruit-ninja/stash.ts";
import { range } from "../../../shared/lists.ts";
import type { Size } from "../../table/geometry.ts";
import { type Context, CREAM, fillRounded, INK, SUN, withShadow, write } from "../../table/paint.ts";
import type { Picture } from "../../table/table-scene.ts";
import type { ArtName } from "./art.ts";
import { CARD } from "./spots.ts";
import { text } from "./text/index.ts";

const BACK_TINTS: Record<Back, string> = { green: "#B5E8BE", yellow: "#FFE795", red: "#FFBCC0" };
const BANANA_TINT = "#D9C8FF";
const BOMB_TINT = "#E02A4B";
const EDGE_LINE = "#A8946F";
const DIMMED_EDGE = "#94795C";
const DIMMED_LINE = "#5C412B";
const TOKEN: Size = { width: 100, height: 100 };
/** In CSS pixels. On a narrower card the caption could not be read, and the count and the art take its room. */
const ROOM_FOR_CAPTION = 44;

function tintOf(face: Face): string {
  const back = BACKS.find((back) => MIX[back].fruitOnCard === face.count);
  if (back) return BACK_TINTS[back];
  return face.kind === "bomb" ? BOMB_TINT : BANANA_TINT;
}

function titleOf(face: Face): string {
  if (isFruit(face)) return text.card(face);
  const banana = BANANAS.find((banana) => banana === face.kind);
  return banana ? text.bananas[banana] : text.bombCard;
}

function paintRays(context: Context, x: number, y: number): void {
  context.save();
  context.clip();
  context.fillStyle = "#ffffff47";
  context.beginPath();
  for (const ray of range(10)) {
    context.moveTo(x, y);
    context.arc(x, y, CARD.height, (ray * Math.PI) / 5, ((ray + 0.5) * Math.PI) / 5);
  }
  context.fill();
  context.restore();
}

function paintBadge(context: Context, count: number, x: number, y: number, radius: number): void {
  fillRounded(context, INK, x - radius, y - radius, 2 * radius, 2 * radius, radius);
  write(context, String(count), x, y, { size: radius * 1.6, colour: CREAM, weight: 700, maxWidth: radius * 1.6 });
}

/** A picture that is painted in CSS pixels, to fill a box of the layout. */
function fitted(name: string, { width, height }: Size, paint: (context: Context) => void): Picture {
  return { key: `${name} ${Math.round(width)}x${Math.round(height)}`, width, height, margin: 2, paint };
}

export class NinjaPictures {
  constructor(private readonly svg: (name: ArtName) => HTMLImageElement) {}

  /** For showing at `width` CSS pixels. */
  face(face: Face, width: number): Picture {
    const hasCaption = width >= ROOM_FOR_CAPTION;
    const paint = (context: Context): void => {
      withShadow(context, () => fillRounded(context, CREAM, 0, 0, CARD.width, CARD.height, 16), "#00000080");
      fillRounded(context, tintOf(face), 7, 7, CARD.width - 14, hasCaption ? 160 : CARD.height - 14, 10);
      paintRays(context, 75, hasCaption ? 96 : 130);
      context.drawImage(this.svg(face.kind), 15, hasCaption ? 38 : 72, 120, 120);
      const radius = hasCaption ? 27 : 42;
      if (isFruit(face)) paintBadge(context, face.count, radius + 4, radius + 4, radius);
      if (hasCaption) write(context, titleOf(face), 75, 187, { size: 27, maxWidth: 142 });
    };
    return { ...CARD, key: `${face.count} ${face.kind} ${hasCaption}`, margin: 16, paint };
  }

  /** "unknown" stands for every back that no cut has shown, and "edge" for a card of which only a sliver shows. */
  back(back: Back | "unknown" | "edge", isDimmed = false): Picture {
    const paint = (context: Context): void => {
      fillRounded(context, isDimmed ? DIMMED_EDGE : CREAM, 0, 0, CARD.width, CARD.height, 16);
      context.globalCompositeOperation = isDimmed ? "multiply" : "source-over";
      if (back !== "edge") context.drawImage(this.svg(back), 0, 0, CARD.width, CARD.height);
      Object.assign(context, { strokeStyle: isDimmed ? DIMMED_LINE : EDGE_LINE, lineWidth: 1.4 });
      context.stroke();
    };
    return { ...CARD, key: `back ${back} ${isDimmed}`, margin: 3, paint };
  }

  emptyPlace(): Picture {
    const paint = (context: Context): void => {
      fillRounded(context, "#0000001f", 2, 2, CARD.width - 4, CARD.height - 4, 16);
      Object.assign(context, { strokeStyle: "#FFFBF059", lineWidth: 3 });
      context.setLineDash([10, 8]);
      context.stroke();
    };
    return { ...CARD, key: "empty place", paint };
  }

  /** What a stash or the bounty lies on. */
  mat(size: Size, colour: string, border: string): Picture {
    return fitted(`mat ${colour} ${border}`, size, (context) => {
      fillRounded(context, colour, 1, 1, size.width - 2, size.height - 2, Math.min(18, size.height * 0.26));
      Object.assign(context, { strokeStyle: border, lineWidth: 2 });
      context.stroke();
    });
  }

  /** One kind in a stash. A missing kind is a flat shadow of itself. */
  kind(fruit: Fruit, count: number, hasBadge: boolean): Picture {
    const badge = hasBadge ? count : 0;
    const paint = (context: Context): void => {
      if (count > 0) {
        fillRounded(context, CREAM, 3, 3, 94, 94, 47);
        context.drawImage(this.svg(fruit), 11, 10, 78, 78);
      } else {
        context.drawImage(this.svg(fruit), 14, 14, 72, 72);
        context.globalCompositeOperation = "source-in";
        fillRounded(context, "#FFFBF038", 0, 0, 100, 100, 0);
      }
      if (badge > 0) paintBadge(context, badge, 80, 80, 21);
    };
    return { ...TOKEN, key: `kind ${fruit} ${count > 0} ${badge}`, margin: 2, paint };
  }

  /** A notch for each fruit that a win needs, in groups of five. */
  meter(size: Size, fruit: number): Picture {
    return fitted(`meter ${fruit}`, size, (context) => {
      const pitch = size.width / (FRUIT_TO_WIN + 2);
      for (const notch of range(FRUIT_TO_WIN)) {
        const x = (notch + Math.floor(notch / 5) / 2) * pitch;
        const height = notch < fruit ? size.height : size.height * 0.4;
        fillRounded(
          context,
          notch < fruit ? "#9BDB4D" : "#FFFBF047",
          x,
          (size.height - height) / 2,
          pitch * 0.8,
          height,
          2,
        );
      }
    });
  }

  label(size: Size, words: string, isWinning: boolean): Picture {
    const lettering = { size: Math.max(13, size.height * 0.5), colour: isWinning ? SUN : CREAM, maxWidth: size.width };
    return fitted(`label ${words}`, size, (context) =>
      write(context, words, size.width / 2, size.height / 2, lettering),
    );
  }

  /** The art alone, or the half of it on one side of a slanting cut. */
  token(name: ArtName, side?: -1 | 1): Picture {
    const paint = (context: Context): void => {
      if (side) context.clip(new Path2D(`M70 0L30 100H${50 + side * 50}V0Z`));
      context.drawImage(this.svg(name), 0, 0, TOKEN.width, TOKEN.height);
    };
    return { ...TOKEN, key: `token ${name} ${side}`, paint };
  }
}
