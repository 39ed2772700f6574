import { schema, t } from "@colyseus/schema";
import type { NumbaBoard } from "../../../shared/games/numba/types.ts";
import { type BoardSync, fillList } from "./board.ts";

const Pile = schema(
  { hand: t.uint8(), table: t.uint8(), fruit: t.string(), count: t.uint8(), out: t.boolean() },
  "Pile",
);

const Board = schema(
  {
    number: t.uint8().default(0),
    finalTwo: t.boolean().default(false),
    lastChance: t.int8().default(-1),
    piles: t.array(Pile),
  },
  "NumbaBoard",
);

export const numbaBoard: BoardSync<NumbaBoard, InstanceType<typeof Board>> = {
  schema: Board,
  fill(synced, boardFor) {
    const { piles, ...fields } = boardFor("watcher");
    Object.assign(synced, fields);
    fillList(synced.piles, piles, Pile);
  },
};
