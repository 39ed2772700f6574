// Numba on a shared device: each of its players has a buzzer and their face-down pile along an edge of the felt, and
// the face-up piles lie in what is left, on either side of the number.
import type { Numba } from "../../../shared/games/numba/types.ts";
import { at, clamp, range, sum } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Frame } from "../../table/frame.ts";
import { type Box, box, type FeltSize, NEWS_HEIGHT, type Point, type Size } from "../../table/geometry.ts";
import { card, cardWidthIn, cell, type Layout, layOut, TALLER } from "./layout.ts";

export type Edge = "bottom" | "left" | "top" | "right";

/** One player's place at an edge. */
export interface Station {
  readonly seat: Seat;
  readonly edge: Edge;
  readonly buzzer: Box;
  readonly pile: Box;
}

export interface BuzzerLayout extends Layout {
  /** Clockwise, in the order of play. */
  readonly stations: readonly Station[];
}

/** Between two controls, so that the press filter never takes two players' fingers for one that slipped. */
const GAP = 18;
const FINGER = 46;
/** Below this, a felt cannot spare all four edges, and two players share one. */
const ROOMY_SIDE = 560;

/** For two, three and four players. */
const EDGES: Record<"upright" | "onSide", Record<"roomy" | "small", readonly (readonly Edge[])[]>> = {
  upright: {
    roomy: [
      ["bottom", "top"],
      ["bottom", "left", "top"],
      ["bottom", "left", "top", "right"],
    ],
    small: [
      ["bottom", "top"],
      ["bottom", "top", "top"],
      ["bottom", "top", "top", "bottom"],
    ],
  },
  onSide: {
    roomy: [
      ["left", "right"],
      ["bottom", "left", "right"],
      ["bottom", "left", "top", "right"],
    ],
    small: [
      ["left", "right"],
      ["left", "right", "right"],
      ["left", "left", "right", "right"],
    ],
  },
};

/** From the middle of the felt. */
const OUTWARD: Record<Edge, Point> = {
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
};

/** The layout of a frame, whether or not its device is shared. */
export function layoutOf(size: FeltSize, { view, anchor, sharing }: Frame<Numba>): Layout & Partial<BuzzerLayout> {
  const count = view.board.piles.length;
  return sharing ? layOutBuzzers(size, count, sharing.seats) : layOut(size, count, anchor);
}

export function layOutBuzzers(size: Size, count: number, localSeats: readonly Seat[]): BuzzerLayout {
  const { width, height } = size;
  const isRoomy = Math.min(width, height) >= ROOMY_SIDE;
  const padding = isRoomy ? 22 : 8;
  const felt = box(
    width / 2,
    (height + NEWS_HEIGHT - padding) / 2,
    width - 2 * padding,
    height - NEWS_HEIGHT - padding,
  );
  const edges = at(EDGES[width > height ? "onSide" : "upright"][isRoomy ? "roomy" : "small"], localSeats.length - 2);
  const depth = clamp(Math.min(width, height) * (edges.length === 2 ? 0.24 : 0.165), 84, 220);
  const stations = localSeats.map((seat, index) => ({ seat, ...stationAt(felt, edges, index, depth) }));
  const { number, cells, cardWidth } = middleOf(inside(felt, stations, padding / 2), count, count > localSeats.length);
  const areas = nearestOrder(cells, stations);
  const seats = areas.map((area, seat) => cell(area, cardWidth, stations.find((each) => each.seat === seat)?.pile));
  return { number, seats, stations };
}

/** The pile is at its player's right hand, or in front of the buzzer where the edge is too short for both. */
function stationAt(felt: Box, edges: readonly Edge[], index: number, depth: number): Omit<Station, "seat"> {
  const edge = at(edges, index);
  const out = OUTWARD[edge];
  const isSide = out.x !== 0;
  const [edgeLength, reach] = isSide ? [felt.height, felt.width / 2] : [felt.width, felt.height / 2];
  const sharers = range(edges.length).filter((other) => edges[other] === edge);
  const hasCorners = edges.some((other) => (OUTWARD[other].x !== 0) !== isSide);
  const free = edgeLength - (hasCorners ? 2 * (depth + GAP) : 0);
  const length = Math.min((free + GAP) / sharers.length - GAP, depth * 3.6);
  // Clockwise is to a player's left. At the bottom the first player follows the last.
  const order = edge === "bottom" ? sharers.toReversed() : sharers;
  const middle = ((sharers.length - 1) / 2 - order.indexOf(index)) * (length + GAP);

  /** `right` is along the edge as its player sees it, and `inward` is from the edge. */
  const pointAt = (right: number, inward: number): Point => ({
    x: felt.x + out.x * (reach - inward) + out.y * (middle + right),
    y: felt.y + out.y * (reach - inward) - out.x * (middle + right),
  });
  const buzzerAt = (right: number, long: number): Box => ({
    ...pointAt(right, depth / 2),
    ...(isSide ? { width: depth, height: long } : { width: long, height: depth }),
  });
  const pileWidth = Math.max(FINGER, Math.min(depth / TALLER - 6, length * 0.24));
  const pileLength = isSide ? pileWidth * TALLER : pileWidth;
  const pileAt = ({ x, y }: Point): Box => card(x, y, pileWidth);
  const buzzerLength = length - pileLength - GAP;
  if (buzzerLength < depth) {
    return { edge, buzzer: buzzerAt(0, length), pile: pileAt(pointAt(0, depth + GAP / 2 + pileWidth / 2)) };
  }
  return {
    edge,
    buzzer: buzzerAt((buzzerLength - length) / 2, buzzerLength),
    pile: pileAt(pointAt((length - pileLength) / 2, depth / 2)),
  };
}

/** What the stations leave of the felt. */
function inside(felt: Box, stations: readonly Station[], margin: number): Box {
  const reachTo = (edge: Edge): number => {
    const { x, y } = OUTWARD[edge];
    const half = ({ width, height }: Size): number => (x === 0 ? height : width) / 2;
    const boxes = stations.flatMap((station) => (station.edge === edge ? [station.buzzer, station.pile] : []));
    return Math.min(
      half(felt),
      ...boxes.map((each) => (each.x - felt.x) * x + (each.y - felt.y) * y - half(each) - margin),
    );
  };
  const [left, right, top, bottom] = [reachTo("left"), reachTo("right"), reachTo("top"), reachTo("bottom")];
  return box(felt.x + (right - left) / 2, felt.y + (bottom - top) / 2, left + right, top + bottom);
}

type Direction = "across" | "down";
const DIRECTIONS: readonly Direction[] = ["across", "down"];

/** Parts of a box one after another, as long as their weights say. */
function split(area: Box, direction: Direction, weights: readonly number[]): Box[] {
  const [centre, length] = direction === "across" ? (["x", "width"] as const) : (["y", "height"] as const);
  const unit = area[length] / sum(weights);
  return weights.map((weight, index) => ({
    ...area,
    [centre]: area[centre] - area[length] / 2 + unit * (sum(weights.slice(0, index)) + weight / 2),
    [length]: unit * weight,
  }));
}

interface Middle {
  readonly number: Box;
  readonly cells: readonly Box[];
  readonly cardWidth: number;
}

/** Of the four ways to put rows or columns on either side of the number, the one with the largest cards. */
function middleOf(area: Box, count: number, hasRemoteSeats: boolean): Middle {
  const side = clamp(Math.min(area.width, area.height) * 0.22, 52, 170);
  const counts = [Math.ceil(count / 2), Math.floor(count / 2)];
  const ways = DIRECTIONS.flatMap((ofHalves) =>
    DIRECTIONS.map((ofCells): Middle => {
      const rest = (ofHalves === "across" ? area.width : area.height) - side - 12;
      const shares = counts.map((cells) => rest * (ofHalves === ofCells ? cells / count : 0.5));
      const parts = split(area, ofHalves, [at(shares, 0), side + 12, at(shares, 1)]);
      const cells = counts.flatMap((each, half) => split(at(parts, half * 2), ofCells, Array(each).fill(1)));
      const cardWidth = Math.min(...cells.map((each) => cardWidthIn(each, hasRemoteSeats)));
      return { number: { ...at(parts, 1), width: side, height: side }, cells, cardWidth };
    }),
  );
  return ways.reduce((best, way) => (way.cardWidth > best.cardWidth ? way : best));
}

function orders<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

/** The cells in seat order, so that each face-up pile is as near as can be to its player. */
function nearestOrder(cells: readonly Box[], stations: readonly Station[]): Box[] {
  const distanceOf = (order: readonly Box[]): number =>
    sum(stations.map(({ seat, buzzer }) => (at(order, seat).x - buzzer.x) ** 2 + (at(order, seat).y - buzzer.y) ** 2));
  return orders(cells).reduce((best, order) => (distanceOf(order) < distanceOf(best) - 1 ? order : best));
}
