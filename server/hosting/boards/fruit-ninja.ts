import { schema, t } from "@colyseus/schema";
import type { FruitNinjaBoard } from "../../../shared/games/fruit-ninja/types.ts";
import { type BoardSync, fillFields, fillList } from "./board.ts";

const Card = schema({ kind: t.string(), count: t.uint8() }, "FruitNinjaCard");
const Stash = schema({ cards: t.array(Card) }, "Stash");

const Board = schema(
  {
    step: t.string().default(""),
    deck: t.uint8().default(0),
    held: t.uint8().default(0),
    back: t.string().default(""),
    hasTaken: t.boolean().default(false),
    bounty: t.array(Card),
    stashes: t.array(Stash),
  },
  "FruitNinjaBoard",
);

export const fruitNinjaBoard: BoardSync<FruitNinjaBoard, InstanceType<typeof Board>> = {
  schema: Board,
  fill(synced, boardFor) {
    const { bounty, stashes, ...fields } = boardFor("watcher");
    fillFields(synced, fields);
    fillList(synced.bounty, bounty, Card);
    fillList(synced.stashes, stashes, Stash, (stash, { cards }) => fillList(stash.cards, cards, Card));
  },
};
