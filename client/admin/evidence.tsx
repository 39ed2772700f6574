import type { VNode } from "preact";
import type { ReviewedClaim } from "../../shared/admin.ts";
import { median } from "../../shared/lists.ts";
import { underBase } from "../browser/site.ts";
import { counted, Time } from "./parts.tsx";

function summaryOf(claims: readonly ReviewedClaim[]): string {
  const hits = claims.filter(({ wasRight, wasForeseeable }) => wasRight && !wasForeseeable);
  const slacks = claims.flatMap(({ slackMs }) => slackMs ?? []);
  return [
    `${counted(claims.length, "claim")}, ${claims.filter(({ wasRight }) => !wasRight).length} of them false.`,
    hits.length > 0 &&
      `Median reaction to unforeseeable hits: ${Math.round(median(hits.map((hit) => hit.reactionMs)))} ms; under 250 is beyond a person.`,
    slacks.length > 0 && `Median slack: ${Math.round(median(slacks))} ms; an honest page has 10 to 50.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function claimRow(
  { madeAt, matchId, reactionMs, wasRight, wasForeseeable, slackMs }: ReviewedClaim,
  index: number,
): VNode {
  return (
    <tr key={index}>
      <td>
        {matchId ? (
          <a href={underBase(`/m/${matchId}`)} target="_blank" rel="noopener">
            Replay
          </a>
        ) : (
          "Daily race"
        )}{" "}
        <small>
          <Time at={madeAt} />
        </small>
      </td>
      <td>{wasRight ? (wasForeseeable ? "Foreseeable" : "Right") : "False"}</td>
      <td>{reactionMs} ms</td>
      <td>{slackMs === undefined ? "–" : `${slackMs} ms`}</td>
    </tr>
  );
}

export function Evidence({ claims }: { readonly claims: readonly ReviewedClaim[] }): VNode {
  if (claims.length === 0) return <p>No claim of theirs in a duel or a daily race is stored.</p>;
  return (
    <>
      <p>{summaryOf(claims)}</p>
      <details>
        <summary>Each claim</summary>
        <table>
          <thead>
            <tr>
              {["Where", "Claim", "Reaction", "Slack"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{claims.map(claimRow)}</tbody>
        </table>
      </details>
    </>
  );
}
