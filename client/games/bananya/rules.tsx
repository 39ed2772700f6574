import type { VNode } from "preact";
import { CARDS } from "../../../shared/games/bananya/cards.ts";
import { CardReference } from "./card-reference.tsx";
import { text } from "./text.ts";

function itemsOf(lines: readonly string[]): VNode[] {
  return lines.map((line) => <li key={line}>{line}</li>);
}

export function Rules(): VNode {
  const { rules, cards } = text;
  return (
    <>
      <ol>{itemsOf(rules.steps)}</ol>
      <h3>{rules.powersTitle}</h3>
      <ul class="bananya-powers">
        {CARDS.map((card) => (
          <li key={card}>
            <CardReference card={card} power={cards[card].power} />
          </li>
        ))}
      </ul>
      <h3>{rules.houseTitle}</h3>
      <ul>{itemsOf(rules.house)}</ul>
      <p>{rules.keys}</p>
    </>
  );
}
