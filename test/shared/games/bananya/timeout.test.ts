import { expect, test } from "vitest";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import { allBut, choose, discard, draw, given, holding, view } from "./given.ts";

const toDiscard = (...hand) => holding([hand, []]);

test.each([
  ["draws from the pile", given({ litter: ["tabby"] }), draw("pile")],
  ["draws from the litter box if it must", given({ pile: [], litter: ["tabby"] }), draw("litter")],
  ["discards a spare", toDiscard("bananya", "tabby", "tabby"), discard("tabby")],
  ["prefers a spare that asks nothing more", toDiscard("calico", "calico", "daddy", "daddy"), discard("daddy")],
  [
    "prefers a safe spare to a Mouse or a Baby",
    toDiscard("mouse", "baby", "baby", "mackerel", "mackerel"),
    discard("mackerel"),
  ],
  [
    "gives up one type rather than the whole hand",
    toDiscard("bananyako", "bananyako", "bananya", "tabby"),
    discard("bananya"),
  ],
  ["plays a spare Baby if another spare can follow it", toDiscard("baby", "baby", "mouse", "daddy"), discard("baby")],
  ["keeps a spare Baby that would cost a type as well", toDiscard("baby", "baby", "daddy"), discard("daddy")],
  ["gives a Baby a spare", given({ hands: [["bananya", "mouse"], []], step: "baby" }), choose("mouse")],
  [
    "takes a missing type with a Calico",
    given({ step: "calico", litter: ["bananya", "tabby", "calico"] }),
    choose("tabby"),
  ],
  ["names a missing type with a Pirate", given({ hands: [allBut("daddy"), []], step: "pirate" }), choose("daddy")],
])("the turn clock %s", (_, state, move) => {
  expect(bananya.timeoutMove(view(state))).toEqual(move);
});
