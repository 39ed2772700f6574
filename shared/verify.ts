import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import type { Advance } from "./match.ts";
import { describeProblem } from "./protocol.ts";
import type { RatingChange } from "./ranked.ts";
import { type LateClaim, type MatchRecord, RecordError, readRecord, replayRecord } from "./record.ts";
import { deriveSeed, hashSecret } from "./seed.ts";

/** What a record is checked against. */
export interface Proof {
  readonly seedHash: string;
  readonly seed: string;
  /** Catches a change that the rules would allow, such as one legal move put for another. */
  readonly digest: string;
}

/** A finished match as the server gives it out. */
export interface PublishedMatch extends MatchRecord, Proof {
  readonly lateClaims: readonly LateClaim[];
  /** In seat order; empty unless the match was rated. */
  readonly ratings: readonly RatingChange[];
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function proofOf({ game, rulesVersion, options, secret, salts, actions, winner }: MatchRecord): Proof {
  const seed = deriveSeed(secret, salts);
  const text = JSON.stringify({ actions, game, options, rulesVersion, seed, winner }, withSortedKeys);
  return { seedHash: hashSecret(secret), seed, digest: bytesToHex(sha256(utf8ToBytes(text))) };
}

const count = z.int().min(0);
const extrasSchema = z.object({
  seedHash: z.string(),
  seed: z.string(),
  digest: z.string(),
  lateClaims: z.array(z.object({ action: count, seat: count, reactionMs: count, behindMs: count })).default([]),
  ratings: z.array(z.object({ before: count, after: count })).default([]),
});

export interface Verified {
  readonly match: PublishedMatch;
  /** The match as dealt, then after each action. */
  readonly history: readonly Advance[];
}

/** Throws a RecordError that names the first thing that is wrong. */
export function verifyMatch(json: string): Verified {
  let decoded: unknown;
  try {
    decoded = JSON.parse(json);
  } catch (error) {
    throw new RecordError(`This is not a match record, because it is not JSON: ${Object(error).message}`);
  }
  const record = readRecord(() => decoded);
  const extras = extrasSchema.safeParse(decoded);
  if (!extras.success) throw new RecordError(describeProblem(extras.error));
  const match = { ...record, ...extras.data };
  const proof = proofOf(record);

  if (proof.seedHash !== match.seedHash)
    throw new RecordError("The secret does not match the seedHash.", "wrong-secret");
  if (proof.seed !== match.seed)
    throw new RecordError("The secret and the salts do not give the seed: a salt was changed.", "wrong-salts");
  const history = replayRecord(record);
  if (record.winner < 0) throw new RecordError("The match is not finished.", "unfinished");
  if (proof.digest !== match.digest) {
    throw new RecordError(
      "The digest does not match: an action or an option was changed to another that the rules allow.",
      "wrong-digest",
    );
  }
  return { match, history };
}
