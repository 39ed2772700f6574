import type { Card } from "../../../shared/games/numba/cards.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { at, range } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import apple from "../../art/fruit/apple.svg?raw";
import banana from "../../art/fruit/banana.svg?raw";
import orange from "../../art/fruit/orange.svg?raw";
import strawberry from "../../art/fruit/strawberry.svg?raw";
import { colourOf } from "../../parts/people.ts";
import { type Box, box } from "../../table/geometry.ts";
import { type Context, CREAM, fillRounded, SUN, withShadow, write } from "../../table/paint.ts";
import type { Picture } from "../../table/table-scene.ts";
import cardBack from "./art/card-back.svg?raw";
import numberCard from "./art/number-card.svg?raw";
import { CARD } from "./layout.ts";
import { text } from "./text/index.ts";

const backs = range(numba.maxSeats).map((seat) => [`back ${seat}`, cardBack.replaceAll(colourOf(0), colourOf(seat))]);

export const ART: Record<string, string> = {
  apple,
  banana,
  orange,
  strawberry,
  numberCard,
  ...Object.fromEntries(backs),
};

/** For each count, the fruit's size and centres: the patterns of a die, which are read without counting. */
const PIPS: readonly { readonly size: number; readonly centres: readonly (readonly [number, number])[] }[] = [
  { size: 96, centres: [[75, 102]] },
  {
    size: 70,
    centres: [
      [55, 62],
      [95, 143],
    ],
  },
  {
    size: 58,
    centres: [
      [46, 46],
      [75, 103],
      [104, 160],
    ],
  },
  {
    size: 56,
    centres: [
      [45, 66],
      [105, 66],
      [45, 140],
      [105, 140],
    ],
  },
  {
    size: 52,
    centres: [
      [44, 44],
      [106, 44],
      [75, 102],
      [44, 160],
      [106, 160],
    ],
  },
  {
    size: 52,
    centres: [
      [45, 43],
      [105, 43],
      [45, 102],
      [105, 102],
      [45, 161],
      [105, 161],
    ],
  },
];

/** Of the cards under a pile's top one. */
export const UNDER_ANGLES = [-5, 4];

const WHOLE_CARD = box(CARD.width / 2, CARD.height / 2, CARD.width, CARD.height);

function cardPicture(key: string, paint: (context: Context) => void, margin = 16): Picture {
  return { ...CARD, key, margin, paint };
}

function paintBlank(context: Context, seat: Seat): void {
  withShadow(context, () => fillRounded(context, colourOf(seat), 0, 0, CARD.width, CARD.height, 16));
  fillRounded(context, CREAM, 6, 6, CARD.width - 12, CARD.height - 12, 11);
}

export class NumbaPictures {
  constructor(
    private readonly svg: (name: string) => HTMLImageElement,
    private readonly stamp: (context: Context, picture: Picture, where: Box) => void,
  ) {}

  /** Put together from baked parts, since a race waits for it. */
  face({ fruit, count }: Card, seat: Seat): Picture {
    return cardPicture(`${count} ${fruit} ${seat}`, (context) => {
      this.stamp(context, this.blank(seat), WHOLE_CARD);
      const { size, centres } = at(PIPS, count - 1);
      for (const [x, y] of centres) this.stamp(context, this.pip(fruit), box(x, y, size, size));
    });
  }

  /** A face-up card of which only the edge shows. */
  blank(seat: Seat): Picture {
    return cardPicture(`blank ${seat}`, (context) => paintBlank(context, seat));
  }

  /** A face-down pile, thicker by `layers`. */
  back(seat: Seat, layers = 0): Picture {
    const paint = (context: Context): void => {
      withShadow(context, () => fillRounded(context, CREAM, 0, layers * 5, CARD.width, CARD.height, 16));
      for (let layer = layers; layer > 0; layer--) {
        fillRounded(context, layer % 2 ? "#CDBF9E" : "#F1E8D2", 0, layer * 5, CARD.width, CARD.height, 16);
      }
      context.drawImage(this.svg(`back ${seat}`), 0, 0, CARD.width, CARD.height);
    };
    return cardPicture(`back ${seat} ${layers}`, paint, 32);
  }

  emptyPlace(seat: Seat): Picture {
    return cardPicture(`place ${seat}`, (context) => {
      fillRounded(context, "#00000024", 2, 2, CARD.width - 4, CARD.height - 4, 16);
      Object.assign(context, { strokeStyle: colourOf(seat), lineWidth: 3, globalAlpha: 0.7 });
      context.setLineDash([10, 8]);
      context.stroke();
    });
  }

  /** What lies under a pile's top card: its place, and the edges of so many cards. */
  under(seat: Seat, cards: number): Picture {
    const angles = UNDER_ANGLES.slice(0, cards);
    const paint = (context: Context): void => {
      this.stamp(context, this.emptyPlace(seat), WHOLE_CARD);
      for (const angle of angles) {
        context.save();
        context.translate(WHOLE_CARD.x, WHOLE_CARD.y);
        context.rotate((angle * Math.PI) / 180);
        context.translate(-WHOLE_CARD.x, -WHOLE_CARD.y);
        paintBlank(context, seat);
        context.restore();
      }
    };
    return cardPicture(`under ${seat} ${angles.length}`, paint, 24);
  }

  /** A card that made the hit. */
  glowing(card: Card, seat: Seat): Picture {
    const face = this.face(card, seat);
    const paint = (context: Context): void => {
      withShadow(context, () => fillRounded(context, SUN, -8, -8, CARD.width + 16, CARD.height + 16, 23), SUN, 24, 0);
      face.paint(context);
    };
    return cardPicture(`glowing ${face.key}`, paint, 44);
  }

  /** A card that had no part in it. */
  dimmed(card: Picture): Picture {
    return cardPicture(`dimmed ${card.key}`, (context) => {
      card.paint(context);
      fillRounded(context, "#0B354099", 0, 0, CARD.width, CARD.height, 16);
    });
  }

  number(number: number): Picture {
    const paint = (context: Context): void => {
      context.drawImage(this.svg("numberCard"), -30, -28, 260, 260);
      write(context, String(number), 100, 90, { size: 124, weight: 700 });
      write(context, text.shout, 100, 174, { size: 28, weight: 700, colour: "#FFFFFF", maxWidth: 132 });
    };
    return { key: `number ${number}`, width: 200, height: 200, margin: 32, paint };
  }

  private pip(fruit: Card["fruit"]): Picture {
    return { key: fruit, width: 1, height: 1, paint: (context) => context.drawImage(this.svg(fruit), 0, 0, 1, 1) };
  }
}
