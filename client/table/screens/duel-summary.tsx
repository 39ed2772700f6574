import type { VNode } from "preact";
import { at } from "../../../shared/lists.ts";
import type { VerdictClaim } from "../../../shared/table.ts";
import type { PublishedMatch } from "../../../shared/verify.ts";
import { Name } from "../../parts/avatar.tsx";
import type { Person } from "../../parts/people.ts";
import { RatingMove } from "../../parts/rating.tsx";
import { text } from "../../text/index.ts";
import { contestsOf, finishTimeMs } from "../contests.ts";

export interface DuelSummaryProps {
  readonly match: PublishedMatch;
  readonly people: readonly Person[];
}

/** Both ratings, and both players' reactions, claim by claim. */
export function DuelSummary({ match, people }: DuelSummaryProps): VNode {
  const words = text.duel;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="duel-summary" tabIndex={0} aria-label={words.summary}>
        <table>
          <thead>
            <tr>
              <td />
              {people.map((person) => (
                <th key={person.seat} scope="col">
                  <Name person={person} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {match.ratings.length > 0 && (
              <tr>
                <th scope="row">{words.rating}</th>
                {people.map(({ seat }) => (
                  <td key={seat}>
                    <RatingMove change={at(match.ratings, seat)} />
                  </td>
                ))}
              </tr>
            )}
            {[...contestsOf(match)].map(([action, claims], index) => (
              <tr key={action}>
                <th scope="row">{words.claim(index + 1)}</th>
                {people.map(({ seat }) => (
                  <ClaimCell key={seat} claim={claims.find((claim) => claim.seat === seat)} first={at(claims, 0)} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {match.ratings.length === 0 && <p>{words.unrated}</p>}
    </>
  );
}

function ClaimCell({
  claim,
  first,
}: {
  readonly claim: VerdictClaim | undefined;
  readonly first: VerdictClaim;
}): VNode {
  if (!claim) return <td>–</td>;
  return (
    <td data-outcome={claim.outcome}>
      {text.ms(finishTimeMs(claim, first))} <small>{text.duel.outcomes[claim.outcome]}</small>
    </td>
  );
}
