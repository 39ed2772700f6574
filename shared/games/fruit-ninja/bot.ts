import { type BotLevel, humanTimeMs } from "../../bots.ts";
import type { Bot } from "../../game.ts";
import { at, clamp } from "../../lists.ts";
import type { Random } from "../../random.ts";
import type { Back, Face } from "./cards.ts";
import { distanceToWin, progressOf } from "./distance.ts";
import { legalSteals, wouldWinByStopping } from "./legal-moves.ts";
import type { FruitNinjaMove, MoveOf } from "./moves.ts";
import { prospects } from "./prospects.ts";
import { fruitTotal } from "./stash.ts";
import { timeoutMove } from "./timeout.ts";
import type { FruitNinja, FruitNinjaView } from "./types.ts";
import { stashOnTurn } from "./view.ts";

/** Where the levels differ. All judge from the view alone, so a bot can sit down at any step. */
interface Temperament {
  readonly medianThinkMs: number;
  /** The least and the most of the hand that a cut lifts. */
  readonly lifts: readonly [number, number];
  takesBelow(view: FruitNinjaView, back: Back, random: Random): boolean;
  isContent(view: FruitNinjaView, random: Random): boolean;
  /** The steal with the highest score is made. */
  scoreSteal(view: FruitNinjaView, steal: MoveOf<"steal">, random: Random): number;
}

const TEMPERAMENTS: Record<BotLevel, Temperament> = {
  easy: {
    medianThinkMs: 1250,
    lifts: [0.1, 0.8],
    takesBelow: (_view, back, random) => back === "green" || random.fraction() < 0.5,
    isContent: ({ board }, random) => board.bounty.length >= 4 || random.fraction() < 0.45,
    scoreSteal: (_view, _steal, random) => random.fraction(),
  },
  normal: {
    medianThinkMs: 1150,
    lifts: [0.4, 0.8],
    takesBelow: (_view, back) => back !== "red",
    isContent: ({ board }) => board.bounty.length >= 3 || fruitTotal(board.bounty) >= 5,
    scoreSteal: (view, steal) => loot(view, steal).count,
  },
  hard: {
    medianThinkMs: 1050,
    // Deep, to keep cards in hand, but clear of the very bottom, where ignored bombs lie.
    lifts: [0.85, 0.94],
    takesBelow: (view, back) => {
      const { seen, unseen } = prospects(view);
      return seen(back) >= unseen;
    },
    isContent: (view) => {
      const { stop, cut } = prospects(view);
      return stop >= cut;
    },
    scoreSteal: (view, steal) => {
      const robbed = at(view.board.stashes, steal.seat).cards.toSpliced(steal.index, 1);
      const rivals = view.board.stashes.flatMap(({ cards }, seat) => {
        return seat === view.turn ? [] : [distanceToWin(progressOf(seat === steal.seat ? robbed : cards))];
      });
      return Math.min(...rivals) - distanceToWin(progressOf([...stashOnTurn(view), loot(view, steal)]));
    },
  },
};

const SHORTEST_THINK_MS = 800;
const LONGEST_THINK_MS = 1600;

export function createBot(level: BotLevel, random: Random): Bot<FruitNinja> {
  const { medianThinkMs, lifts, takesBelow, isContent, scoreSteal } = TEMPERAMENTS[level];

  function chooseMove(view: FruitNinjaView): FruitNinjaMove {
    const { step, back, bounty, held } = view.board;
    if (step === "bomb") return timeoutMove(view);
    if (back !== "") return { type: "take", from: takesBelow(view, back, random) ? "below" : "hand" };

    const steals = legalSteals(view);
    if (steals.length > 0) {
      const scores = steals.map((steal) => scoreSteal(view, steal, random));
      return at(steals, scores.indexOf(Math.max(...scores)));
    }
    if (bounty.length > 0 && (wouldWinByStopping(view) || isContent(view, random))) {
      return { type: "stop" };
    }
    const [least, most] = lifts;
    return { type: "cut", depth: clamp(Math.round(held * (least + (most - least) * random.fraction())), 1, held - 1) };
  }

  return {
    chooseMove,
    thinkMs: () => clamp(humanTimeMs(medianThinkMs, random), SHORTEST_THINK_MS, LONGEST_THINK_MS),
  };
}

function loot({ board }: FruitNinjaView, { seat, index }: MoveOf<"steal">): Face {
  return at(at(board.stashes, seat).cards, index);
}
