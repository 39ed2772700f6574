import { type BotLevel, humanTimeMs, MEDIAN_REACTION_MS } from "../../bots.ts";
import type { Bot } from "../../game.ts";
import type { Random } from "../../random.ts";
import { isComplete, isSpare, missingTypes } from "./cards.ts";
import { type Memory, refresh, remember } from "./memory.ts";
import { legalMoves } from "./moves.ts";
import { bestMove } from "./strategy.ts";
import { timeoutMove } from "./timeout.ts";
import type { Bananya, BananyaMove, BananyaView } from "./types.ts";
import { ownHand } from "./view.ts";

interface Habits {
  readonly remembers: boolean;
  /** The share of moves made without weighing them. */
  readonly careless: number;
  /** The chance, after each move, that a complete hand goes unnoticed. */
  readonly overlook: number;
  /** The chance, after each move, that nine types are taken for ten. */
  readonly miscount: number;
}

const HABITS: Record<BotLevel, Habits> = {
  easy: { remembers: false, careless: 0.7, overlook: 0.3, miscount: 0.01 },
  normal: { remembers: false, careless: 0.25, overlook: 0.15, miscount: 0 },
  hard: { remembers: true, careless: 0, overlook: 0.05, miscount: 0 },
};
const MEDIAN_THINK_MS = 1150;
/** The lock does not stop players from trading two good cards back and forth for ever, so a bot tires of it. */
const MOST_LITTER_DRAWS_IN_A_ROW = 3;

export function createBot(level: BotLevel, random: Random): Bot<Bananya> {
  const habits = HABITS[level];
  let memory: Memory = [];
  let litterDraws = 0;

  function look(view: BananyaView): void {
    memory = refresh(habits.remembers ? memory : [], view);
  }

  function chooseMove(view: BananyaView): BananyaMove {
    look(view);
    const move = random.fraction() < habits.careless ? carelessMove(view, random) : bestMove(view, memory);
    if (move.type !== "draw") return move;
    litterDraws = move.from === "litter" ? litterDraws + 1 : 0;
    const isTired = litterDraws > MOST_LITTER_DRAWS_IN_A_ROW;
    const wouldWin = isComplete([...ownHand(view), ...view.board.litter.slice(-1)]);
    return isTired && !wouldWin ? timeoutMove(view) : move;
  }

  function claimAfterMs(view: BananyaView): number | undefined {
    look(view);
    const missing = missingTypes(ownHand(view)).length;
    if (missing > 1) return undefined;
    const chance = missing === 0 ? 1 - habits.overlook : habits.miscount;
    return random.fraction() < chance ? humanTimeMs(MEDIAN_REACTION_MS[level], random) : undefined;
  }

  return {
    chooseMove,
    claimAfterMs,
    thinkMs: () => humanTimeMs(MEDIAN_THINK_MS, random),
    observe: (event) => {
      memory = remember(memory, event);
    },
  };
}

/** Like a beginner, it knows to part with spares and gives no thought to anything else. */
function carelessMove(view: BananyaView, random: Random): BananyaMove {
  const moves = legalMoves(view);
  const isDiscarding = view.board.step === "discard" || view.board.step === "baby";
  const spares = moves.filter((move) => isDiscarding && "card" in move && isSpare(ownHand(view), move.card));
  return random.pick(spares.length > 0 ? spares : moves);
}
