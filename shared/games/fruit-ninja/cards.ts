import { copies } from "../../lists.ts";

export const FRUITS = ["apple", "coconut", "lemon", "orange", "pineapple", "strawberry", "watermelon"] as const;
export type Fruit = (typeof FRUITS)[number];

export const BANANAS = ["steal", "ignore", "again"] as const;
export type Banana = (typeof BANANAS)[number];

export const BACKS = ["green", "yellow", "red"] as const;
export type Back = (typeof BACKS)[number];

/** All that is shown of a card once it is taken. A bomb or a Power Banana has count 0. */
export interface Face {
  readonly kind: Fruit | Banana | "bomb";
  readonly count: number;
}

export interface Card {
  readonly back: Back;
  readonly face: Face;
}

/** The cards that share a back. */
export interface Mix {
  readonly fruitOnCard: number;
  readonly cardsOfEachKind: number;
  readonly bombs: number;
  readonly banana: Banana;
  readonly bananas: number;
}

export const MIX: Readonly<Record<Back, Mix>> = {
  green: { fruitOnCard: 1, cardsOfEachKind: 5, bombs: 3, banana: "again", bananas: 2 },
  yellow: { fruitOnCard: 2, cardsOfEachKind: 4, bombs: 7, banana: "ignore", bananas: 2 },
  red: { fruitOnCard: 5, cardsOfEachKind: 2, bombs: 10, banana: "steal", bananas: 2 },
};

export const DECK: readonly Card[] = BACKS.flatMap((back) => {
  const { fruitOnCard, cardsOfEachKind, bombs, banana, bananas } = MIX[back];
  return [
    ...FRUITS.flatMap((kind) => copies<Card>(cardsOfEachKind, { back, face: { kind, count: fruitOnCard } })),
    ...copies<Card>(bombs, { back, face: { kind: "bomb", count: 0 } }),
    ...copies<Card>(bananas, { back, face: { kind: banana, count: 0 } }),
  ];
});

/** The chance of a bomb under a back, in a full deck: `bombs` in `cards`. */
export function bombOdds(back: Back): { readonly bombs: number; readonly cards: number } {
  return { bombs: MIX[back].bombs, cards: DECK.filter((card) => card.back === back).length };
}

export function isFruit(face: Face): boolean {
  return face.count > 0;
}

export function facesOf(cards: readonly Card[]): Face[] {
  return cards.map((card) => card.face);
}
