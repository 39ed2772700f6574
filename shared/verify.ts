import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import type { Action, LateClaim } from "./actions.ts";
import type { EndCause, MatchResult } from "./ending.ts";
import { END_CAUSES, LEAVING_REASONS } from "./ending.ts";
import { FACES } from "./faces.ts";
import { CATALOG } from "./games/index.ts";
import { at } from "./lists.ts";
import { type Advance, placesOf } from "./match.ts";
import { describeProblem } from "./protocol.ts";
import type { RatingChange } from "./ranked.ts";
import { type MatchRecord, RecordError, readRecord, replayRecord } from "./record.ts";
import { NOBODY } from "./seats.ts";
import { deriveSeed, hashSecret } from "./seed.ts";

/** What a record is checked against. */
export interface Proof {
  readonly seedHash: string;
  readonly seed: string;
  /** Catches a change that the rules would allow, such as one legal move put for another. */
  readonly digest: string;
}

/** A finished match as the server gives it out. */
export interface PublishedMatch extends MatchRecord, Proof, MatchResult {
  readonly lateClaims: readonly LateClaim[];
  /** The indexes of the moves that a bot made in a person's seat. */
  readonly standInMoves: readonly number[];
  /** In seat order; empty unless the match was rated. */
  readonly ratings: readonly RatingChange[];
  /** The ids of its players who have declared themselves programs. Left out if there are none. */
  readonly declaredBots?: readonly string[] | undefined;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Hashes a record's JSON piece by piece, which the order of its keys allows: `actions` comes first. */
export class Digest {
  private readonly hash = sha256.create().update(utf8ToBytes('{"actions":['));
  private separator = "";

  add(actions: readonly Action[]): this {
    if (actions.length === 0) return this;
    this.hash.update(utf8ToBytes(this.separator + JSON.stringify(actions, withSortedKeys).slice(1, -1)));
    this.separator = ",";
    return this;
  }

  finish({ game, options, rulesVersion, secret, salts, winner }: Omit<MatchRecord, "actions">): string {
    const rest = JSON.stringify(
      { game, options, rulesVersion, seed: deriveSeed(secret, salts), winner },
      withSortedKeys,
    );
    return bytesToHex(this.hash.update(utf8ToBytes(`],${rest.slice(1)}`)).digest());
  }
}

export function proofOf(record: MatchRecord): Proof {
  const { secret, salts, actions } = record;
  return {
    seedHash: hashSecret(secret),
    seed: deriveSeed(secret, salts),
    digest: new Digest().add(actions).finish(record),
  };
}

const count = z.int().min(0);
const leaving = z.object({ action: count, reason: z.enum(LEAVING_REASONS) });
const takeover = z.object({
  seat: count,
  action: count,
  playerId: z.string(),
  name: z.string(),
  face: z.enum(FACES),
  left: leaving.optional(),
});
const extrasSchema = z.object({
  seedHash: z.string(),
  seed: z.string(),
  digest: z.string(),
  lateClaims: z
    .array(z.object({ action: count, seat: count, reactionMs: count, behindMs: count, timed: z.boolean().optional() }))
    .default([]),
  standInMoves: z.array(count).default([]),
  ratings: z.array(z.object({ before: count, after: count })).default([]),
  leavers: z.array(leaving.extend({ seat: count })).default([]),
  takeovers: z.array(takeover).default([]),
  endedBy: z.enum(END_CAUSES).optional(),
  declaredBots: z.array(z.string()).optional(),
});

/** For a match of which only the actions are known. */
export function endCauseOf({ actions }: Pick<MatchRecord, "actions">): EndCause {
  const type = actions.at(-1)?.type;
  if (type === "resign") return "resignation";
  return type === "time" ? "time" : "play";
}

export interface Verified {
  readonly match: PublishedMatch;
  /** The match as dealt, then after each action. */
  readonly history: readonly Advance[];
}

function readPublished(json: string): Omit<PublishedMatch, "places"> {
  let decoded: unknown;
  try {
    decoded = JSON.parse(json);
  } catch (error) {
    throw new RecordError(`This is not a match record, because it is not JSON: ${Object(error).message}`);
  }
  const record = readRecord(CATALOG, () => decoded);
  const extras = extrasSchema.safeParse(decoded);
  if (!extras.success) throw new RecordError(describeProblem(extras.error));
  return { ...record, ...extras.data, endedBy: extras.data.endedBy ?? endCauseOf(record) };
}

/** The rules never see late claims, turnover or ratings, but whoever shows a match looks up the seats they name. */
function checkReferences({
  seats,
  actions,
  lateClaims,
  leavers,
  takeovers,
  ratings,
}: Omit<PublishedMatch, "places">): void {
  const claims = [...actions.flatMap((action) => (action.type === "verdict" ? action.claims : [])), ...lateClaims];
  if (claims.some(({ seat }) => seat >= seats.length)) throw new RecordError("A claim is by a seat that nobody had.");
  if (lateClaims.some(({ action }) => actions[action]?.type !== "verdict")) {
    throw new RecordError("lateClaims: each must follow a verdict");
  }
  if (leavers.some(({ seat, action }) => seat >= seats.length || action > actions.length)) {
    throw new RecordError("leavers: each must name a seat and a moment of the match");
  }
  if (takeovers.some(({ seat, action }) => !seats[seat]?.bot || action > actions.length)) {
    throw new RecordError("takeovers: each must name a bot's seat and a moment of the match");
  }
  if (ratings.length > 0 && ratings.length !== seats.length) {
    throw new RecordError("ratings: there must be one for each seat, or none");
  }
}

/** Throws a RecordError that names the first thing that is wrong. */
export function verifyMatch(json: string): Verified {
  const match = readPublished(json);
  if (hashSecret(match.secret) !== match.seedHash) {
    throw new RecordError("The secret does not match the seedHash.", "wrong-secret");
  }
  if (deriveSeed(match.secret, match.salts) !== match.seed) {
    throw new RecordError("The secret and the salts do not give the seed: a salt was changed.", "wrong-salts");
  }
  const history = replayRecord(match);
  if (match.winner === NOBODY) throw new RecordError("The match is not finished.", "unfinished");
  // Only after the replay: until the rules have taken a move, it may be nested too deeply to be hashed.
  if (proofOf(match).digest !== match.digest) {
    throw new RecordError(
      "The digest does not match: an action or an option was changed to another that the rules allow.",
      "wrong-digest",
    );
  }
  checkReferences(match);
  return { match: { ...match, places: placesOf(at(history, -1).match, match) }, history };
}
