// What the rules pages of all games are made of.
import type { VNode } from "preact";

export function Items({ lines }: { readonly lines: readonly string[] }): VNode {
  return (
    <>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </>
  );
}

export interface SmallPrintWords {
  readonly houseTitle: string;
  readonly house: readonly string[];
  readonly keys: string;
}

/** The end of a rules page: the house rulings and the keys. */
export function SmallPrint({ rules }: { readonly rules: SmallPrintWords }): VNode {
  return (
    <>
      <h3>{rules.houseTitle}</h3>
      <ul>
        <Items lines={rules.house} />
      </ul>
      <p>{rules.keys}</p>
    </>
  );
}
