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
    case "collected":
      return afterHit(frame, text.collected(claimantOf(frame, event.seat), event.cards));
    case "scored":
      return afterHit(frame, text.race.scored(claimantOf(frame, event.seat), event.points));
    case "docked":
      return { text: text.race.docked(claimantOf(frame, event.seat), event.points), news: "bad" };
    case "reshuffled":
      return { text: text.race.reshuffled(who) };
    case "paid":
      return { text: text.paid(claimantOf(frame, event.seat), event.to.length), news: "bad" };
    case "last-chance":
      return { text: text.lastChance(who), news: "bad" };
    case "out":
      return { text: text.isOut(who), news: "bad" };
  }
}

function afterHit(frame: Frame<Numba>, reward: string): Line {
  const hit = lastHit(frame);
  return { text: hit ? `${text.hit(hit.cards, hit.total)} ${reward}` : reward, news: "good" };
}

export function opening({ view: { board } }: Frame<Numba>): Line {
  const number = text.number(board.number);
  return { text: board.hitsToWin > 0 ? `${text.race.goal(board.hitsToWin)} ${number}` : number };
}

export function standingNews({ view: { board, viewer, winner }, people }: Frame<Numba>): Line | undefined {
  if (winner !== NOBODY) return undefined;
  const isAtStart = board.piles.every(({ points }) => points === 0);
  if (board.hitsToWin > 0 && isAtStart) return { text: text.race.goal(board.hitsToWin), news: "plain" };
  if (board.finalTwo) return { text: text.finalTwo, news: "bad" };
  const isOut = typeof viewer === "number" && people[viewer]?.isYou && board.piles[viewer]?.out;
  return isOut ? { text: text.youAreOut, news: "plain" } : undefined;
}
