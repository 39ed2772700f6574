import "./hit-kinds-card.css";
import type { VNode } from "preact";
import { addUp, type HitFigures, type KindFigures } from "../../../shared/games/numba/hit-tally.ts";
import { drillPath } from "../../browser/router.ts";
import { Link } from "../../parts/link.tsx";
import { text as pageText } from "../../text/index.ts";
import { text } from "./text/index.ts";
import { reviewText } from "./text/review.ts";

const words = reviewText.profile;

function lostShare(kinds: readonly KindFigures[]): string {
  const { lost, hits } = addUp(kinds);
  return pageText.percent(lost / hits);
}

/** A profile's reactions by kind of hit. Another's is left out while it has nothing to show. */
export function HitKindsCard({
  figures,
  isOwn,
}: {
  readonly figures: HitFigures;
  readonly isOwn: boolean;
}): VNode | null {
  const { matches, kinds, costliest } = figures;
  if (matches === 0 && !isOwn) return null;
  const own = kinds.filter(({ kind }) => kind === costliest);
  const others = kinds.filter(({ kind }) => kind !== costliest);
  return (
    <section class="card" aria-label={words.title}>
      <h2>{words.title}</h2>
      <p>{matches === 0 ? words.noMatches : words.over(matches)}</p>
      {matches > 0 && (
        <table class="hit-kinds">
          <thead>
            <tr>
              <td />
              <th scope="col">{text.drill.median}</th>
              <th scope="col">{words.lost}</th>
            </tr>
          </thead>
          <tbody>
            {kinds.map((kind) => (
              <KindRow key={kind.kind} {...kind} isCostliest={kind.kind === costliest} />
            ))}
          </tbody>
        </table>
      )}
      {costliest && (
        <p class="hit-kinds-finding">
          <strong>{words.costliest(reviewText.kinds[costliest])}</strong>{" "}
          {words.compared(lostShare(own), lostShare(others))}
        </p>
      )}
      {matches > 0 && !costliest && <p>{words.noneStandsOut}</p>}
      {isOwn && (
        <Link class={costliest ? "button button-main" : "button"} to={drillPath(costliest ?? undefined)}>
          {costliest ? words.practise : text.drill.title}
        </Link>
      )}
    </section>
  );
}

function KindRow({ isCostliest, ...figures }: KindFigures & { readonly isCostliest: boolean }): VNode {
  const { kind, medianReactionMs, missed } = figures;
  const { hits, lost } = addUp([figures]);
  return (
    <tr data-costliest={isCostliest}>
      <th scope="row">{reviewText.kinds[kind]}</th>
      <td>{medianReactionMs === null ? "–" : pageText.ms(medianReactionMs)}</td>
      <td>
        {hits === 0 ? "–" : words.outOf(lost, hits)} {missed > 0 && <small>{words.missed(missed)}</small>}
      </td>
    </tr>
  );
}
