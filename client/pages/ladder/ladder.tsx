import "./ladder.css";
import type { VNode } from "preact";
import { CATS, type Cat, catOf, type Rung, reactionMsOf, rungsOf, starOf } from "../../../shared/ladder.ts";
import { at } from "../../../shared/lists.ts";
import { guest } from "../../net/guest.ts";
import { fetchProgress, playRung } from "../../net/ladder.ts";
import { wait } from "../../net/queue.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { Link } from "../../parts/link.tsx";
import { LoadProblem } from "../../parts/load-problem.tsx";
import { CatsStars, nameOfRung, Star, StarCount } from "../../parts/stars.tsx";
import { SubPage } from "../../parts/sub-page.tsx";
import { useAttempt } from "../../parts/use-attempt.ts";
import { usePolled } from "../../parts/use-loaded.ts";
import { text } from "../../text/index.ts";
import { ladderText as words } from "../../text/ladder.ts";
import { firstRungFor } from "./first-rung.ts";

const POLL_MS = 60_000;

interface Climb {
  readonly stars: readonly Rung[];
  readonly suggested: Rung;
}

async function loadClimb(playerId: string | undefined): Promise<Climb> {
  const progress = playerId === undefined ? undefined : await fetchProgress(playerId);
  return { stars: progress?.stars ?? [], suggested: progress?.suggested ?? (await firstRungFor(playerId)) };
}

function secondsOf(rung: Rung): number {
  return Math.round(reactionMsOf(rung) / 10) / 100;
}

export function Ladder(): VNode {
  const playerId = guest.value?.id;
  const polled = usePolled(() => loadClimb(playerId), POLL_MS, playerId);
  const climb = polled.answer;
  const attempt = useAttempt();
  const play = (rung: Rung): void => attempt.run(() => playRung(rung));
  return (
    <SubPage title={words.title}>
      <section class="card" aria-label={words.upNext}>
        <h2>{words.upNext}</h2>
        <div class="up-next">
          {climb ? <UpNext climb={climb} onPlay={play} /> : !polled.problem && <p>{text.loading}</p>}
          <LoadProblem of={polled} />
        </div>
        <p>{words.how}</p>
        <small>{words.drops}</small>
        {wait.value && (
          <Link class="button" to="/ranked">
            {words.backToQueue}
          </Link>
        )}
      </section>
      <section class="card" aria-label={words.cats}>
        <div class="card-heading ladder-heading">
          <h2>{words.cats}</h2>
          {climb && <StarCount stars={climb.stars} />}
        </div>
        <ol class="cats">
          {CATS.map((cat) => (
            <CatRow key={cat.name} cat={cat} climb={climb} onPlay={play} />
          ))}
        </ol>
      </section>
      <p class="problem ladder-problem" role="alert">
        {attempt.problem}
      </p>
    </SubPage>
  );
}

function UpNext({ climb, onPlay }: { readonly climb: Climb; onPlay(rung: Rung): void }): VNode {
  const { stars, suggested } = climb;
  const { name, face } = catOf(suggested);
  return (
    <>
      <Avatar face={face} />
      <CatsStars rung={suggested} stars={stars} />
      <button type="button" class="button button-main" onClick={() => onPlay(suggested)}>
        {words.play(name, starOf(suggested))}
        <small>{words.reacts(secondsOf(suggested))}</small>
      </button>
    </>
  );
}

interface CatRowProps {
  readonly cat: Cat;
  /** Every rung is open, so it can be played before this has come. */
  readonly climb: Climb | undefined;
  onPlay(rung: Rung): void;
}

function CatRow({ cat, climb, onPlay }: CatRowProps): VNode {
  const rungs = rungsOf(cat);
  return (
    <li>
      <Avatar face={cat.face} />
      <span class="row-words">
        <strong>{cat.name}</strong>
        <small>{words.speeds(secondsOf(at(rungs, 0)), secondsOf(at(rungs, -1)))}</small>
      </span>
      {rungs.map((rung) => {
        const isWon = climb?.stars.includes(rung) ?? false;
        const label = isWon ? `${nameOfRung(rung)} (${words.won})` : nameOfRung(rung);
        const isSuggested = rung === climb?.suggested;
        return (
          <button
            key={rung}
            type="button"
            aria-label={label}
            title={label}
            aria-current={isSuggested}
            onClick={() => onPlay(rung)}
          >
            <Star isWon={isWon} />
          </button>
        );
      })}
    </li>
  );
}
