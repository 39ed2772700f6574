import { box, CORNER, FAR_FELT, NEWS_HEIGHT, shapeOf } from "../../client/table/geometry.ts";

const ROUNDING = 0.01;

/** From the smallest felt of each shape to the largest. */
export const FELTS = [
  { shape: "wide", width: 960, height: 520 },
  { shape: "wide", width: 1392, height: 808 },
  { shape: "wide", width: 2512, height: 1348 },
  { shape: "tall", width: 350, height: 583 },
  { shape: "tall", width: 380, height: 787 },
  { shape: "tall", width: 758, height: 967 },
  { shape: "tall", width: 810, height: 1123 },
  { shape: "low", width: 630, height: 303 },
  { shape: "low", width: 834, height: 333 },
  { shape: "low", width: 940, height: 700 },
];

/** Of shared screens: 1920 by 1080, 1280 by 720, and a tablet's 1024 by 768. */
export const FAR_FELTS = [FAR_FELT, { width: 1237, height: 528 }, { width: 990, height: 614 }].map((size) => ({
  ...size,
  isFar: true,
}));

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - ROUNDING &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - ROUNDING;

export const isInside = (inner, outer) =>
  Math.abs(inner.x - outer.x) <= (outer.width - inner.width) / 2 + ROUNDING &&
  Math.abs(inner.y - outer.y) <= (outer.height - inner.height) / 2 + ROUNDING;

export const smallestSide = (boxes) => Math.min(...boxes.flatMap(({ width, height }) => [width, height]));

/** What is wrong with some named boxes that should lie apart in `area`. */
export function faultsOf(boxes, area) {
  const named = Object.entries(boxes);
  return named.flatMap(([name, one], index) => [
    ...(isInside(one, area) && one.width > 0 && one.height > 0 ? [] : [`${name} does not fit`]),
    ...named.slice(index + 1).flatMap(([otherName, other]) => (overlap(one, other) ? `${name} on ${otherName}` : [])),
  ]);
}

/** The same for a whole felt, whose news and corners must stay clear. Each of `seats` holds named boxes too. */
export function faultsOnFelt({ width, height, isFar }, boxes, seats) {
  const ofSeats = seats.flatMap((parts, seat) =>
    Object.entries(parts).map(([name, part]) => [`${name} ${seat}`, part]),
  );
  const corner = (x) => box(x, (CORNER.height + NEWS_HEIGHT) / 2, CORNER.width, CORNER.height - NEWS_HEIGHT);
  const corners = { log: corner(CORNER.width / 2), players: corner(width - CORNER.width / 2) };
  const all = {
    ...boxes,
    ...Object.fromEntries(ofSeats),
    ...(shapeOf({ width, height, isFar }) === "wide" && corners),
    ...(!isFar && { news: box(width / 2, NEWS_HEIGHT / 2, width, NEWS_HEIGHT) }),
  };
  return faultsOf(all, box(width / 2, height / 2, width, height));
}
