// The host's commands. They only write to the database, where every running node finds the act within a second.
import { type Act, type AdminPlayer, type PlayerChanges, WORD_LISTS } from "../../../shared/admin.ts";
import { actsBefore } from "../../moderation/acts.ts";
import { Moderator } from "../../moderation/moderator.ts";
import { readPlayerId, searchPlayers } from "../../moderation/players.ts";
import { reportCounts } from "../../moderation/reports.ts";
import { loadWords } from "../../moderation/words.ts";
import type { Store } from "../../platform/db/store.ts";
import { OperatorError, RequestError } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";
import { flaggedPlayers } from "../../ranked/ratings.ts";
import { FEATURES } from "../features.ts";
import { guestRecordsOf } from "../guest-control.ts";
import { openExistingStore } from "./database.ts";
import { HOST_COMMANDS, type HostCommand } from "./host-commands.ts";

/** Resolves with what to print, or with nothing if the words do not fit the command. */
type Handler = (words: readonly string[], moderator: Moderator, store: Store) => Promise<string | undefined>;

const RECORDS = guestRecordsOf(FEATURES);
const quoted = JSON.stringify;
const timeOf = (ms: number): string => new Date(ms).toISOString();

function line(...fields: (string | false | null)[]): string {
  return fields.filter(Boolean).join("  ");
}

function describePlayer({ id, name, nameForced, unlisted, banned }: AdminPlayer): string {
  return line(id, quoted(name), nameForced && "name forced", unlisted && "unlisted", banned && "banned");
}

function describeAct({ madeAt, kind, playerId, text }: Act): string {
  return line(timeOf(madeAt), kind, playerId, text && quoted(text));
}

function change(changes: PlayerChanges): Handler {
  return async ([id, ...rest], moderator) =>
    id && rest.length === 0 ? describePlayer(await moderator.changePlayer(readPlayerId(id), changes)) : undefined;
}

const HANDLERS: Record<HostCommand, Handler> = {
  async players(words, _moderator, store) {
    if (words.length === 0) return undefined;
    return (
      (await searchPlayers(store, RECORDS, words.join(" "))).map(describePlayer).join("\n") || "No name begins so."
    );
  },

  async rename([id, ...name], ...rest) {
    return id && name.length > 0 ? change({ name: name.join(" ") })([id], ...rest) : undefined;
  },
  "restore-name": change({ name: null }),
  "free-name": change({ nameForced: false }),
  unlist: change({ unlisted: true }),
  relist: change({ unlisted: false }),
  ban: change({ banned: true }),
  unban: change({ banned: false }),

  async reports([verb = "list", id, ...rest], moderator, { db }) {
    if (verb === "dismiss" && id && rest.length === 0) {
      await moderator.dismissReports(readPlayerId(id));
      return "Dismissed the reports.";
    }
    if (verb !== "list" || id) return undefined;
    const reports = await reportCounts(db);
    const lines = reports.map(({ playerId, count, reason, name }) => line(playerId, `${count}`, reason, quoted(name)));
    return lines.join("\n") || "Nobody is reported.";
  },

  async flags([verb = "list", id, ...rest], moderator, { db }) {
    const flagged = await flaggedPlayers(db);
    if (verb === "list" && id === undefined) {
      const lines = flagged.map(({ id, flaggedAt, flag, name }) =>
        line(id, timeOf(flaggedAt), flag.padEnd(11), quoted(name)),
      );
      return lines.join("\n") || "Nobody is flagged.";
    }
    if (verb !== "clear" || !id || rest.length > 0) return undefined;
    const player = flagged.find((candidate) => candidate.id === id.trim().toLowerCase());
    if (!player) throw new OperatorError(`No flagged player has the id ${quoted(id)}. List them with: nyumba flags`);
    await moderator.clearFlag(player.id);
    return `Cleared the flag of ${quoted(player.name)}.`;
  },

  async words([verb = "list", ...parts], moderator, { db }) {
    const word = parts.join(" ");
    if (verb === "forbid" && word) await moderator.addWord(word, "forbidden");
    else if (verb === "allow" && word) await moderator.addWord(word, "allowed");
    else if (verb === "remove" && word) await moderator.removeWord(word);
    else if (verb !== "list" || word) return undefined;
    const words = await loadWords(db);
    const lines = WORD_LISTS.flatMap((list) => words[list].map((each) => line(list.padEnd(9), quoted(each))));
    return lines.join("\n") || "You have added no words.";
  },

  async notice(words, moderator) {
    if (words.length === 0) return undefined;
    await moderator.sendNotice(words.join(" "));
    return "Every running node will send it within a second.";
  },

  async acts(words, _moderator, { db }) {
    if (words.length > 0) return undefined;
    return (await actsBefore(db)).reverse().map(describeAct).join("\n") || "Nothing has been done yet.";
  },
};

export async function moderate(command: HostCommand, words: readonly string[], settings: Settings): Promise<string> {
  const store = await openExistingStore(settings);
  try {
    const output = await HANDLERS[command](words, new Moderator(store, RECORDS, "command-line"), store);
    if (output !== undefined) return output;
    const forms = HOST_COMMANDS[command].map(([form]) => `nyumba ${form}`);
    throw new OperatorError(`Use: ${forms.join(", or ")}`);
  } catch (error) {
    throw error instanceof RequestError ? new OperatorError(error.message) : error;
  } finally {
    await store.close();
  }
}
