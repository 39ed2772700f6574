import type { VNode } from "preact";
import type { Profile, Standing } from "../../shared/ranked.ts";
import { text as numbaText } from "../games/numba/text/index.ts";
import { api } from "../net/api.ts";
import { guest } from "../net/guest.ts";
import { joinQueue, leaveQueue, practiseWhileQueued, wait } from "../net/queue.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Link } from "../parts/link.tsx";
import { NameField } from "../parts/name-field.tsx";
import { strangerName } from "../parts/people.ts";
import { Rating } from "../parts/rating.tsx";
import { SubPage } from "../parts/sub-page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { usePolled } from "../parts/use-loaded.ts";
import { useSecondsSince } from "../parts/use-seconds.ts";
import { text } from "../text/index.ts";

const POLL_MS = 15_000;
const OFFER_BOT_AFTER_SECONDS = 30;

export function RankedPage(): VNode {
  const me = guest.value;
  const ownProfile = async (): Promise<Profile | undefined> =>
    me && api("GET", `/api/players/${me.id}`, { token: me.token });
  const profile = usePolled(ownProfile, POLL_MS, me?.id);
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
          {profile && (
            <Link class="button" to={`/p/${profile.id}`}>
              {text.ranked.yourProfile}
            </Link>
          )}
        </section>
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
          {seconds >= OFFER_BOT_AFTER_SECONDS && (
            <button type="button" class="button button-main" onClick={() => attempt.run(practiseWhileQueued)}>
              {text.ranked.playBot}
              <small>{text.ranked.playBotHint}</small>
            </button>
          )}
          <button type="button" class="button" onClick={leaveQueue}>
            {text.ranked.stopSearching}
          </button>
        </>
      ) : (
        <>
          <NameField />
          <button type="button" class="button button-main" onClick={() => attempt.run(() => joinQueue())}>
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
  const board = usePolled(() => api<{ players: Standing[] }>("GET", "/api/leaderboard"), POLL_MS);
  return (
    <section class="card" aria-label={text.ranked.leaderboard}>
      <h2>{text.ranked.leaderboard}</h2>
      {board?.players.length === 0 && <p>{text.ranked.nobodyYet}</p>}
      <ol class="rows">
        {board?.players.map((player, index) => {
          const isYou = player.id === guest.value?.id;
          return (
            <li key={player.id} aria-current={isYou}>
              <Link to={`/p/${player.id}`}>
                <span class="place">{index + 1}</span>
                <Avatar face={player.face} />
                <bdi class="name">{isYou ? player.name : strangerName(player.name)}</bdi>
                <Rating standing={player} />
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Shown on every other page while this one is in the queue. */
export function QueueChip(): VNode | null {
  const seconds = useSecondsSince(wait.value?.since);
  if (!wait.value) return null;
  return (
    <aside class="queue-chip" aria-label={numbaText.ranked.title}>
      {text.ranked.stillQueued(seconds)}
    </aside>
  );
}
