// What both sides know about ranked play. Free of zod, like table.ts.
import type { HitFigures } from "./games/numba/hit-tally.ts";
import type { Guest } from "./table.ts";

export const RANKED_ROOM = "ranked";
export const RANKED_GAME = "numba";
export const RANKED_OPTIONS = { seats: 2, cardsEach: 15, pace: "fast" } as const;

/** A rating is provisional until this many games have been rated. */
export const PROVISIONAL_GAMES = 10;
export const RATED_GAMES_PER_PAIR_PER_DAY = 10;

/** How long the queue keeps the place of a player whose socket has closed. */
export const PLACE_KEPT_MS = 60_000;

export type Flag = "too-quick" | "at-the-edge";

export interface QueueMessages {
  readonly matched: { readonly code: string };
  /** On joining, and again when a duel that was `matched` has been called off. */
  readonly queued: { readonly waitedMs: number };
}

export interface Standing extends Guest {
  readonly rating: number;
  /** Rated games. */
  readonly games: number;
  readonly provisional: boolean;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

export interface Rival extends Omit<Guest, "id"> {
  /** "" for one of the server's bots, a player without a token, and a deleted guest. */
  readonly playerId: string;
}

export interface PastMatch {
  readonly id: string;
  readonly game: string;
  readonly endedAt: number;
  readonly won: boolean;
  readonly rivals: readonly Rival[];
  readonly private: boolean;
  readonly rating?: RatingChange | undefined;
  /** They came in mid-match, in the place of a bot. */
  readonly tookOver?: true | undefined;
  /** A bot played their seat to the end. */
  readonly left?: true | undefined;
}

export interface Profile extends Standing {
  readonly wins: number;
  /** The rating before the oldest game shown, then after each. */
  readonly history: readonly number[];
  /** Over recent right claims in ranked duels, on hits that could not be foreseen; null without any. */
  readonly medianReactionMs: number | null;
  readonly bestReactionMs: number | null;
  /** The share of recent claims in ranked duels that were right; null without any. */
  readonly accuracy: number | null;
  /** Over recent Numba matches of any kind. Private ones count only when the player asks. */
  readonly hits: HitFigures;
  readonly matches: readonly PastMatch[];
  /** Told only to the player. */
  readonly flag?: { readonly reason: Flag; readonly message: string } | undefined;
}
