import type { VNode } from "preact";
import { type Card, countTypes, missingTypes, TYPES } from "../../../shared/games/bananya/cards.ts";
import { type Box, styleOf } from "../../table/geometry.ts";
import { portraitUrl } from "./art-urls.ts";
import { text } from "./text/index.ts";

export interface TrackerProps {
  readonly where: Box;
  /** Undefined while the hand is face down. */
  readonly cards: readonly Card[] | undefined;
}

/** The ten types, ticked when held. It makes no fuss about the tenth: noticing is the game. */
export function Tracker({ where, cards }: TrackerProps): VNode {
  const { tracker } = text;
  const missing = missingTypes(cards ?? []);
  const count = countTypes(cards ?? []);
  const slot = Math.min(where.height - 8, where.width / 13);
  return (
    <div
      class="bananya-tracker"
      role="img"
      aria-label={cards ? tracker.label(count, TYPES.length, missing) : tracker.covered}
      style={{ ...styleOf(where), "--slot": `${slot}px` }}
    >
      <p>
        <strong>{cards ? tracker.score(count, TYPES.length) : tracker.hidden}</strong>
        <small>{tracker.types}</small>
      </p>
      {TYPES.map((type) => (
        <span key={type} title={text.cards[type].fullName} data-held={!missing.includes(type)}>
          {cards && <img src={portraitUrl(type)} alt="" draggable={false} />}
        </span>
      ))}
    </div>
  );
}
