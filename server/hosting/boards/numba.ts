import { schema, t } from "@colyseus/schema";
import type { NumbaBoard } from "../../../shared/games/numba/types.ts";
import { type BoardSync, fillList } from "./board.ts";

const Pile = schema(
  { hand: t.uint8(), table: t.uint8(), fruit: t.string(), count: t.uint8(), out: t.boolean(), points: t.int16() },
  "Pile",
);

const Board = schema(
  {
    number: t.uint8().default(0),
    finalTwo: t.boolean().default(false),
    lastChance: t.int8().default(-1),
    piles: t.array(Pile),
    hitsToWin: t.uint8().default(0),
  },
  "NumbaBoard",
);

export const numbaBoard: BoardSync<NumbaBoard, InstanceType<typeof Board>> = {
  schema: Board,
  fill(synced, boardFor) {
    // Field by field, which is quicker still than fillFields.
    const board = boardFor("watcher");
    synced.number = board.number;
    synced.hitsToWin = board.hitsToWin;
    synced.finalTwo = board.finalTwo;
    synced.lastChance = board.lastChance;
    fillList(synced.piles, board.piles, Pile, (pile, { hand, table, fruit, count, out, points }) => {
      pile.hand = hand;
      pile.table = table;
      pile.fruit = fruit;
      pile.count = count;
      pile.out = out;
      pile.points = points;
    });
  },
};
