// What `import … from "nyumba/rules"` gives a program. docs/programs.md has an example.
export type { Action } from "./actions.ts";
export { BOT_LEVELS, type BotLevel } from "./bots.ts";
export { type Bot, type Game, type GameTypes, type View, type Viewer, viewOf } from "./game.ts";
export { bananya } from "./games/bananya/index.ts";
export { fruitNinja } from "./games/fruit-ninja/index.ts";
export { findGame, GAMES } from "./games/index.ts";
export { numba } from "./games/numba/index.ts";
export { applyAction, type Deal, isOver, type Match, startMatch } from "./match.ts";
export { createRandom, type Random } from "./random.ts";
export { type MatchRecord, RecordError, replayRecord } from "./record.ts";
export { isRefusal, type Refusal } from "./refusal.ts";
export { NOBODY, type Seat } from "./seats.ts";
export type { TableOptions, TableSnapshot } from "./table.ts";
export { verifyMatch } from "./verify.ts";
