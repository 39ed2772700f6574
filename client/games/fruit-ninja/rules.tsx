import type { ComponentChildren, VNode } from "preact";
import { BANANAS, FRUITS } from "../../../shared/games/fruit-ninja/cards.ts";
import { SmallPrint } from "../../table/rules-parts.tsx";
import { type ArtName, artUrl } from "./art.ts";
import { OddsTable } from "./odds.tsx";
import { text } from "./text/index.ts";

function Illustrated({ art, children }: { readonly art: ArtName; readonly children: ComponentChildren }): VNode {
  return (
    <li>
      <img src={artUrl(art)} alt="" />
      <span>{children}</span>
    </li>
  );
}

export function Rules(): VNode {
  const { rules } = text;
  return (
    <>
      <strong>{rules.goal}</strong>
      <div class="ninja-kinds">
        {FRUITS.map((fruit) => (
          <img key={fruit} src={artUrl(fruit)} alt={text.card({ kind: fruit, count: 1 })} />
        ))}
      </div>
      <ol class="ninja-illustrated">
        <Illustrated art="blade">{rules.cut}</Illustrated>
        <Illustrated art="green">{rules.take}</Illustrated>
        <Illustrated art="watermelon">{rules.stop}</Illustrated>
        <Illustrated art="bomb">{rules.bomb}</Illustrated>
      </ol>
      <h3>{text.odds.title}</h3>
      <OddsTable />
      <h3>{rules.bananasTitle}</h3>
      <p>{rules.bananasNote}</p>
      <ul class="ninja-illustrated">
        {BANANAS.map((banana) => (
          <Illustrated key={banana} art={banana}>
            <strong>{text.bananas[banana]}</strong> {rules.bananas[banana]}
          </Illustrated>
        ))}
      </ul>
      <SmallPrint rules={rules} />
    </>
  );
}
