// The page of a tournament's link, for its players, its organiser and onlookers. It shows their tables too, at the
// same address, so that a reload at any moment leads back into the tournament.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { TournamentReport } from "../../../shared/tournament.ts";
import { goTo, linkInAddressBar, tournamentPath } from "../../browser/router.ts";
import { hidesStrangers } from "../../browser/strangers.ts";
import { keepScreenAwake } from "../../browser/wake-lock.ts";
import { findEntry } from "../../games/index.ts";
import { guest } from "../../net/guest.ts";
import { NameForm } from "../../parts/name-form.tsx";
import { HomeButton, NoStrangers, NoticePage } from "../../parts/notice-page.tsx";
import { titleToShow } from "../../parts/tournament-title.ts";
import { useGameTable } from "../../table/screens/use-game-table.ts";
import { text as pageText } from "../../text/index.ts";
import { OwnTable, WatchedTable } from "./at-table.tsx";
import { Entrant } from "./entrant.ts";
import { Hall } from "./hall.tsx";
import { overviewOf } from "./overview.ts";
import { Problem } from "./problem.tsx";
import type { TournamentSession } from "./session.ts";
import { text } from "./text/index.ts";
import { useSession } from "./use-session.ts";

/** `asks` is what the last press asked for. Without one, the address and the report say. */
interface Visit {
  readonly tries: number;
  readonly asks?: "play" | "watch";
}

export function Tournament({ code }: { readonly code: string }): VNode {
  const [{ tries, asks }, setVisit] = useState<Visit>({ tries: 0 });
  const session = useSession(code, tries);
  const [isIntroduced, setIntroduced] = useState(guest.peek() !== undefined);
  const report = session.report.value;
  const problem = session.problem.value;

  function comeAgain(watch: boolean): void {
    goTo(tournamentPath(code, watch), "replaceState");
    setIntroduced(guest.peek() !== undefined);
    setVisit({ tries: tries + 1, asks: watch ? "watch" : "play" });
  }

  if (problem) return <Problem code={code} problem={problem} onRetry={comeAgain} />;
  if (!report) return <Finding session={session} />;
  if (hidesStrangers.value && !report.private) return <NoStrangers />;
  const onlyOrganises = report.me?.organiser === true && !report.me.entered;
  const watch = asks ? asks === "watch" : linkInAddressBar().watch === true || onlyOrganises;
  if (!isIntroduced && !watch && report.phase !== "over")
    return <Invitation report={report} onNamed={() => setIntroduced(true)} />;
  return <Stay key={tries} session={session} watch={watch} onPlay={() => comeAgain(false)} />;
}

function Finding({ session }: { readonly session: TournamentSession }): VNode {
  return (
    <NoticePage title={session.link.value === "reconnecting" ? pageText.table.reconnecting : text.finding}>
      <HomeButton />
    </NoticePage>
  );
}

function Invitation({ report, onNamed }: { readonly report: TournamentReport; readonly onNamed: () => void }): VNode {
  const game = findEntry(report.game)?.title ?? report.game;
  return (
    <NoticePage title={titleToShow(report.name, game, report.private)}>
      <p>{text.invited(game)}</p>
      <NameForm label={text.enter} onNamed={onNamed} />
    </NoticePage>
  );
}

interface StayProps {
  readonly session: TournamentSession;
  readonly watch: boolean;
  readonly onPlay: () => void;
}

function Stay({ session, watch, onPlay }: StayProps): VNode {
  const entrant = useMemo(() => new Entrant(session), [session]);
  useEffect(() => {
    if (session.report.peek()?.phase !== "over") void session.enter(watch);
    return entrant.follow();
  }, [entrant]);
  const [watched, setWatched] = useState<string>();
  const overview = overviewOf(session);
  const match = entrant.match.value;
  useEffect(() => setWatched(undefined), [match]);
  const isPlaying = overview?.me !== undefined;
  // Early, so that the first countdown is not spent on a download.
  const loaded = useGameTable(isPlaying || match || watched ? overview?.entry : undefined);
  // Until their first match, the room takes a player's name and face anew from each join.
  useEffect(() => {
    if (isPlaying && overview.phase === "waiting") void session.enter(false, true);
  }, [guest.value?.name, guest.value?.face]);
  // A phone that fell asleep while its player waited would miss the call.
  useEffect(() => (isPlaying ? keepScreenAwake() : undefined), [isPlaying]);

  if (!overview) return <Finding session={session} />;
  if (match) return <OwnTable key={match.code} table={match.table} {...{ entrant, overview, loaded }} />;
  if (watched) return <WatchedTable code={watched} {...{ overview, loaded }} onLeave={() => setWatched(undefined)} />;
  return <Hall {...{ session, overview, entrant, onPlay }} onWatch={setWatched} />;
}
