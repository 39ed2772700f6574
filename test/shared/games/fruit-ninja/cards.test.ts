import { expect, test } from "vitest";
import { BOT_LEVELS } from "../../../../shared/bots.ts";
import { bombOdds, DECK, FRUITS, facesOf } from "../../../../shared/games/fruit-ninja/cards.ts";
import { fruitNinja } from "../../../../shared/games/fruit-ninja/index.ts";
import { FRUIT_TO_WIN, fruitTotal, kindsIn, wayToWin } from "../../../../shared/games/fruit-ninja/stash.ts";
import { copies, range } from "../../../../shared/lists.ts";
import { botPlayout } from "../../../support/playouts.ts";
import { face, names } from "./table.ts";

test("the deck has 103 cards and seven kinds of fruit", () => {
  expect(DECK).toHaveLength(103);
  expect(kindsIn(facesOf(DECK))).toEqual([
    "apple",
    "coconut",
    "lemon",
    "orange",
    "pineapple",
    "strawberry",
    "watermelon",
  ]);
});

test.each([
  { back: "green", fruit: 1, each: 5, bombs: 3, banana: "again", cards: 40 },
  { back: "yellow", fruit: 2, each: 4, bombs: 7, banana: "ignore", cards: 37 },
  { back: "red", fruit: 5, each: 2, bombs: 10, banana: "steal", cards: 26 },
])("a $back back hides $fruit fruit, the banana $banana or, $bombs times in $cards, a bomb", (row) => {
  const { back, fruit, each, bombs, banana, cards } = row;
  const printed = [
    ...FRUITS.flatMap((kind) => copies(each, `${fruit} ${kind}`)),
    ...copies(bombs, `${back} bomb`),
    ...copies(2, banana),
  ];
  expect(names(DECK.filter((card) => card.back === back)).sort()).toEqual(printed.sort());
  expect(bombOdds(back)).toEqual({ bombs, cards });
});

test("the deck cannot run out of fruit, even with every stash one short of a win", () => {
  expect(fruitTotal(facesOf(DECK))).toBeGreaterThan(fruitNinja.maxSeats * (FRUIT_TO_WIN - 1));
});

test("about half of the matches end by each way of winning", () => {
  const ways = range(300).map((index) => {
    const { stashes, winner } = botPlayout(fruitNinja, `mix ${index}`, BOT_LEVELS).state;
    return wayToWin(facesOf(stashes[winner]));
  });
  for (const way of ["kinds", "fruit"]) expect(ways.filter((other) => other === way).length).toBeGreaterThan(100);
});

test("a stash counts each kind once, and Power Bananas are never fruit", () => {
  const stash = ["5 lemon", "steal", "1 apple", "2 lemon"].map(face);
  expect(kindsIn(stash)).toEqual(["apple", "lemon"]);
  expect(fruitTotal(stash)).toBe(8);
});
