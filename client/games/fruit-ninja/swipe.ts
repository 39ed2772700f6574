import { at } from "../../../shared/lists.ts";
import { type Box, between, type Point } from "../../table/geometry.ts";
import { cutLine, type Spread } from "./spots.ts";

/** A stroke that climbs or falls less than this share of a card only aims. */
const LEAST_TRAVEL = 0.4;
/** Beside the edges, for a finger that just misses. */
const LEEWAY = 14;

function isLongEnough(stroke: readonly Point[], row: Box): boolean {
  const heights = stroke.map(({ y }) => y);
  return Math.max(...heights) - Math.min(...heights) >= row.height * LEAST_TRAVEL;
}

/** Where a stroke last crossed the middle line of a row of cards. */
export function crossingOf(stroke: readonly Point[], row: Box): number | undefined {
  const index = stroke.findLastIndex(({ y }, index) => index > 0 && y < row.y !== at(stroke, index - 1).y < row.y);
  if (index < 0 || !isLongEnough(stroke, row)) return undefined;
  const [from, to] = [at(stroke, index - 1), at(stroke, index)];
  return between(from, to, (row.y - from.y) / (to.y - from.y)).x;
}

/** For a flick that began or ended on the cards, short of their middle line: where it came nearest. */
export function grazeOf(stroke: readonly Point[], row: Box): number | undefined {
  const [nearest] = stroke.toSorted((a, b) => Math.abs(a.y - row.y) - Math.abs(b.y - row.y));
  return nearest && isLevelWith(nearest, row) && isLongEnough(stroke, row) ? nearest.x : undefined;
}

export function isLevelWith({ y }: Point, row: Box): boolean {
  return Math.abs(y - row.y) <= row.height / 2;
}

/** What a blade at `x` would meet. The top card's flat back is no place to cut. */
export function partAt(spread: Spread, x: number): "hand" | "behind" | "nothing" {
  const { edges, pitch, behindWidth } = spread;
  const pastHand = x - (edges.x + edges.width / 2);
  if (x < cutLine(spread, 1) - Math.max(LEEWAY, pitch)) return "nothing";
  if (behindWidth > LEEWAY && pastHand > LEEWAY / 2) return pastHand <= behindWidth + LEEWAY ? "behind" : "nothing";
  return pastHand <= LEEWAY ? "hand" : "nothing";
}
