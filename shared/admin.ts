// What the server and the /admin page both know.

export const WORD_LISTS = ["forbidden", "allowed"] as const;
export type WordListName = (typeof WORD_LISTS)[number];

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
