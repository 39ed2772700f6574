import { evening } from "../../text/evening.ts";
import { text } from "../../text/index.ts";

/** What a table says while it has no connection. */
export const LINK_NEWS = {
  joining: text.table.reconnecting,
  reconnecting: text.table.reconnecting,
  restarting: text.table.restarting,
  "changing-game": evening.changingGame,
};
