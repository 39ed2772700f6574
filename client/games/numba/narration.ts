import type { Numba, NumbaEvent } from "../../../shared/games/numba/types.ts";
import { at } from "../../../shared/lists.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { Frame } from "../../table/frame.ts";
import type { Line } from "../../table/game-table.ts";
import { claimantOf, moverOf } from "../../table/mover.ts";
import { lastHit } from "./hits.ts";
import { text } from "./text/index.ts";

export function narrate(event: NumbaEvent, frame: Frame<Numba>): Line | undefined {
  if (event.type === "final-two") return { text: text.finalTwo, news: "bad" };
  const who = at(frame.people, event.seat);
  switch (event.type) {
    case "flipped": {
      const { fruit, count } = at(frame.view.board.piles, event.seat);
      return fruit === "" ? undefined : { text: text.flipped(moverOf(frame, event.seat), { fruit, count }) };
    }
    case "collected": {
      const hit = lastHit(frame);
      const collected = text.collected(claimantOf(frame, event.seat), event.cards);
      return { text: hit ? `${text.hit(hit.cards, hit.total)} ${collected}` : collected, news: "good" };
    }
    case "paid":
      return { text: text.paid(claimantOf(frame, event.seat), event.to.length), news: "bad" };
    case "last-chance":
      return { text: text.lastChance(who), news: "bad" };
    case "out":
      return { text: text.isOut(who), news: "bad" };
  }
}

export function standingNews({ view: { board, viewer, winner } }: Frame<Numba>): Line | undefined {
  if (winner !== NOBODY) return undefined;
  if (board.finalTwo) return { text: text.finalTwo, news: "bad" };
  return typeof viewer === "number" && board.piles[viewer]?.out ? { text: text.youAreOut, news: "plain" } : undefined;
}
