import { schema, t } from "@colyseus/schema";
import type { BananyaBoard } from "../../../shared/games/bananya/types.ts";
import { at } from "../../../shared/lists.ts";
import { type BoardSync, fillFields, fillList, fillValues } from "./board.ts";

const Hand = schema({ count: t.uint8(), skips: t.boolean(), cards: t.array("string").view() }, "Hand");

const Board = schema(
  {
    step: t.string().default(""),
    pile: t.uint8().default(0),
    litter: t.array("string"),
    locked: t.string().default(""),
    hands: t.array(Hand),
  },
  "BananyaBoard",
);

export const bananyaBoard: BoardSync<BananyaBoard, InstanceType<typeof Board>> = {
  schema: Board,
  fill(synced, boardFor) {
    const { litter, hands, ...fields } = boardFor("watcher");
    fillFields(synced, fields);
    fillValues(synced.litter, litter);
    fillList(synced.hands, hands, Hand, (hand, { count, skips }, seat) => {
      fillFields(hand, { count, skips });
      fillValues(hand.cards, at(boardFor(seat).hands, seat).cards ?? []);
    });
  },
  reveal(synced, seat, view) {
    const hand = at(synced.hands, seat);
    view.add(hand);
    view.subscribe(hand.cards);
  },
  conceal(synced, seat, view) {
    const hand = at(synced.hands, seat);
    view.unsubscribe(hand.cards);
    view.remove(hand);
  },
};
