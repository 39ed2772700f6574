// Where each card and token lies within its part of the layout.
import { DECK, FRUITS } from "../../../shared/games/fruit-ninja/cards.ts";
import type { FruitNinjaBoard } from "../../../shared/games/fruit-ninja/types.ts";
import { clamp, range } from "../../../shared/lists.ts";
import { type Box, box, type Size } from "../../table/geometry.ts";

export const CARD: Size = { width: 150, height: 210 };

export type DeckState = Pick<FruitNinjaBoard, "step" | "deck" | "held">;

export function cardAt(x: number, y: number, height: number): Box {
  return box(x, y, (height * CARD.width) / CARD.height, height);
}

/** The hand, spread from its top card on the left so that only the edges of the others show. */
export interface Spread {
  readonly top: Box;
  /** The edges of the hand, where it can be cut. */
  readonly edges: Box;
  /** From one card in hand to the next. */
  readonly pitch: number;
  /** Of the cards left behind, which lie closer together after the hand. */
  readonly behindWidth: number;
}

export function spreadOf(area: Box, { deck, held }: DeckState): Spread {
  const card = cardAt(0, area.y, area.height - 8);
  const behindWidth = (area.width * 0.16 * (deck - held)) / DECK.length;
  const gaps = Math.max(1, held - 1);
  const width = Math.min(area.width - 12 - card.width - behindWidth, gaps * card.width * 0.6);
  const left = area.x - (card.width + width + behindWidth) / 2;
  return {
    top: { ...card, x: left + card.width / 2 },
    edges: box(left + card.width + width / 2, area.y, width, card.height),
    pitch: width / gaps,
    behindWidth,
  };
}

/** Where the blade goes in to lift `depth` cards. */
export function cutLine({ edges, pitch }: Spread, depth: number): number {
  return edges.x - edges.width / 2 + (depth - 1) * pitch;
}

export function depthAt(spread: Spread, x: number, deepest: number): number {
  return clamp(1 + Math.round((x - cutLine(spread, 1)) / spread.pitch), 1, deepest);
}

/** Edges that lie closer than this would blur into one another, so such cards lie exactly on top of each other. */
const LAYER = 3;

function inLayers(offset: number): number {
  return Math.ceil(offset / LAYER) * LAYER;
}

/** Every card of the deck, top first. After a cut it lies open like a book, with the two cards on offer inmost. */
export function deckSpots(area: Box, state: DeckState): Box[] {
  const { step, deck, held } = state;
  const { top, edges, pitch, behindWidth } = spreadOf(area, state);
  if (step === "take") {
    const card = cardAt(0, area.y + 2, area.height - 14);
    const inmost = card.width / 2 + clamp(area.width * 0.035, 12, 24);
    const closePitch = (area.width / 2 - inmost - card.width / 2 - 8) / DECK.length;
    return range(deck).map((index) => {
      const [side, outward] = index < held ? [-1, held - 1 - index] : [1, index - held];
      return { ...card, x: area.x + side * (inmost + inLayers(outward * closePitch)) };
    });
  }
  return range(deck).map((index) => {
    if (index < held) return { ...top, x: top.x + index * pitch };
    return { ...top, x: top.x + edges.width + inLayers((behindWidth * (index - held + 1)) / (deck - held)) };
  });
}

/** The bounty's name and total, at the left of its mat. */
export function bountyLabel({ x, y, width, height }: Box): Box {
  const labelWidth = Math.max(72, width * 0.17);
  return box(x - width / 2 + labelWidth / 2, y, labelWidth, height);
}

/** No card covers another. A long bounty has smaller cards, in as many rows as makes them largest. */
export function bountySpots(area: Box, count: number): Box[] {
  const label = bountyLabel(area);
  const padding = area.height * 0.07;
  const gap = clamp(area.width / 110, 3, 8);
  const room = { width: area.width - label.width - padding + gap, height: area.height - 2 * padding + gap };
  const heightIn = (rows: number): number =>
    Math.min(room.height / rows - gap, ((room.width / Math.ceil(count / rows) - gap) * CARD.height) / CARD.width);
  const rows = [1, 2, 3].reduce((best, tried) => (heightIn(tried) > heightIn(best) ? tried : best));
  const columns = Math.ceil(count / rows);
  const card = cardAt(0, 0, heightIn(rows));
  return range(count).map((index) => ({
    ...card,
    x: label.x + (label.width + card.width) / 2 + (index % columns) * (card.width + gap),
    y: area.y + (Math.floor(index / columns) - (rows - 1) / 2) * (card.height + gap),
  }));
}

export interface StashSpots {
  /** In the order of FRUITS. */
  readonly kinds: readonly Box[];
  readonly kindsLabel: Box;
  readonly meter: Box;
  readonly meterLabel: Box;
}

/** A stash this high for its width, as on a shared screen, has its words on a line of their own. */
const HIGH_STASH = 0.4;

function inThreeRows({ x, y, width, height }: Box): StashSpots {
  const rowWidth = width * 0.94;
  const side = rowWidth / FRUITS.length;
  const label = (sign: number): Box => box(x + (sign * rowWidth) / 4, y + height * 0.3, rowWidth * 0.48, height * 0.36);
  return {
    kinds: FRUITS.map((_, index) => box(x - rowWidth / 2 + (index + 0.5) * side, y - height * 0.26, side, side)),
    kindsLabel: label(-1),
    meter: box(x, y + height * 0.05, rowWidth, height * 0.14),
    meterLabel: label(1),
  };
}

export function stashSpots(stash: Box): StashSpots {
  const { x, y, width, height } = stash;
  if (height > width * HIGH_STASH) return inThreeRows(stash);
  const padding = height * 0.12;
  const labelWidth = Math.max(60, width * 0.23);
  const rowWidth = width - 2 * padding - labelWidth;
  const left = x - width / 2 + padding;
  const pitch = rowWidth / FRUITS.length;
  const side = Math.min(pitch, height * 0.58);
  const [upper, lower] = [y - height * 0.15, y + height * 0.28];
  const label = (labelY: number): Box =>
    box(left + rowWidth + labelWidth / 2 + 2, labelY, labelWidth - 4, height * 0.4);
  return {
    kinds: FRUITS.map((_, index) => box(left + (index + 0.5) * pitch, upper, side, side)),
    kindsLabel: label(upper),
    meter: box(left + rowWidth / 2, lower, rowWidth, height * 0.15),
    meterLabel: label(lower - height * 0.02),
  };
}
