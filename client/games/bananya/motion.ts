// What moves for each event, in terms of places at the table. The scene knows where those are.
import { type Card, TYPES } from "../../../shared/games/bananya/cards.ts";
import type { BananyaBoard, BananyaEvent, Source } from "../../../shared/games/bananya/types.ts";
import { copies, range } from "../../../shared/lists.ts";
import { rightOf, type Seat } from "../../../shared/seats.ts";
import type { Flight } from "../../table/table-scene.ts";
import type { Token } from "./pictures.ts";

/** A seat stands for its hand. */
export type Spot = Seat | Source;

/** A card on its way: face up if the viewer may know it. */
export interface Trip extends Flight {
  readonly kind: "trip";
  readonly from: Spot;
  readonly to: Spot;
  readonly card?: Card | undefined;
}

/** A token that goes to a spot and rests there. Without `from`, it is stamped down. */
export interface Visit {
  readonly kind: "visit";
  readonly token: Token;
  readonly from?: Spot;
  readonly to: Spot;
}

/** Tokens that spread out in a ring. One that is `around` a spot circles it instead. */
export interface Ring {
  readonly kind: "burst" | "orbit";
  readonly tokens: readonly Token[];
  readonly around: Spot | "middle";
}

export type Motion = Trip | Visit | Ring;

/** A power's cards wait for the discard that caused it to be well on its way. */
const POWER_DELAY_MS = 180;
/** Of a whole hand or pile, this many are seen to go. */
const MOST_TRAVELLING = 7;
const DEAL_MS = 600;

function trip(from: Spot, to: Spot, card?: Card, flight: Flight = {}): Trip {
  return { kind: "trip", from, to, card, ...flight };
}

function stream(from: Spot, to: Spot, count: number): Trip[] {
  return range(Math.min(count, MOST_TRAVELLING)).map((index) =>
    trip(from, to, undefined, { delayMs: index * 40, durationMs: 400, fromAngle: index * 6 - 18 }),
  );
}

export function dealTrips({ hands }: BananyaBoard): Trip[] {
  return hands.flatMap(({ count, cards }, seat) =>
    range(count).map((round) => {
      const delayMs = ((round + seat / hands.length) / count) * DEAL_MS;
      return trip("pile", seat, cards?.[round], { delayMs, fromAngle: -40 });
    }),
  );
}

/** `board` is the one that the event led to. */
export function motionsOf(event: BananyaEvent, { hands }: BananyaBoard): Motion[] {
  switch (event.type) {
    case "drew":
      return [trip(event.from, event.seat, event.card)];
    case "discarded":
      return [trip(event.seat, "litter", event.card, { fromAngle: 0 })];
    case "discarded-extra":
      return [
        trip(event.seat, "litter", event.card, { fromAngle: 175, durationMs: 400 }),
        { kind: "visit", token: "baby", to: event.seat },
      ];
    case "hands-passed":
      return hands.flatMap(({ count }, to): Motion[] => {
        const from = rightOf(to, hands.length);
        return [...stream(from, to, count), { kind: "visit", token: "bananyako", from, to }];
      });
    case "drew-extra":
      return [
        trip("pile", event.seat, event.card, { delayMs: POWER_DELAY_MS, fromAngle: event.power === "bunch" ? 90 : 0 }),
        event.power === "bunch"
          ? { kind: "visit", token: "bunch", from: "pile", to: event.seat }
          : { kind: "visit", token: "daddy", to: "pile" },
      ];
    case "retrieved":
      return [
        { kind: "burst", tokens: copies(14, "sand"), around: "litter" },
        trip("litter", event.seat, event.card, { fromAngle: -60, durationMs: 400 }),
      ];
    case "skip-set":
      return [{ kind: "visit", token: "long-haired", from: event.seat, to: event.target }];
    case "turn-lost":
      return [{ kind: "orbit", tokens: copies(3, "long-haired"), around: event.seat }];
    case "another-turn":
      return [{ kind: "orbit", tokens: ["mackerel"], around: event.seat }];
    case "plundered":
      return [
        { kind: "visit", token: "pirate", to: event.seat },
        ...event.givers.flatMap((giver, index): Motion[] => [
          { kind: "burst", tokens: copies(7, "coin"), around: giver },
          trip(giver, event.seat, event.card, { delayMs: index * 90, durationMs: 400, waitsInView: true }),
        ]),
      ];
    case "picked": {
      const { from, to, card } = event.pass;
      return [
        { kind: "visit", token: "paw", from: to, to: from },
        trip(from, to, card, { delayMs: 260, fromAngle: 30, waitsInView: true }),
      ];
    }
    case "cards-passed":
      return event.passes.flatMap(({ from, to, card }): Motion[] => [
        trip(from, to, card, { delayMs: POWER_DELAY_MS, durationMs: 400, waitsInView: true }),
        { kind: "visit", token: "mouse", from, to },
      ]);
    case "reshuffled":
      return stream("litter", "pile", event.count);
    case "false-nya":
      return [
        { kind: "visit", token: "cross", to: event.seat },
        ...event.cards.map((card, index) =>
          trip(event.seat, "litter", card, { delayMs: index * 140, durationMs: 400, fromAngle: -120 }),
        ),
      ];
    case "won":
      return [
        { kind: "burst", tokens: copies(16, "coin"), around: event.seat },
        { kind: "orbit", tokens: TYPES, around: "middle" },
      ];
    case "step-skipped":
      return [];
  }
}
