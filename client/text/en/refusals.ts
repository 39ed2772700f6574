import { MAX_NAME_LENGTH } from "../../../shared/names.ts";
import { REASONS as reasons } from "../../../shared/reasons.ts";
import type { RecordFault } from "../../../shared/record.ts";
import type { ErrorCode, RefusalCode } from "../../../shared/refusal.ts";
import type { PageErrorCode } from "../../net/api.ts";

export const en = {
  reasons,
  /** For a refusal without a reason, or with one that is newer than this page. */
  codes: {
    "bad-message": reasons.malformed,
    "not-seated": "You have no seat at this table.",
    "not-your-turn": reasons["other-turn"],
    "illegal-move": reasons["impossible-action"],
    stale: reasons["move-overtaken"],
    "too-fast": "Wait a moment, then try again.",
    "bad-options": "A table cannot have those options.",
    "bad-token": "The server no longer knows this guest. Try again as someone new.",
    "not-welcome": "The host keeps you out of this table.",
    "unknown-table": "No table has that code. Check it, or start a new table.",
    full: "Every seat is taken. Start another match.",
    finished: "It has closed. Start a new one.",
    "seat-moved": "Your seat is in use on another page or device.",
    started: "Nobody can sit down once the cards are dealt.",
    "name-empty": "A name needs at least one visible character.",
    "name-too-long": `A name has at most ${MAX_NAME_LENGTH} characters.`,
    "name-control-characters": "That name has hidden characters or stacked accents. Type it again.",
    "name-offensive": "That name has a word that is not allowed here. Choose another.",
    "name-link": "A name cannot hold a link, an address, a phone number or a handle.",
    "name-staff": "That name looks like the site’s staff. Choose another.",
    "name-forced": "The site’s host has chosen your name, so you cannot change it.",
    "bad-request": reasons.malformed,
    "too-large": "That is too long to send.",
    "too-many": "Too many tries from your network. Try again in a minute.",
    "not-found": "There is nothing at this address.",
    unavailable: "The server is not ready just now. Try again.",
    starting: "The server is starting. Try again in a moment.",
    restarting: "The server is restarting. Try again in a moment.",
    moving: "That table is moving to another server. Try again in a moment.",
    "server-error": "Something went wrong on the server. Try again.",
    removed: "This guest has been deleted, on this device or another.",
    "called-off": "Look for another duel.",
    "queue-moved": "Another page or device has taken your place.",
    "load-failed": "Part of the page could not be loaded. Reload it.",
  } satisfies Record<RefusalCode | ErrorCode | PageErrorCode, string>,
  records: {
    unreadable: "This is not a whole match record.",
    "unknown-rules": "It was played under rules that this release does not have.",
    "wrong-secret": "The server’s secret does not match its hash.",
    "wrong-salts": "A player’s salt was changed.",
    "illegal-action": "One of its actions breaks the rules.",
    "wrong-winner": "Its actions do not lead to the winner that it names.",
    unfinished: "The match is not finished.",
    "wrong-digest": "An action or an option was changed afterwards.",
  } satisfies Record<RecordFault, string>,
  noTable: (code: string) => `No table has the code ${code}. Check it, or start a new table.`,
};
