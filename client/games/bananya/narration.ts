import type { Bananya, BananyaEvent } from "../../../shared/games/bananya/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Person } from "../../parts/people.ts";
import type { Frame } from "../../table/frame.ts";
import type { Line } from "../../table/game-table.ts";
import { claimantOf, moverOf } from "../../table/mover.ts";
import type { Who } from "../../text/grammar/formats.ts";
import { text } from "./text/index.ts";

export function narrate(event: BananyaEvent, frame: Frame<Bananya>): Line {
  const { viewer } = frame.view;
  const who = (seat: Seat): Person => at(frame.people, seat);
  const mover = (seat: Seat): Who => moverOf(frame, seat);
  /** A power is news to those who gain or lose by it. */
  const newsTo = (gainers: readonly Seat[], losers: readonly Seat[] = []): Line["news"] => {
    if (losers.some((seat) => seat === viewer)) return "bad";
    return gainers.some((seat) => seat === viewer) ? "good" : undefined;
  };
  switch (event.type) {
    case "drew":
      return { text: (event.from === "pile" ? text.drew : text.tookFromLitter)(mover(event.seat), event.card) };
    case "discarded":
      return { text: text.discarded(mover(event.seat), event.card) };
    case "discarded-extra":
      return { text: text.discardedExtra(mover(event.seat), event.card) };
    case "hands-passed":
      return { text: text.handsPassed, news: "plain" };
    case "drew-extra":
      return { text: text.drewExtra(who(event.seat), event.power, event.card), news: newsTo([event.seat]) };
    case "retrieved":
      return { text: text.tookFromLitter(mover(event.seat), event.card) };
    case "skip-set":
      return { text: text.skipSet(mover(event.seat), who(event.target)), news: newsTo([], [event.target]) };
    case "turn-lost":
      return { text: text.turnLost(who(event.seat)), news: newsTo([], [event.seat]) };
    case "another-turn":
      return { text: text.anotherTurn(who(event.seat)), news: newsTo([event.seat]) };
    case "plundered": {
      const { seat, card, givers } = event;
      const news = givers.length > 0 ? newsTo([seat], givers) : newsTo([], [seat]);
      return { text: text.plundered(mover(seat), card, givers.map(who)), news };
    }
    case "picked": {
      const { from, to, card } = event.pass;
      return { text: text.picked(mover(to), card, who(from)), news: newsTo([to], [from]) };
    }
    case "cards-passed": {
      const given = event.passes.find(({ from }) => from === viewer)?.card;
      const got = event.passes.find(({ to }) => to === viewer)?.card;
      return { text: text.cardsPassed(given, got), news: "plain" };
    }
    case "reshuffled":
      return { text: text.reshuffled };
    case "step-skipped":
      return { text: text.stepSkipped(who(event.seat), event.step), news: newsTo([], [event.seat]) };
    case "false-nya":
      return { text: text.falseNya(claimantOf(frame, event.seat), event.cards), news: "bad" };
    case "won":
      return { text: text.won(claimantOf(frame, event.seat)), news: "good" };
  }
}
