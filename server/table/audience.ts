import type { GameTypes } from "../../shared/game.ts";
import type { ServerMessages } from "../../shared/table.ts";
import type { Link } from "../match/claims/link.ts";

/** Messages to the people at a table. */
export interface Messenger {
  tellAll<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  tell<Type extends keyof ServerMessages>(sessionId: string, type: Type, message: ServerMessages[Type]): void;
  linkOf(sessionId: string): Link | undefined;
  /** That session's page has on its screen what was sent at that time. */
  painted(sessionId: string, sentAt: number): void;
}

/** All that a table needs from whatever holds its sockets. */
export interface Audience extends Messenger {
  /** Shows the table as it now is, after any events that led there. */
  sync(events?: readonly GameTypes["event"][]): void;
  /** The same, for less work, when nothing but the cards and the turn has changed. */
  syncPlay(events: readonly GameTypes["event"][]): void;
  expel(sessionId: string, closeCode: number, reason: string): void;
  /** The table has stopped, and is stored as one of another game. */
  reopen(): void;
  /** The table has closed. */
  dismiss(closeCode: number): void;
}
