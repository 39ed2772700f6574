import type { VNode } from "preact";

/** A figure without a value is shown as a dash. */
export type Figure = readonly [name: string, value: string | undefined];

export function Figures({ figures }: { readonly figures: readonly Figure[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value = "–"]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
