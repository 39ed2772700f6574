import "./ladder.css";
import type { VNode } from "preact";
import { catOf } from "../../../shared/ladder.ts";
import { fetchProgress } from "../../net/ladder.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { Link } from "../../parts/link.tsx";
import { LoadProblem } from "../../parts/load-problem.tsx";
import { nameOfRung, StarCount } from "../../parts/stars.tsx";
import { usePolled } from "../../parts/use-loaded.ts";
import { ladderText as words } from "../../text/ladder.ts";

const POLL_MS = 60_000;

export function ProgressCard({ playerId }: { readonly playerId: string }): VNode {
  const polled = usePolled(() => fetchProgress(playerId), POLL_MS, playerId);
  const stars = polled.answer?.stars;
  const highest = stars?.at(-1);
  return (
    <section class="card" aria-label={words.title}>
      <div class="card-heading ladder-heading">
        <h2>{words.title}</h2>
        {stars && <StarCount stars={stars} />}
      </div>
      <LoadProblem of={polled} />
      {stars?.length === 0 && <p>{words.noStars}</p>}
      {highest !== undefined && (
        <div class="highest-star">
          <Avatar face={catOf(highest).face} />
          <span class="row-words">
            <small>{words.highest}</small>
            <strong>{nameOfRung(highest)}</strong>
          </span>
        </div>
      )}
      <Link class="button" to="/ladder">
        {words.climb}
      </Link>
    </section>
  );
}
