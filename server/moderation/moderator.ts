import {
  type ActKind,
  type ActSource,
  type AdminPlayer,
  MAX_NOTICE_LENGTH,
  type PlayerChanges,
  type WordListName,
} from "../../shared/admin.ts";
import type { GuestRecords } from "../hosting/feature.ts";
import type { Db } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { lockGuest } from "../players/guests.ts";
import { nameColumns } from "../players/name-search.ts";
import { acceptForcedName } from "../players/names.ts";
import { type NewAct, recordAct } from "./acts.ts";
import { isCarriedOut } from "./enforcer.ts";
import { findPlayer, requirePlayer } from "./players.ts";
import { dismissReports } from "./reports.ts";
import { deleteWord, loadWords, MAX_WORDS, readWord, saveWord } from "./words.ts";

type Decision = Pick<NewAct, "kind" | "text">;

function readNotice(typed: string): string {
  const text = typed.replace(/\s+/g, " ").trim();
  if (text !== "" && [...text].length <= MAX_NOTICE_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(text)) return text;
  const message = `A notice has 1 to ${MAX_NOTICE_LENGTH} characters, and no control characters.`;
  throw new RequestError(400, "bad-request", message);
}

/** What the changes make of the player, and the acts that this takes. What is so already is no act. */
function decide(player: AdminPlayer, changes: PlayerChanges): { next: AdminPlayer; decisions: Decision[] } {
  const { unlisted = player.unlisted, banned = player.banned } = changes;
  const decisions: Decision[] = [];
  let { name, ownName } = player;
  if (typeof changes.name === "string" && (changes.name !== name || ownName === null)) {
    [name, ownName] = [changes.name, ownName ?? name];
    decisions.push({ kind: "rename", text: name });
  } else if (changes.name === null && ownName !== null) {
    [name, ownName] = [ownName, null];
    decisions.push({ kind: "restore-name", text: name });
  }
  if (changes.nameForced === false && ownName !== null) {
    ownName = null;
    decisions.push({ kind: "free-name", text: name });
  }
  if (unlisted !== player.unlisted) decisions.push({ kind: unlisted ? "unlist" : "relist" });
  if (banned !== player.banned) decisions.push({ kind: banned ? "ban" : "unban" });
  return { next: { ...player, name, ownName, unlisted, banned }, decisions };
}

/**
 * All that the host can do, for the API and the command line alike. Each act is stored with its record in one
 * transaction, and needs no running server. The `Enforcer` then brings the rooms in line.
 */
export class Moderator {
  constructor(
    private readonly store: Store,
    private readonly records: GuestRecords,
    private readonly source: ActSource,
  ) {}

  async changePlayer(playerId: string, asked: PlayerChanges): Promise<AdminPlayer> {
    const changes = { ...asked, name: typeof asked.name === "string" ? acceptForcedName(asked.name) : asked.name };
    await this.store.commit(async (db) => {
      await lockGuest(db, playerId);
      const player = await findPlayer(db, playerId);
      if (!player) return;
      const { next, decisions } = decide(player, changes);
      const flags = { unlisted: next.unlisted ? 1 : 0, banned: next.banned ? 1 : 0 } as const;
      await db
        .updateTable("guests")
        .set({ ...nameColumns(next.name), own_name: next.ownName, ...flags })
        .where("id", "=", playerId)
        .execute();
      await this.records.relist(db, playerId);
      for (const { kind, text } of decisions) await this.record(db, kind, { playerId, text });
    });
    return requirePlayer(this.store.db, playerId);
  }

  async clearFlag(playerId: string): Promise<void> {
    if (!(await this.records.flagOf(this.store.db, playerId)))
      throw new RequestError(404, "not-found", `No flagged player has the id "${playerId}".`);
    await this.store.commit(async (db) => {
      await lockGuest(db, playerId);
      await this.records.clearFlag(db, playerId);
      await this.records.relist(db, playerId);
      await this.record(db, "clear-flag", { playerId });
    });
  }

  /** Reports outlast their player, but the record of an act does not name one who has been deleted. */
  dismissReports(playerId: string): Promise<void> {
    return this.store.commit(async (db) => {
      await dismissReports(db, playerId);
      await this.record(db, "dismiss-reports", { playerId: (await findPlayer(db, playerId))?.id });
    });
  }

  async addWord(typed: string, list: WordListName): Promise<void> {
    const text = readWord(typed);
    const others = Object.values(await loadWords(this.store.db))
      .flat()
      .filter((word) => word !== text);
    if (others.length >= MAX_WORDS)
      throw new RequestError(409, "full", `The limit is ${MAX_WORDS} words. Remove one first.`);
    await this.store.commit(async (db) => {
      if (await saveWord(db, text, list))
        await this.record(db, list === "allowed" ? "allow-word" : "forbid-word", { text });
    });
  }

  async removeWord(typed: string): Promise<void> {
    const text = readWord(typed);
    let wasListed = false;
    await this.store.commit(async (db) => {
      wasListed = await deleteWord(db, text);
      if (wasListed) await this.record(db, "remove-word", { text });
    });
    if (!wasListed) throw new RequestError(404, "not-found", "That word is on neither of your lists.");
  }

  async sendNotice(typed: string): Promise<void> {
    const text = readNotice(typed);
    await this.store.commit((db) => this.record(db, "notice", { text }));
  }

  private record(db: Db, kind: ActKind, about: Pick<NewAct, "playerId" | "text">): Promise<void> {
    return recordAct(db, { kind, ...about, source: this.source, dueAt: isCarriedOut(kind) ? Date.now() : undefined });
  }
}
