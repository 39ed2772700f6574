import type { MatchResult } from "../../shared/ending.ts";
import type { Summariser } from "../../shared/game.ts";
import { leasedInsert } from "../platform/db/lease.ts";
import type { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { Db } from "../platform/db/schema.ts";
import { type Contest, insertClaims } from "./claims/queries.ts";
import type { NewMatch } from "./queries.ts";
import { appendAction, finishMatch, insertMatch, type LogEntry } from "./queries.ts";
import { storeSummaries } from "./summaries.ts";

/** What a table's mode adds to the log. Each runs in the transaction that stores its subject, and so exactly once. */
export interface MatchLogHooks {
  withDeal?(db: Db, match: NewMatch): Promise<void>;
  /** With this hook every claim is stored. Without it, only those that are in no action. */
  withClaims?(db: Db, contest: Contest): Promise<void>;
  withResult?(db: Db, matchId: string, result: MatchResult): Promise<void>;
}

export const INSERT_ACTION = leasedInsert("actions", ["match_id", "sequence", "action", "stand_in"]);

/** Stores one table's matches as they are played. Each call resolves once it is committed; `loadMatch` reads them. */
export class MatchLog {
  constructor(
    private readonly writer: LeaseWriter,
    private readonly hooks: MatchLogHooks = {},
  ) {}

  begin(match: NewMatch): Promise<void> {
    return this.writer.write(async (db) => {
      await insertMatch(db, this.writer.lease.code, match);
      await this.hooks.withDeal?.(db, match);
    });
  }

  append(entry: LogEntry & Contest): Promise<void> {
    if (this.keepsClaimsOf(entry)) return this.writer.write((db) => this.store(db, entry));
    const { matchId, sequence, action, isStandIns } = entry;
    return this.writer.insert(INSERT_ACTION, [matchId, sequence, JSON.stringify(action), isStandIns ? 1 : 0]);
  }

  /** The last action, with the result. Resolves with how long the match lasted. */
  async finish(entry: LogEntry & Contest, result: MatchResult, summariser?: Summariser): Promise<number> {
    let lengthMs = 0;
    await this.writer.write(async (db) => {
      await this.store(db, entry);
      lengthMs = await finishMatch(db, entry.matchId, result);
      if (summariser) await storeSummaries(db, entry.matchId, result, summariser);
      await this.hooks.withResult?.(db, entry.matchId, result);
    });
    return lengthMs;
  }

  /** Claims that came just after their verdict. If that ended the match, its summaries lack them so far. */
  addLateClaims(contest: Contest, result?: MatchResult, summariser?: Summariser): Promise<void> {
    return this.writer.write(async (db) => {
      await this.storeClaims(db, contest, "after");
      if (result && summariser) await storeSummaries(db, contest.matchId, result, summariser);
    });
  }

  private keepsClaimsOf({ claims }: Contest): boolean {
    return claims.length > 0 && this.hooks.withClaims !== undefined;
  }

  private async store(db: Db, entry: LogEntry & Contest): Promise<void> {
    await appendAction(db, entry);
    if (this.keepsClaimsOf(entry)) await this.storeClaims(db, entry, "within");
  }

  private async storeClaims(db: Db, contest: Contest, when: "within" | "after"): Promise<void> {
    await insertClaims(db, contest, when);
    await this.hooks.withClaims?.(db, contest);
  }
}
