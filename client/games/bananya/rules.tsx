import type { VNode } from "preact";
import { CARDS } from "../../../shared/games/bananya/cards.ts";
import type { Frame } from "../../table/frame.ts";
import { Items, SmallPrint } from "../../table/rules-parts.tsx";
import { deviceText } from "../../text/device.ts";
import { CardReference } from "./card-reference.tsx";
import { text } from "./text/index.ts";

export function Rules({ frame }: { readonly frame: Frame | undefined }): VNode {
  const { rules, cards } = text;
  return (
    <>
      <ol>
        <Items lines={frame?.sharing ? [...rules.steps, deviceText.coveredRule] : rules.steps} />
      </ol>
      <h3>{rules.powersTitle}</h3>
      <ul class="bananya-powers">
        {CARDS.map((card) => (
          <li key={card}>
            <CardReference card={card} power={cards[card].power} />
          </li>
        ))}
      </ul>
      <SmallPrint rules={rules} />
    </>
  );
}
