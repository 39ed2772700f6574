import type { VNode } from "preact";
import { BACKS, type Back, bombOdds, DECK, MIX } from "../../../shared/games/fruit-ninja/cards.ts";
import { sum } from "../../../shared/lists.ts";
import { artUrl } from "./art.ts";
import type { Odds } from "./text/en.ts";
import { text } from "./text/index.ts";

/** What may lie under a back. */
export function outlookOf(back: Back | "unknown"): { readonly fruit: string; readonly odds: Odds } {
  if (back !== "unknown") return { fruit: String(MIX[back].fruitOnCard), odds: bombOdds(back) };
  const counts = BACKS.map((each) => MIX[each].fruitOnCard);
  return {
    fruit: text.odds.span(Math.min(...counts), Math.max(...counts)),
    odds: { bombs: sum(BACKS.map((each) => MIX[each].bombs)), cards: DECK.length },
  };
}

export function OddsTable(): VNode {
  return (
    <>
      <table class="ninja-odds">
        <thead>
          <tr>
            {Object.values(text.odds.columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...BACKS, "unknown" as const].map((back) => {
            const { fruit, odds } = outlookOf(back);
            return (
              <tr key={back}>
                <th scope="row">
                  <img src={artUrl(back)} alt="" /> {text.backs[back]}
                </th>
                <td>{fruit}</td>
                <td>
                  <strong>{text.odds.percent(odds)}</strong> <small>{text.odds.chance(odds)}</small>
                </td>
                <td>
                  {back === "unknown" ? (
                    text.odds.anyBanana
                  ) : (
                    <img src={artUrl(MIX[back].banana)} alt={text.bananas[MIX[back].banana]} />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p>{text.odds.note}</p>
    </>
  );
}
