// Ways to arrange a number of things inside one box of the layout.
import { clamp, range } from "../../../shared/lists.ts";
import { type Box, box, type Point, type Size } from "../../table/geometry.ts";

export const CARD: Size = { width: 150, height: 220 };
export const TALLER = CARD.height / CARD.width;

export function cardAt({ x, y }: Point, width: number): Box {
  return box(x, y, width, width * TALLER);
}

/** The centres of `count` cells in rows, each row centred in `area`. */
function centres(area: Box, count: number, columns: number, cell: Size): Point[] {
  const rows = Math.ceil(count / columns);
  return range(count).map((index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: area.x + ((index % columns) - (inRow - 1) / 2) * cell.width,
      y: area.y + (row - (rows - 1) / 2) * cell.height,
    };
  });
}

/** Cards side by side, in as many rows as makes them largest. */
export function cardsIn(area: Box, count: number): Box[] {
  if (count === 0) return [];
  const gap = clamp(area.width / 60, 2, 9);
  const widthWith = (rows: number): number =>
    Math.min((area.width + gap) / Math.ceil(count / rows) - gap, ((area.height + gap) / rows - gap) / TALLER);
  const rows = [1, 2, 3, 4].reduce((best, tried) => (widthWith(tried) > widthWith(best) ? tried : best));
  const width = Math.floor(Math.min(widthWith(rows), Math.max(area.width / 3.5, 30)));
  const cell = { width: width + gap, height: width * TALLER + gap };
  return centres(area, count, Math.ceil(count / rows), cell).map((centre) => cardAt(centre, width));
}

export interface FannedCard {
  readonly where: Box;
  readonly angle: number;
}

const MOST_FANNED = 16;

/** Face-down cards, as a player holds them. */
export function fanIn(area: Box, count: number): FannedCard[] {
  const width = Math.min(area.height / TALLER / 1.12, area.width / 2.6);
  const shown = Math.min(count, MOST_FANNED);
  const reach = (area.width - width * 1.4) / 2;
  const step = Math.min(width * 0.34, (2 * reach) / Math.max(1, shown - 1));
  return range(shown).map((index) => {
    const offset = (index - (shown - 1) / 2) * step;
    const lean = offset / Math.max(reach, width);
    const y = area.y + (lean ** 2 * 0.14 - 0.07) * width;
    return { where: cardAt({ x: area.x + offset, y }, width), angle: lean * 15 };
  });
}

const PANEL_PADDING = 5;
const MOST_IN_ONE_ROW = 4;
export const FINGER = 44;
/** A tile of this width holds the longest name of a card on one line. */
export const ROOM_FOR_NAME = 66;

/** The buttons of a picker, under its title. */
export function tilesIn(panel: Box, count: number): Box[] {
  const titleHeight = titleHeightOf(panel);
  const area = box(
    panel.x,
    panel.y + (titleHeight - PANEL_PADDING) / 2,
    panel.width - 2 * PANEL_PADDING,
    panel.height - titleHeight - PANEL_PADDING,
  );
  const gap = clamp(panel.width / 90, 3, 8);
  const needsThirdRow = area.width / Math.ceil(count / 2) - gap < ROOM_FOR_NAME && area.height / 3 - gap >= FINGER;
  const rows = count > MOST_IN_ONE_ROW ? (needsThirdRow ? 3 : 2) : 1;
  const columns = Math.ceil(count / rows);
  const width = Math.min(area.width / columns, 170);
  const cell = { width, height: Math.min(area.height / rows, width * 1.25, 150) };
  return centres(area, count, columns, cell).map(({ x, y }) => box(x, y, cell.width - gap, cell.height - gap));
}

export function titleHeightOf(panel: Size): number {
  return clamp(panel.height * 0.17, 22, 44);
}
