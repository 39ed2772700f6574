import { at, sum } from "../../lists.ts";
import { rivalsOf } from "../../seats.ts";
import { BACKS, type Back, type Face, FRUITS, MIX } from "./cards.ts";
import { distanceToWin, type Progress, progressOf } from "./distance.ts";
import { hasBanana, kindsIn } from "./stash.ts";
import type { FruitNinjaView } from "./types.ts";
import { stashOnTurn } from "./view.ts";

/** For each choice of the seat on turn, its rough chance to win the match if it then stops. */
export interface Prospects {
  readonly stop: number;
  /** Cutting, and taking the better of the two cards. */
  readonly cut: number;
  readonly unseen: number;
  seen(back: Back): number;
}

/** So many cards of the deck, and what taking one of them is worth. */
interface Share {
  readonly cards: number;
  readonly worth: number;
}

/** The lead, in cards, that counts as about three wins in four. The curve makes a seat that is behind bolder. */
const CLEAR_LEAD = 4;

export function prospects(view: FruitNinjaView): Prospects {
  const { stashes, bounty } = view.board;
  const rivals = rivalsOf(view.turn, stashes.length).map((seat) => progressOf(at(stashes, seat).cards));
  const bestRival = Math.min(...rivals.map(distanceToWin));
  const worth = (progress: Progress): number => 1 / (1 + Math.exp((distanceToWin(progress) - bestRival) / CLEAR_LEAD));

  const stash = stashOnTurn(view);
  const now = progressOf([...stash, ...bounty]);
  const ifExploded = worth(progressOf(stash));
  const ifIgnored = hasBanana(stash, "ignore") ? worth({ ...now, bananas: now.bananas - 1 }) : 0;
  const owned = kindsIn([...stash, ...bounty]);
  const faceUp = bounty.concat(...stashes.map(({ cards }) => cards));

  const byBack = BACKS.map((back) => {
    const left = cardsLeft(back, faceUp, owned);
    const fruit = now.fruit + MIX[back].fruitOnCard;
    return pooled([
      { cards: left.oldKinds, worth: worth({ ...now, fruit }) },
      { cards: left.newKinds, worth: worth({ ...now, fruit, kinds: now.kinds + 1 }) },
      { cards: left.bananas, worth: worth({ ...now, bananas: now.bananas + 1 }) },
      { cards: MIX[back].bombs, worth: Math.max(ifExploded, ifIgnored) },
    ]);
  });
  const unseen = pooled(byBack).worth;
  return {
    stop: worth(now),
    cut: pooled(byBack.map((share) => ({ ...share, worth: Math.max(share.worth, unseen) }))).worth,
    unseen,
    seen: (back) => at(byBack, BACKS.indexOf(back)).worth,
  };
}

/** Counts from the table alone, so the few Power Bananas that have been used still pass for cards of the deck. */
function cardsLeft(
  back: Back,
  faceUp: readonly Face[],
  owned: readonly Face["kind"][],
): Record<"oldKinds" | "newKinds" | "bananas", number> {
  const { fruitOnCard, cardsOfEachKind, banana, bananas } = MIX[back];
  const fruitUp = faceUp.filter(({ count }) => count === fruitOnCard);
  const oldKindsUp = fruitUp.filter(({ kind }) => owned.includes(kind)).length;
  return {
    oldKinds: owned.length * cardsOfEachKind - oldKindsUp,
    newKinds: (FRUITS.length - owned.length) * cardsOfEachKind - (fruitUp.length - oldKindsUp),
    bananas: bananas - faceUp.filter(({ kind }) => kind === banana).length,
  };
}

function pooled(shares: readonly Share[]): Share {
  const cards = sum(shares.map((share) => share.cards));
  return { cards, worth: sum(shares.map((share) => share.cards * share.worth)) / cards };
}
