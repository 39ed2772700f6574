import type { VNode } from "preact";
import { Avatar } from "../../parts/avatar.tsx";
import { tournaments } from "../../text/tournaments.ts";
import type { Row } from "./overview.ts";
import { text } from "./text/index.ts";

const STEPS = 3;
/** A tie can put more than three on the steps. Beyond this many, the standings tell the rest. */
const MOST_ON_PODIUM = 5;

function hasPlayed({ matches }: Row): boolean {
  return matches > 0;
}

export function hasResults(rows: readonly Row[]): boolean {
  return rows.some(hasPlayed);
}

export function onPodium(rows: readonly Row[]): Row[] {
  return rows.filter((row) => hasPlayed(row) && row.place <= STEPS).slice(0, MOST_ON_PODIUM);
}

/** It is read from first to third, and drawn with the first in the middle. */
export function Podium({ rows }: { readonly rows: readonly Row[] }): VNode {
  return (
    <ol class="podium" aria-label={text.podium}>
      {onPodium(rows).map(({ playerId, name, face, place, points }, index) => (
        <li key={playerId} data-place={place} style={{ order: index % 2 === 1 ? -index : index }}>
          <Avatar face={face} />
          <bdi class="name">{name}</bdi>
          <p>
            <strong>{place}</strong> <span>{tournaments.points(points)}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}
