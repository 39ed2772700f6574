// What both sides know about the ladder of bots. Free of zod, like table.ts.
import { FASTEST_BOT_MS, SLOWEST_BOT_MS } from "./bots.ts";
import type { Face } from "./faces.ts";
import { at, clamp } from "./lists.ts";
import type { TableOptions } from "./table.ts";

/** What `create` is called with, and the `kind` of the table that it makes. */
export const LADDER = "ladder";
export const LADDER_GAME = "numba";
export const LADDER_HITS = 5;
export const PLAYERS_SEAT = 0;
export const CATS_SEAT = 1;

export interface Cat {
  readonly name: string;
  readonly face: Face;
}

/** The slowest first. */
export const CATS: readonly Cat[] = [
  { name: "Mochi", face: "baby" },
  { name: "Pudding", face: "bananyako" },
  { name: "Biscuit", face: "calico" },
  { name: "Waffle", face: "tabby" },
  { name: "Noodle", face: "long-haired" },
  { name: "Mango", face: "bananya" },
  { name: "Miso", face: "mackerel" },
  { name: "Peanut", face: "bunch" },
  { name: "Whiskers", face: "daddy" },
  { name: "Pepper", face: "pirate" },
];

const STARS_PER_CAT = 3;

/** From 1, the slowest. */
export type Rung = number;
export const TOP_RUNG: Rung = CATS.length * STARS_PER_CAT;
/** For a player of whom nothing is known. It is about as quick as an easy bot. */
export const FIRST_RUNG: Rung = 7;

/** Each rung takes this share of the time of the one below: about 7% less. */
const STEP = (FASTEST_BOT_MS / SLOWEST_BOT_MS) ** (1 / (TOP_RUNG - 1));

export interface LadderProgress {
  /** The rungs that the player has won, lowest first. */
  readonly stars: readonly Rung[];
  /** Where to play next; null before a first match. */
  readonly suggested: Rung | null;
}

export function catOf(rung: Rung): Cat {
  return at(CATS, Math.floor((rung - 1) / STARS_PER_CAT));
}

/** Which of its cat's stars a rung is, from 1. */
export function starOf(rung: Rung): number {
  return ((rung - 1) % STARS_PER_CAT) + 1;
}

export function rungsOf(cat: Cat): Rung[] {
  return Array.from({ length: STARS_PER_CAT }, (_, index) => CATS.indexOf(cat) * STARS_PER_CAT + index + 1);
}

export function withinLadder(rung: Rung): Rung {
  return clamp(rung, 1, TOP_RUNG);
}

export function reactionMsOf(rung: Rung): number {
  return Math.round(SLOWEST_BOT_MS * STEP ** (rung - 1));
}

export function rungNear(reactionMs: number): Rung {
  return withinLadder(1 + Math.round(Math.log(reactionMs / SLOWEST_BOT_MS) / Math.log(STEP)));
}

/** A little slower than a player's times suggest: only their quick ones are seen, since rivals took the other hits. */
export function rungWithinReach(medianReactionMs: number): Rung {
  return withinLadder(rungNear(medianReactionMs) - 2);
}

/** Rungs differ in speed alone, so that no step is larger than another. */
export function optionsOf(rung: Rung): TableOptions {
  return {
    // Only a private table has a host who may configure it, pause it or set a handicap.
    private: false,
    watchers: false,
    seats: 2,
    bots: 1,
    botLevel: "normal",
    pace: "fast",
    // With the first flip and no clock, nothing happens until the player is ready.
    first: PLAYERS_SEAT,
    turnSeconds: 0,
    hitsToWin: LADDER_HITS,
    botReactionMs: reactionMsOf(rung),
  };
}

export function rungOf({ botReactionMs }: TableOptions): Rung {
  return rungNear(Number(botReactionMs));
}
