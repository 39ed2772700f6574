import type { Card } from "../../../shared/games/bananya/cards.ts";
import { range } from "../../../shared/lists.ts";
import { type Context, CREAM, fillRounded, INK, SUN, withShadow, write } from "../../table/paint.ts";
import type { Picture } from "../../table/table-scene.ts";
import mouseFace from "./art/mouse-face.svg?raw";
import { CARD } from "./grids.ts";
import { letteringOf } from "./lettering.ts";
import { text } from "./text/index.ts";

const SVGS = import.meta.glob<string>(["./art/cats/*.svg", "../../art/faces/*.svg"], {
  eager: true,
  query: "?raw",
  import: "default",
});

/** By names such as "cats/baby". */
export const ART: Record<string, string> = {
  ...Object.fromEntries(Object.entries(SVGS).map(([path, svg]) => [path.replace(/^.*art\/|\.svg$/g, ""), svg])),
  "faces/mouse": mouseFace,
};

/** What is thrown about to show a power: a card's face, or one of a few small things. */
export type Token = Card | keyof typeof PROPS;

const RADIUS = 15;
const PURPLE = "#6B3FB0";
const SAND = "#EADBB0";
const DARK_SAND = "#C9AE78";
/** Where the picture ends on a card's art, and the room for its words begins. */
const ART_HEIGHT = 168;

function cardPicture(key: string, paint: (context: Context) => void, margin = 16): Picture {
  return { ...CARD, key, margin, paint };
}

function fillCard(context: Context, colour: string, y = 0): void {
  fillRounded(context, colour, 0, y, CARD.width, CARD.height, RADIUS);
}

function fillDisc(context: Context, colour: string, x: number, y: number, radius: number): void {
  fillRounded(context, colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

function strokePath(context: Context, colour: string, lineWidth: number, path: string): void {
  Object.assign(context, { strokeStyle: colour, lineWidth, lineCap: "round" });
  context.stroke(new Path2D(path));
}

/** On a cream disc of radius 40. */
function paintPaw(context: Context, x: number, y: number): void {
  fillDisc(context, CREAM, x, y, 40);
  fillRounded(context, PURPLE, x - 17, y, 34, 24, 12);
  fillDisc(context, PURPLE, x, y + 7, 12);
  for (const side of [-1, 1]) {
    fillRounded(context, PURPLE, x + side * 8.5 - 6.5, y - 26, 13, 18, 6.5);
    fillRounded(context, PURPLE, x + side * 22 - 6, y - 14, 12, 16, 6);
  }
}

/** A face-down card, or a pile that is thicker by `layers`. */
export function back(layers = 0): Picture {
  const paint = (context: Context): void => {
    withShadow(context, () => fillCard(context, CREAM, layers * 4));
    for (let layer = layers; layer > 0; layer--) fillCard(context, layer % 2 ? "#CDBF9E" : "#F1E8D2", layer * 4);
    fillCard(context, CREAM);
    fillRounded(context, "#F7B928", 7, 7, CARD.width - 14, CARD.height - 14, 10);
    for (const row of range(9)) {
      for (const column of range(5 - (row % 2))) {
        fillDisc(context, "#FFDB7A", 23 + 26 * column + 13 * (row % 2), 22 + 22 * row, 4);
      }
    }
    paintPaw(context, CARD.width / 2, CARD.height / 2);
  };
  return cardPicture(`back ${layers}`, paint, 28);
}

export const EMPTY_PILE = cardPicture("empty pile", (context) => {
  fillCard(context, "#00000024");
  Object.assign(context, { strokeStyle: "#FFFFFF80", lineWidth: 3 });
  context.setLineDash([10, 8]);
  context.stroke();
});

export const LITTER_BOX: Picture = {
  key: "litter box",
  width: 200,
  height: 200,
  margin: 16,
  paint(context) {
    withShadow(context, () => fillRounded(context, "#4CC9BC", 0, 0, 200, 200, 30));
    fillRounded(context, "#23897F", 11, 11, 178, 178, 21);
    fillRounded(context, SAND, 11, 18, 178, 171, 21);
    for (const grain of range(70)) {
      // Squares modulo a prime scatter well, and the same way every time.
      const [x, y] = [(grain ** 2 * 37) % 157, (grain ** 2 * 11 + grain * 53) % 149];
      fillDisc(context, DARK_SAND, 22 + x, 29 + y, 1.2 + (grain % 3) * 0.6);
    }
  },
};

/** The edges of the cards under a stack's top one. */
export function stackEdges(count: number): Picture {
  const layers = Math.min(count - 1, 2);
  return cardPicture(`edges ${layers}`, (context) => {
    for (let layer = layers; layer > 0; layer--) {
      const inset = layer * 7;
      fillRounded(context, layer > 1 ? "#B9AA88" : "#E2D6B8", inset, -layer * 5, CARD.width - 2 * inset, 60, RADIUS);
    }
  });
}

/** Lies over a stack that is `width` CSS pixels wide. The smaller the card, the more of it the count takes. */
export function countBadge(count: number, width: number): Picture {
  const radius = Math.min(44, Math.max(22, (12 * CARD.width) / width));
  const x = CARD.width - radius;
  return cardPicture(`count ${count} ${radius}`, (context) => {
    fillDisc(context, CREAM, x, radius, radius);
    fillDisc(context, INK, x, radius, radius - 3);
    const lettering = { size: radius * 1.15, colour: CREAM, maxWidth: radius * 1.6 };
    write(context, radius > 40 ? String(count) : text.times(count), x, radius, lettering);
  });
}

/** Lies over the stack that may not be discarded. The cat can still be told. */
export const PADLOCK = cardPicture("padlock", (context) => {
  fillCard(context, "#2B1B3D66");
  const shackle = "M59 124v-14a16 16 0 0 1 32 0v14";
  strokePath(context, INK, 16, shackle);
  strokePath(context, CREAM, 8, shackle);
  fillRounded(context, INK, 43, 116, 64, 52, 13);
  fillRounded(context, CREAM, 47, 120, 56, 44, 9);
  fillDisc(context, INK, 75, 137, 7);
  strokePath(context, INK, 6, "M75 140v11");
});

function paintCounter(context: Context, colour: string): void {
  withShadow(context, () => fillDisc(context, colour, 50, 50, 50));
}

const PROPS = {
  paw(context: Context): void {
    paintCounter(context, PURPLE);
    paintPaw(context, 50, 50);
  },
  sand(context: Context): void {
    fillDisc(context, DARK_SAND, 50, 50, 16);
    fillDisc(context, SAND, 48, 48, 12);
  },
  coin(context: Context): void {
    paintCounter(context, INK);
    fillDisc(context, SUN, 50, 50, 42);
    strokePath(context, CREAM, 8, "M26 48a24 24 0 0 1 22-22");
  },
  cross(context: Context): void {
    paintCounter(context, CREAM);
    fillDisc(context, "#E02A4B", 50, 50, 45);
    strokePath(context, CREAM, 13, "M32 32l36 36M68 32l-36 36");
  },
};

function isProp(token: Token): token is keyof typeof PROPS {
  return token in PROPS;
}

/** The pictures that need the loaded art. */
export class CatPictures {
  constructor(private readonly svg: (name: string) => HTMLImageElement) {}

  /** For showing at `width` CSS pixels. */
  face(card: Card, width: number): Picture {
    const [name, ...power] = letteringOf(text.cards[card], width);
    const artHeight = Math.min(ART_HEIGHT, name.y - name.size * 0.55);
    return cardPicture(`${card} ${name.y}`, (context) => {
      withShadow(context, () => fillCard(context, CREAM));
      // Where the words need more room, the picture loses a little above the cat, and the rest of it below.
      const lift = (ART_HEIGHT - artHeight) * 0.2;
      context.save();
      fillRounded(context, CREAM, 6, 6, CARD.width - 12, artHeight - 6, 10);
      context.clip();
      context.drawImage(this.svg(`cats/${card}`), 0, -lift, CARD.width, CARD.height);
      context.restore();
      const [x, maxWidth] = [CARD.width / 2, CARD.width - 6];
      write(context, name.words, x, name.y, { size: name.size, maxWidth });
      for (const { words, size, y } of power) {
        write(context, words, x, y, { size, weight: 500, colour: "#4A3A5E", maxWidth });
      }
    });
  }

  token(token: Token): Picture {
    const paint = (context: Context): void => {
      if (isProp(token)) {
        PROPS[token](context);
        return;
      }
      paintCounter(context, CREAM);
      context.drawImage(this.svg(`faces/${token}`), 5, 5, 90, 90);
    };
    return { key: `token ${token}`, width: 100, height: 100, margin: 14, paint };
  }
}
