// The words on a card's face. The smaller the card, the more of it they take, so that they can always be read.
import { clamp } from "../../../shared/lists.ts";
import { CARD } from "./grids.ts";
import type { CardWords } from "./text/en.ts";

/** In the card's own units. */
export interface WordsLine {
  readonly words: string;
  readonly size: number;
  readonly y: number;
}

/** In CSS pixels. Only a rival's cards in a replay are narrower, and those show just their names. */
const ROOM_FOR_POWER = 44;
const ROOM_FOR_ONE_LINE = 84;
const POWER_PX = 10;

/** Broken at the space that is nearest to the middle. */
function inTwo(words: string): string[] {
  const offCentre = (index: number): number => Math.abs(index - (words.length - 1) / 2);
  const [space] = [...words.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return space === undefined ? [words] : [words.slice(0, space), words.slice(space + 1)];
}

/** The name, and then the power, for a card that is `width` CSS pixels wide. */
export function letteringOf({ name, gist }: CardWords, width: number): [WordsLine, ...WordsLine[]] {
  if (width < ROOM_FOR_POWER) return [{ words: name, size: 31, y: 193 }];
  if (width >= ROOM_FOR_ONE_LINE) {
    return [
      { words: name, size: 23, y: 182 },
      { words: gist, size: 18.5, y: 204 },
    ];
  }
  const size = clamp(Math.ceil((POWER_PX * CARD.width) / width), 22, 35);
  const pitch = size * 0.98;
  const lastY = CARD.height - 4 - size / 2;
  const lines = inTwo(gist);
  return [
    { words: name, size: size * 1.05, y: lastY - 2 * pitch - 1 },
    ...lines.map((words, index) => ({ words, size, y: lastY + (index - lines.length / 2) * pitch })),
  ];
}
