import "./stars.css";
import type { VNode } from "preact";
import { catOf, type Rung, rungsOf, starOf, TOP_RUNG } from "../../shared/ladder.ts";
import { ladderText } from "../text/ladder.ts";

export function nameOfRung(rung: Rung): string {
  return ladderText.rung(catOf(rung).name, starOf(rung));
}

/** Filled and bold once it is won, and until then a thin outline. */
export function Star({ isWon, isCurrent = false }: { readonly isWon: boolean; readonly isCurrent?: boolean }): VNode {
  return (
    <svg class="star" viewBox="0 0 24 24" aria-hidden="true" data-won={isWon} data-current={isCurrent}>
      <path d="M12 2.6l2.9 5.9 6.5.95-4.7 4.6 1.1 6.5L12 17.5l-5.8 3.05 1.1-6.5-4.7-4.6 6.5-.95z" />
    </svg>
  );
}

/** The three stars of a rung's cat, with its own the largest. The words beside it must say as much. */
export function CatsStars({ rung, stars }: { readonly rung: Rung; readonly stars: readonly Rung[] }): VNode {
  return (
    <span class="cats-stars">
      {rungsOf(catOf(rung)).map((each) => (
        <Star key={each} isWon={stars.includes(each)} isCurrent={each === rung} />
      ))}
    </span>
  );
}

export function StarCount({ stars }: { readonly stars: readonly Rung[] }): VNode {
  return (
    <span class="star-count">
      <Star isWon />
      {ladderText.count(stars.length, TOP_RUNG)}
    </span>
  );
}
