import type { VNode } from "preact";
import type { Profile, Standing } from "../../shared/ranked.ts";
import { goTo } from "../browser/router.ts";
import { text as numbaText } from "../games/numba/text/index.ts";
import { api } from "../net/api.ts";
import { guest } from "../net/guest.ts";
import { apiAsGuest } from "../net/guest-sync.ts";
import { dropped, joinQueue, leaveQueue, wait } from "../net/queue.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Link } from "../parts/link.tsx";
import { LoadProblem } from "../parts/load-problem.tsx";
import { NameField, unlessNameRefused } from "../parts/name-field.tsx";
import { Rating } from "../parts/rating.tsx";
import { nameToShow } from "../parts/shown-name.ts";
import { SubPage } from "../parts/sub-page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { usePolled } from "../parts/use-loaded.ts";
import { useSecondsSince } from "../parts/use-seconds.ts";
import { errorMessage } from "../text/error-message.ts";
import { text } from "../text/index.ts";
import { PrivateLinkOffer } from "./guest-notices.tsx";

const POLL_MS = 15_000;
const DROP_SHOWN_SECONDS = 15;

export function RankedPage(): VNode {
  const me = guest.value;
  const ownProfile = async (): Promise<Profile | undefined> => me && apiAsGuest("GET", `/api/players/${me.id}`);
  const polled = usePolled(ownProfile, POLL_MS, me?.id);
  const profile = polled.answer;
  return (
    <SubPage title={numbaText.ranked.title}>
      <div class="column">
        <section class="card" aria-label={text.ranked.duel}>
          <div class="card-heading">
            <h2>{text.ranked.duel}</h2>
            {profile && <Rating standing={profile} />}
          </div>
          <p>{numbaText.ranked.explanation}</p>
          {profile?.flag && <p class="problem">{text.ranked.flags[profile.flag.reason]}</p>}
          <Queue />
          <LoadProblem of={polled} />
          {profile && (
            <Link class="button" to={`/p/${profile.id}`}>
              {text.ranked.yourProfile}
            </Link>
          )}
        </section>
        <PrivateLinkOffer />
        <section class="card" aria-label={numbaText.drill.title}>
          <h2>{numbaText.drill.title}</h2>
          <p>{numbaText.drill.explanation}</p>
          <Link class="button" to="/drill">
            {numbaText.drill.open}
          </Link>
        </section>
      </div>
      <Leaderboard />
    </SubPage>
  );
}

function Queue(): VNode {
  const attempt = useAttempt();
  const seconds = useSecondsSince(wait.value?.since);
  return (
    <>
      {wait.value ? (
        <>
          {wait.value.isAgain && <p role="status">{text.ranked.queuedAgain}</p>}
          <p class="starts-in" role="timer">
            {text.ranked.searching(seconds)}
          </p>
          <button type="button" class="button button-main" onClick={() => goTo("/ladder")}>
            {text.ranked.playBot}
            <small>{text.ranked.playBotHint}</small>
          </button>
          <button type="button" class="button" onClick={leaveQueue}>
            {text.ranked.stopSearching}
          </button>
        </>
      ) : (
        <>
          {dropped.value && (
            <p role="alert">
              {text.ranked.dropped} {dropped.value.why && errorMessage(dropped.value.why)}
            </p>
          )}
          <NameField />
          <button
            type="button"
            class="button button-main"
            onClick={() => attempt.run(() => unlessNameRefused(joinQueue))}
          >
            {text.ranked.findDuel}
          </button>
        </>
      )}
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </>
  );
}

function Leaderboard(): VNode {
  const polled = usePolled(() => api<{ players: Standing[] }>("GET", "/api/leaderboard"), POLL_MS);
  const board = polled.answer;
  return (
    <section class="card" aria-label={text.ranked.leaderboard}>
      <h2>{text.ranked.leaderboard}</h2>
      <LoadProblem of={polled} />
      {!board && !polled.problem && <p>{text.loading}</p>}
      {board?.players.length === 0 && <p>{text.ranked.nobodyYet}</p>}
      <ol class="rows">
        {board?.players.map((player, index) => {
          const isYou = player.id === guest.value?.id;
          return (
            <li key={player.id} aria-current={isYou}>
              <Link to={`/p/${player.id}`}>
                <span class="place">{index + 1}</span>
                <Avatar face={player.face} />
                <bdi class="name">{nameToShow(player, isYou)}</bdi>
                <Rating standing={player} />
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Shown on every other page while this one is in the queue, and for a while if it is put out. */
export function QueueChip(): VNode | null {
  const seconds = useSecondsSince(wait.value?.since ?? dropped.value?.at);
  if (!wait.value && (!dropped.value || seconds > DROP_SHOWN_SECONDS)) return null;
  return (
    <aside class="queue-chip" aria-label={numbaText.ranked.title}>
      {wait.value ? text.ranked.stillQueued(seconds) : <span role="alert">{text.ranked.dropped}</span>}
    </aside>
  );
}
