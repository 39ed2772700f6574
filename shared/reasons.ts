import { MAX_BLOCKS, MAX_REPORTS_A_DAY } from "./safety.ts";

/**
 * Why something was refused, each with its usual message. A key never changes, because clients translate by it.
 * A game's own reasons are in its folder.
 */
export const REASONS = {
  // The table
  "not-started": "The match has not started yet.",
  "counting-down": "Wait for the countdown to end.",
  "under-way": "The match is under way.",
  paused: "The match is paused.",
  over: "The match is over.",
  "not-paused": "The host has not paused the match.",
  "host-only": "Only the host can do that.",
  "private-only": "That can be done only at a private table.",
  "stays-private": "A private table stays private.",
  "needs-two": "A match needs two players. Share the link, or add a bot.",
  "too-few-seats": "There are not enough seats for that many players and bots.",
  "too-many-for-game": "That game has too few seats for everyone. Someone must sit out first.",
  "needs-tokens": "The game cannot change while someone is here without a guest's token.",
  "quick-only": "Only a quick table has a countdown to hold.",
  "already-held": "The countdown has been held once already.",
  "last-player": "Someone has to play. You cannot all sit out.",
  "not-another-person": "Name the seat of another person.",
  "real-host": "You cannot remove the host you are standing in for.",
  "not-removed": "That guest has not been removed from this table.",
  "not-away": "A bot can stand in only for a player who has been away for 30 seconds.",
  "no-stand-ins": "No bot stands in at this table.",
  "no-handicaps": "This game has no handicaps.",
  "empty-seat": "Nobody has that seat.",
  "people-playing": "A match can be skipped only when nobody but bots is left in it.",
  "duel-starts-itself": "A duel starts when both players are here.",
  "rival-gone": "Your rival has moved on. Join the queue for another duel.",
  watching: "You are watching. Take a seat to play.",
  resigned: "You resigned, and a bot has your seat.",
  out: "You are out, and can only watch.",

  // Any game
  "other-turn": "It is another player's turn.",
  "wrong-step": "That does not fit this step of your turn.",
  "move-overtaken": "The table has changed since you chose that move. Look again.",
  "claim-overtaken": "The table has changed since you pressed. That cost you nothing.",
  "move-held": "Your move is waiting for its moment, and will be made once.",
  "just-claimed": "You have just claimed. Wait a second before you claim again.",
  "just-emoted": "Wait a moment before the next emote.",
  "already-dealt": "The cards have been dealt.",
  "no-claims": "This game has nothing to claim.",
  "impossible-action": "The rules do not allow that here.",
  malformed: "The server did not understand that. Reload the page.",

  // Tournaments
  "organiser-only": "Only the organiser can do that.",
  "not-entered": "You are only watching. Enter the tournament to play.",
  "no-such-entrant": "That player is not in this tournament.",
  "tournament-started": "The tournament has already started.",
  "tournament-over": "The tournament is over.",
  "tournament-paused": "The tournament cannot be saved just now, and is paused. Try again in a moment.",
  "tournament-table": "The tournament runs this table: it starts by itself, for one match.",
  "tournament-full": "This tournament has as many players as it can take.",
  "roster-locked": "The organiser has closed the tournament to new players. You can still watch.",
  "removed-from-tournament": "The organiser removed you from this tournament.",
  "too-many-tournaments": "Your network has made as many tournaments as it may for now. Try again later.",

  // Joining
  "removed-by-host": "The host removed you from this table. Start or join another.",
  banned: "This site's host has banned you, so you cannot play or watch here.",
  "no-strangers": "Play with strangers is turned off here. Play with friends or bots.",
  "no-watchers": "The host keeps watchers out of this table.",
  "too-many-watchers": "This table has as many watchers as it can take.",
  "server-full": "This server is full. Try again in a moment.",

  // Reports and blocks
  "too-many-reports": `You can send ${MAX_REPORTS_A_DAY} reports a day. You can still block this player.`,
  "too-many-blocks": `You have blocked ${MAX_BLOCKS} players. Unblock someone in the settings first.`,
};

export type Reason = keyof typeof REASONS;
