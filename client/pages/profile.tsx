import type { VNode } from "preact";
import { at } from "../../shared/lists.ts";
import type { PastMatch, Profile } from "../../shared/ranked.ts";
import { hidesStrangers } from "../browser/strangers.ts";
import { findEntry } from "../games/index.ts";
import { text as numbaText } from "../games/numba/text/index.ts";
import { ApiError, api } from "../net/api.ts";
import { guest } from "../net/guest.ts";
import { apiAsGuest, isUnknownToken } from "../net/guest-sync.ts";
import { Avatar } from "../parts/avatar.tsx";
import { type Figure, Figures } from "../parts/figures.tsx";
import { LineChart } from "../parts/line-chart.tsx";
import { Link } from "../parts/link.tsx";
import { LoadFailed, NoticePage, PageProblem } from "../parts/notice-page.tsx";
import { Rating, RatingMove } from "../parts/rating.tsx";
import { ReportButton } from "../parts/safety/report-button.tsx";
import { nameToShow } from "../parts/shown-name.ts";
import { SubPage } from "../parts/sub-page.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { text } from "../text/index.ts";
import { seating } from "../text/seating.ts";
import { LadderOfProfile } from "./ladder/ladder-page.tsx";

function fetchProfile(id: string): Promise<Profile> {
  const path = `/api/players/${encodeURIComponent(id)}`;
  return apiAsGuest<Profile>("GET", path).catch((error: unknown) =>
    isUnknownToken(error) ? api<Profile>("GET", path) : Promise.reject(error),
  );
}

export function ProfilePage({ id }: { readonly id: string }): VNode {
  const profile = useLoaded(() => fetchProfile(id));
  const hitsCard = useLoaded(() => import("../games/numba/hit-kinds-card.tsx"));
  if (!profile || !hitsCard) return <NoticePage title={text.loading} />;
  if (profile instanceof ApiError) return <PageProblem error={profile} unknown={text.profile.unknown} />;
  if (hitsCard instanceof ApiError) return <LoadFailed />;
  const words = text.profile;
  const isOwn = id === guest.value?.id;
  const { history, medianReactionMs, bestReactionMs, accuracy } = profile;
  const figures: Figure[] = [
    [words.ratedMatches, String(profile.games)],
    [words.wins, String(profile.wins)],
    [words.medianReaction, medianReactionMs === null ? undefined : text.ms(medianReactionMs)],
    [words.bestReaction, bestReactionMs === null ? undefined : text.ms(bestReactionMs)],
    [words.accuracy, accuracy === null ? undefined : text.percent(accuracy)],
  ];
  return (
    <SubPage title={words.title}>
      <div class="column">
        <section class="card" aria-label={words.title}>
          <div class="card-heading profile-heading">
            <Avatar face={profile.face} />
            <h2>
              <bdi>{nameToShow(profile, isOwn)}</bdi>
            </h2>
            {!hidesStrangers.value && <Rating standing={profile} />}
          </div>
          {profile.flag && <p class="problem">{text.ranked.flags[profile.flag.reason]}</p>}
          {!hidesStrangers.value && (
            <>
              {history.length > 0 && <LineChart values={history} label={words.chart(at(history, 0), profile.rating)} />}
              <Figures figures={figures} />
              <Link class="button" to="/ranked">
                {numbaText.ranked.title}
              </Link>
            </>
          )}
          {!isOwn && <ReportButton players={[{ ...profile, isKnown: false }]} />}
        </section>
        <LadderOfProfile playerId={id} />
        <hitsCard.HitKindsCard figures={profile.hits} isOwn={isOwn} />
      </div>
      <section class="card" aria-label={words.recent}>
        <h2>{words.recent}</h2>
        {profile.matches.length === 0 && <p>{words.noMatches}</p>}
        <ul class="rows">
          {profile.matches.map((match) => (
            <MatchRow key={match.id} match={match} />
          ))}
        </ul>
      </section>
    </SubPage>
  );
}

function MatchRow({ match }: { readonly match: PastMatch }): VNode {
  // A private match is listed only to those who played in it.
  const rivals = match.rivals.map(({ playerId: id, ...rival }) =>
    nameToShow({ id, ...rival }, match.private || id === guest.value?.id),
  );
  return (
    <li>
      <Link to={`/m/${match.id}`}>
        <span class="row-words">
          <strong>{text.profile.result(match.won, rivals)}</strong>
          <small>
            {findEntry(match.game)?.title} · {text.date(match.endedAt)}
            {match.private && ` · ${text.profile.private}`}
            {match.tookOver && ` · ${seating.tags.tookOver}`}
            {match.left && ` · ${seating.tags.left}`}
          </small>
        </span>
        {match.rating && <RatingMove change={match.rating} />}
      </Link>
    </li>
  );
}
