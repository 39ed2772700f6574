import type { VNode } from "preact";
import type { Card } from "../../../shared/games/bananya/cards.ts";
import { cardUrl } from "./art-urls.ts";
import { text } from "./text/index.ts";

/** A card's picture, full name and power. */
export function CardReference({ card, power }: { readonly card: Card; readonly power: string }): VNode {
  return (
    <div class="bananya-reference">
      <img src={cardUrl(card)} alt="" draggable={false} />
      <p>
        <strong>{text.cards[card].fullName}</strong> {power}
      </p>
    </div>
  );
}
