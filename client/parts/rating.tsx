import type { VNode } from "preact";
import type { RatingChange, Standing } from "../../shared/ranked.ts";
import { text } from "../text/index.ts";

export function Rating({ standing }: { readonly standing: Standing }): VNode {
  return (
    <span class="rating">
      {standing.provisional && <span class="tag">{text.ranked.provisional}</span>} <strong>{standing.rating}</strong>
    </span>
  );
}

export function RatingMove({ change: { before, after } }: { readonly change: RatingChange }): VNode {
  return (
    <span class="rating">
      <strong>{after}</strong>{" "}
      <span class={after < before ? "loss" : "gain"}>
        {after < before ? "−" : "+"}
        {Math.abs(after - before)}
      </span>
    </span>
  );
}
