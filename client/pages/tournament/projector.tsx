// The page for the wall of a classroom, which nobody presses. It shows as much as can be read from the back.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tournamentPath } from "../../browser/router.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { keepScreenAwake } from "../../browser/wake-lock.ts";
import { FullScreenButton } from "../../parts/full-screen-button.tsx";
import { HomeButton, NoStrangers, ScreenNotice } from "../../parts/notice-page.tsx";
import { useReloadWhenReachable } from "../../parts/use-reload.ts";
import { useSite } from "../../parts/use-site.ts";
import { themeOf } from "../../table/game-entry.ts";
import { Confetti } from "../../table/screens/confetti.tsx";
import { LINK_NEWS } from "../../table/screens/link-news.ts";
import { ScreenInvitation } from "../../table/screens/screen-invitation.tsx";
import { errorMessage } from "../../text/error-message.ts";
import { text as pageText } from "../../text/index.ts";
import { sharing } from "../../text/sharing.ts";
import { tournaments } from "../../text/tournaments.ts";
import { Clock } from "./clock.tsx";
import { describeFormat } from "./describe.ts";
import { type Overview, overviewOf } from "./overview.ts";
import { hasResults, onPodium, Podium } from "./podium.tsx";
import { sayUnknown } from "./problem.tsx";
import { ProjectedRows } from "./projected-rows.tsx";
import { text } from "./text/index.ts";
import { useSession } from "./use-session.ts";

const RETRY_MS = 10_000;
const MOST_ROWS = 30;
const MOST_BESIDE_PODIUM = 10;

export function Projector({ code }: { readonly code: string }): VNode {
  const [tries, setTries] = useState(0);
  const session = useSession(code, tries);
  const problem = session.problem.value;
  const isOn = (session.report.value?.phase ?? "over") !== "over";
  const isUnknown = problem?.status === 404 && problem.code !== "load-failed";
  useEffect(() => void (isOn && session.enter(true)), [session, isOn]);
  useEffect(keepScreenAwake, []);
  useReloadWhenReachable(problem?.code === "load-failed");
  useEffect(() => {
    const timer = problem && !isUnknown ? setTimeout(() => setTries(tries + 1), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [problem]);
  const overview = overviewOf(session);
  const link = session.link.value;

  if (hidesStrangers.value && session.report.value?.private === false) return <NoStrangers />;
  if (problem) {
    return (
      <ScreenNotice title={text.problems.cannotShow}>
        <p>{isUnknown ? sayUnknown(code) : errorMessage(problem)}</p>
        {isUnknown ? <HomeButton /> : <p>{sharing.screen.keepsTrying}</p>}
      </ScreenNotice>
    );
  }
  if (!overview) return <ScreenNotice title={link === "reconnecting" ? LINK_NEWS[link] : text.finding} />;
  return (
    <div class="shared-screen screen-waiting projector" style={themeOf(overview.entry)}>
      <header>
        <h1 class="logo name">{overview.title}</h1>
        <p class="screen-status" role="status">
          {isOn && link !== "connected" ? LINK_NEWS[link] : describeFormat(overview)}
        </p>
        <div class="screen-buttons">
          <FullScreenButton />
        </div>
      </header>
      {isOn ? <Live overview={overview} /> : <Final overview={overview} />}
    </div>
  );
}

function Live({ overview }: { readonly overview: Overview }): VNode {
  const { code, phase, rows, players, locked } = overview;
  const site = useSite();
  const isWaiting = phase === "waiting";
  // Before the start, whoever has just scanned the code looks for their name.
  const shown = isWaiting ? rows.slice(-MOST_ROWS) : rows.slice(0, MOST_ROWS);
  return (
    <main data-phase={phase}>
      <div class="projector-side">
        <Clock overview={overview} />
        <ScreenInvitation
          site={site}
          code={code}
          path={tournamentPath(code)}
          title={locked ? text.projector.locked : sharing.screen.scan}
        />
      </div>
      <section class="projector-board" aria-labelledby="board-title">
        <div class="projector-line">
          <h2 id="board-title">{isWaiting ? text.standings.whoIsHere : text.standings.title}</h2>
          <span>{tournaments.players(players)}</span>
        </div>
        <ProjectedRows rows={shown} hasScores={!isWaiting} />
        <div class="projector-line">
          <Quickest overview={overview} />
          {rows.length > shown.length && <span>{text.standings.more(rows.length - shown.length)}</span>}
        </div>
      </section>
    </main>
  );
}

function Final({ overview }: { readonly overview: Overview }): VNode {
  const { rows } = overview;
  const winners = onPodium(rows);
  const next = rows.filter((row) => !winners.includes(row)).slice(0, MOST_BESIDE_PODIUM);
  return (
    <main data-phase="over">
      <section class="projector-podium" aria-labelledby="board-title">
        <h2 id="board-title">{text.over}</h2>
        {hasResults(rows) ? <Podium rows={rows} /> : <p>{text.noResults}</p>}
        <Quickest overview={overview} />
      </section>
      {hasResults(rows) && next.length > 0 && <ProjectedRows rows={next} hasScores />}
      {hasResults(rows) && <Confetti />}
    </main>
  );
}

function Quickest({ overview: { quickest } }: { readonly overview: Overview }): VNode | null {
  if (!quickest) return null;
  return (
    <p class="projector-quickest">
      <span>{text.quickest.title}</span> <bdi class="name">{quickest.name}</bdi>{" "}
      <strong>{pageText.ms(Math.round(quickest.reactionMs))}</strong>
    </p>
  );
}
