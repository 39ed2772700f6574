import { type Face, isFruit } from "../../../shared/games/fruit-ninja/cards.ts";
import { bananaTotal, fruitTotal } from "../../../shared/games/fruit-ninja/stash.ts";
import type { FruitNinja, FruitNinjaEvent } from "../../../shared/games/fruit-ninja/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Frame } from "../../table/frame.ts";
import type { Line } from "../../table/game-table.ts";
import { claimantOf, moverOf } from "../../table/mover.ts";
import { choicesIn } from "./choices.ts";
import { text } from "./text/index.ts";

export function prompt(frame: Frame<FruitNinja>): string | undefined {
  const { prompts } = text;
  const { isAsked, mayTake, mayStop, winsByStopping, steals, bombAnswers } = choicesIn(frame);
  if (!isAsked) return undefined;
  if (mayTake) return prompts.take;
  if (bombAnswers.length > 0) return prompts.bomb;
  if (mayStop) return winsByStopping ? prompts.stopToWin : prompts.cutOrStop;
  return steals.length > 0 ? prompts.stealOrCut : prompts.cut;
}

function haulOf(cards: readonly Face[]): [fruit: number, bananas: number] {
  return [fruitTotal(cards), bananaTotal(cards)];
}

export function narrate(event: FruitNinjaEvent, frame: Frame<FruitNinja>): Line {
  const { people, view } = frame;
  const { board } = view;
  const { events } = text;
  if (event.type === "shuffled") return { text: events.shuffled };
  const who = at(people, event.seat);
  const mover = moverOf(frame, event.seat);
  switch (event.type) {
    case "cut":
      return { text: events.cut(mover, event.depth, event.back) };
    case "took": {
      const took = (event.from === "hand" ? events.tookUnseen : events.took)(mover, event.card);
      // Unless a bomb is waiting for its answer, what becomes of it is the news.
      if (event.card.kind === "bomb") return board.step === "bomb" ? { text: took, news: "bad" } : { text: took };
      return isFruit(event.card) ? { text: took } : { text: took, news: "good" };
    }
    case "bomb-ignored":
      return event.reason === "banana" ? { text: events.bombUnder } : { text: events.firstCardBomb, news: "plain" };
    case "exploded": {
      const exploded = events.exploded(who, ...haulOf(event.lost));
      // This answer to a bomb has no event of its own to say who gave it.
      const isAnswer = !frame.events.some(({ type }) => type === "took" || type === "banana-used");
      return { text: isAnswer && frame.movedBy ? `${events.letOff(mover)} ${exploded}` : exploded, news: "bad" };
    }
    case "saved": {
      const saved = events.saved(event.forced ? who : mover, ...haulOf(event.cards));
      return event.forced ? { text: events.forced(saved), news: "plain" } : { text: saved };
    }
    case "banana-used": {
      const used = events.bananaUsed(mover, event.banana);
      return event.banana === "steal" ? { text: used } : { text: used, news: "good" };
    }
    case "stole": {
      const victim = at(people, event.victim);
      return { text: events.stole(mover, event.card, victim), news: victim.isYou ? "bad" : "good" };
    }
    case "won":
      return {
        text: events.won(claimantOf(frame, event.seat), event.by, fruitTotal(at(board.stashes, event.seat).cards)),
        news: "good",
      };
  }
}
