// What the server and the /admin page both know.
import type { Flag } from "./ranked.ts";
import type { Guest } from "./table.ts";

export const MAX_NOTICE_LENGTH = 300;
export const MAX_SEARCH_RESULTS = 50;
export const ACTS_PER_PAGE = 50;

export const WORD_LISTS = ["forbidden", "allowed"] as const;
export type WordListName = (typeof WORD_LISTS)[number];
export type HostWords = Readonly<Record<WordListName, readonly string[]>>;

export type ActKind =
  | "rename"
  | "restore-name"
  | "free-name"
  | "unlist"
  | "relist"
  | "ban"
  | "unban"
  | "clear-flag"
  | "dismiss-reports"
  | "forbid-word"
  | "allow-word"
  | "remove-word"
  | "notice";

export type ActSource = "api" | "command-line";

/** Something that the host has done. */
export interface Act {
  readonly sequence: number;
  readonly kind: ActKind;
  /** Both are null for an act that is about no player, or about one who has been deleted. */
  readonly playerId: string | null;
  readonly playerName: string | null;
  /** The name, the word or the notice. */
  readonly text: string | null;
  readonly source: ActSource;
  readonly madeAt: number;
}

export interface PlayerChanges {
  /** Forces this name. Null gives back the one that the player chose. */
  readonly name?: string | null | undefined;
  /** Leaves the forced name in place, but lets the player change it. */
  readonly nameForced?: false | undefined;
  readonly unlisted?: boolean | undefined;
  readonly banned?: boolean | undefined;
}

/** A guest as the host sees them. */
export interface AdminPlayer extends Guest {
  readonly nameForced: boolean;
  /** The name that they chose, while another is forced. */
  readonly ownName: string | null;
  readonly unlisted: boolean;
  readonly banned: boolean;
  readonly createdAt: number;
  /** To within a day. */
  readonly seenAt: number;
}

export interface FlaggedPlayer {
  readonly id: string;
  readonly name: string;
  readonly flag: Flag;
  readonly flaggedAt: number;
}

/** A claim as fair play saw it. */
export interface ReviewedClaim {
  readonly madeAt: number;
  /** Left out for the daily race, which has no replay. */
  readonly matchId?: string;
  readonly reactionMs: number;
  readonly wasRight: boolean;
  readonly wasForeseeable: boolean;
  /** How much slower the reported time was than the quickest that the allowance would credit. */
  readonly slackMs: number | undefined;
}

export interface PlayerFile extends AdminPlayer {
  /** The other names under which they have lately sat at a table. */
  readonly aliases: readonly string[];
  readonly flag: Pick<FlaggedPlayer, "flag" | "flaggedAt"> | null;
  /** Newest first: those that led up to the flag, or else the latest. */
  readonly claims: readonly ReviewedClaim[];
  readonly acts: readonly Act[];
}

export interface Headcount {
  /** Connected to any room, as a player or a watcher. */
  readonly people: number;
  readonly tables: number;
}

export interface NodeStatus {
  readonly id: string;
  readonly address: string | undefined;
  /** Left out if the node did not answer. */
  readonly count: Headcount | undefined;
}

export interface SiteStatus extends Headcount {
  readonly nodes: readonly NodeStatus[];
  /** The peak of each quarter of an hour in the last day, oldest first. */
  readonly day: readonly (Headcount & { readonly from: number })[];
}
