import type { VNode } from "preact";
import { CARDS } from "../../../shared/games/bananya/cards.ts";
import { Items, SmallPrint } from "../../table/rules-parts.tsx";
import { CardReference } from "./card-reference.tsx";
import { text } from "./text/index.ts";

export function Rules(): VNode {
  const { rules, cards } = text;
  return (
    <>
      <ol>
        <Items lines={rules.steps} />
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
