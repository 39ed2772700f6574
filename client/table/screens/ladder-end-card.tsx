import type { VNode } from "preact";
import type { NumbaBoard } from "../../../shared/games/numba/types.ts";
import {
  CATS_SEAT,
  catOf,
  type LadderProgress,
  PLAYERS_SEAT,
  type Rung,
  rungOf,
  starOf,
  TOP_RUNG,
} from "../../../shared/ladder.ts";
import { at } from "../../../shared/lists.ts";
import { ApiError } from "../../net/api.ts";
import { fetchProgress, playRung } from "../../net/ladder.ts";
import { CatsStars, nameOfRung } from "../../parts/stars.tsx";
import { useAttempt } from "../../parts/use-attempt.ts";
import { useLoaded } from "../../parts/use-loaded.ts";
import { ladderText as words } from "../../text/ladder.ts";
import { EndCard } from "./end-card.tsx";
import type { LiveProps } from "./live-props.ts";
import { MatchFigures } from "./match-figures.tsx";

type Offer = readonly [label: string, rung: Rung];

/** The main one first. The server's suggestion is offered too, where it is another. */
function offersAfter(rung: Rung, isWon: boolean, suggested: Rung): Offer[] {
  const again: Offer = [words.again, rung];
  if (!isWon) return suggested < rung ? [again, [words.easier, suggested]] : [again];
  if (rung === TOP_RUNG) return [again];
  const next: Offer = [words.next, rung + 1];
  return suggested > rung + 1 ? [[words.leap, suggested], next] : [next];
}

export function LadderEndCard(props: LiveProps): VNode {
  const { session, table, people, gameTable } = props;
  const player = at(people, PLAYERS_SEAT);
  const rung = rungOf(table.options);
  const isWon = table.winner === PLAYERS_SEAT && table.endedBy === "play";
  const loaded = useLoaded(() => fetchProgress(player.playerId));
  // The card is of use without it.
  const progress: Partial<LadderProgress> = loaded === undefined || loaded instanceof ApiError ? {} : loaded;
  const stars = [...(progress.stars ?? []), ...(isWon ? [rung] : [])];
  // A ladder's table is Numba's.
  const { piles } = table.board as NumbaBoard;
  const attempt = useAttempt();
  const play = async (next: Rung): Promise<void> => {
    // First, so that this card is still there to say why it could not be opened.
    await playRung(next, "replaceState");
    session.leave();
  };

  return (
    <EndCard
      {...props}
      exit="/ladder"
      problem={attempt.problem}
      summary={(match) => (
        <>
          <div class="star-result">
            <CatsStars rung={rung} stars={stars} />
            <p>
              {isWon
                ? words.starWon(catOf(rung).name, starOf(rung))
                : words.starMissed(at(piles, PLAYERS_SEAT).points, at(piles, CATS_SEAT).points)}
            </p>
          </div>
          <MatchFigures gameTable={gameTable} match={match} person={player} />
        </>
      )}
      buttons={offersAfter(rung, isWon, progress.suggested ?? rung).map(([label, offered], index) => (
        <button
          key={label}
          type="button"
          class={index === 0 ? "button button-main" : "button"}
          onClick={() => attempt.run(() => play(offered))}
        >
          {label}
          <small>{nameOfRung(offered)}</small>
        </button>
      ))}
    />
  );
}
