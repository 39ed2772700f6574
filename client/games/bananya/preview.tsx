import type { VNode } from "preact";
import type { Card } from "../../../shared/games/bananya/cards.ts";
import { Control } from "../../table/control.tsx";
import { type Box, box, styleOf } from "../../table/geometry.ts";
import { CardReference } from "./card-reference.tsx";
import { text } from "./text/index.ts";

export interface PreviewProps {
  readonly where: Box;
  readonly card: Card;
  readonly effect: string;
  readonly onDiscard: () => void;
  readonly onKeep: () => void;
}

const BUTTON_HEIGHT = 44;
const GAP = 8;

/** The card that is about to be discarded, large enough to read. */
export function Preview({ where, card, effect, onDiscard, onKeep }: PreviewProps): VNode {
  const width = (where.width - 3 * GAP) / 2;
  const y = where.y + where.height / 2 - GAP - BUTTON_HEIGHT / 2;
  const buttonOn = (side: number): Box => box(where.x + (side * (width + GAP)) / 2, y, width, BUTTON_HEIGHT);
  const { preview } = text;
  return (
    <>
      <div class="bananya-panel bananya-preview" style={styleOf(where)}>
        <CardReference card={card} power={effect} />
      </div>
      <Control class="button" where={buttonOn(-1)} label={preview.keep} onPress={onKeep}>
        {preview.keep}
      </Control>
      <Control
        class="button bananya-confirm"
        where={buttonOn(1)}
        label={preview.discardLabel(card)}
        isInviting
        onPress={onDiscard}
      >
        {preview.discard}
      </Control>
    </>
  );
}
