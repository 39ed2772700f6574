/** Each command's forms, with what they do. Apart from moderate.ts, so that `--help` loads nothing of the server. */
export const HOST_COMMANDS = {
  players: [["players <name, id or code>", "Find a player, or a tournament's organiser"]],
  reports: [
    ["reports", "List the players whom others have reported"],
    ["reports dismiss <id>", "Take one of them off that list"],
  ],
  flags: [
    ["flags", "List the players flagged for unfair play"],
    ["flags clear <player id>", "Put one of them back on the leaderboard"],
  ],
  rename: [["rename <id> <name>", "Force a name on a player, everywhere"]],
  "restore-name": [["restore-name <id>", "Give them back the name that they chose"]],
  "free-name": [["free-name <id>", "Keep the forced name, but let them change it"]],
  unlist: [["unlist <id>", "Take a player off the boards"]],
  relist: [["relist <id>", "Put them back"]],
  ban: [["ban <id>", "Put a player out, and keep them out"]],
  unban: [["unban <id>", "Let them back"]],
  words: [
    ["words", "List the words that you have added to the filter of names"],
    ["words forbid <word>", "Refuse names that hold it"],
    ["words allow <word>", "Never refuse a name for it"],
    ["words remove <word>", "Take it off either list"],
  ],
  notice: [["notice <text>", "Show a message to everyone who is connected"]],
  acts: [["acts", "List the latest of these acts"]],
} as const;

export type HostCommand = keyof typeof HOST_COMMANDS;

export function isHostCommand(word: string): word is HostCommand {
  return Object.hasOwn(HOST_COMMANDS, word);
}
