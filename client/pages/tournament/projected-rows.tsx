import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Avatar } from "../../parts/avatar.tsx";
import { tournaments } from "../../text/tournaments.ts";
import type { Row } from "./overview.ts";

const ROWS_IN_COLUMN = 10;
/** Fewer rows than this are drawn no larger. */
const FEWEST_ROWS = 5;
const GLIDE = { duration: 700, easing: "ease-in-out" };

/** Has each item of a list glide from where the last render left it. The list itself stays in the order of reading. */
function useGliding(): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, readonly [left: number, top: number]>());
  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const item of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft, offsetTop } = item;
      const [left, top] = places.current.get(item) ?? [offsetLeft, offsetTop];
      places.current.set(item, [offsetLeft, offsetTop]);
      if (left !== offsetLeft || top !== offsetTop)
        item.animate({ translate: [`${left - offsetLeft}px ${top - offsetTop}px`, "0 0"] }, GLIDE);
    }
  });
  return list;
}

/** Fills its room with up to three columns, as large as their number allows. */
export function ProjectedRows({
  rows,
  hasScores,
}: {
  readonly rows: readonly Row[];
  readonly hasScores: boolean;
}): VNode {
  const columns = Math.max(1, Math.ceil(rows.length / ROWS_IN_COLUMN));
  const style = { "--columns": columns, "--rows": Math.max(FEWEST_ROWS, Math.ceil(rows.length / columns)) };
  return (
    <ol ref={useGliding()} class="projected-rows" style={style}>
      {rows.map(({ playerId, place, face, name, points, matches }) => (
        <li key={playerId} data-place={hasScores && matches > 0 ? place : undefined}>
          {hasScores && <span class="place">{place}</span>}
          <Avatar face={face} />
          <bdi class="name">{name}</bdi>
          {hasScores && <strong aria-hidden="true">{points}</strong>}
          {hasScores && <span class="unseen">{tournaments.points(points)}</span>}
        </li>
      ))}
    </ol>
  );
}
