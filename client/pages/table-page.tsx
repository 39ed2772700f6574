import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isCode } from "../../shared/codes.ts";
import { NOBODY } from "../../shared/seats.ts";
import { TOURNAMENT } from "../../shared/tournament.ts";
import { goTo, linkInAddressBar, path, tablePath, tournamentPath } from "../browser/router.ts";
import { findEntry, GAME_ENTRIES } from "../games/index.ts";
import type { ApiError } from "../net/api.ts";
import { guest } from "../net/guest.ts";
import { becomeAnotherGuest } from "../net/guest-sync.ts";
import { sessionFor } from "../net/navigation.ts";
import { joinQueue } from "../net/queue.ts";
import { NameForm } from "../parts/name-form.tsx";
import { HomeButton, LoadFailed, NoStrangers, NoticePage } from "../parts/notice-page.tsx";
import { Redirect } from "../parts/redirect.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { AllGames } from "../table/game-entry.ts";
import { useGameTable } from "../table/screens/use-game-table.ts";
import { errorMessage } from "../text/error-message.ts";
import { text } from "../text/index.ts";
import { refusals } from "../text/refusals.ts";
import { seating } from "../text/seating.ts";
import { tournaments } from "../text/tournaments.ts";
import { useOwnNames } from "./use-own-names.ts";
import { useTournamentOf } from "./use-tournament-of.ts";
import { WaitingRoom } from "./waiting-room.tsx";

export function TablePage({ code }: { readonly code: string }): VNode {
  const [tries, setTries] = useState(0);
  const watch = useMemo(() => linkInAddressBar().watch === true, [code, tries]);
  // Only a newcomer is asked anything. Whoever has been here goes straight to their seat.
  const [isIntroduced, setIntroduced] = useState(watch || guest.peek() !== undefined);

  function retry(asWatcher: boolean): void {
    goTo(tablePath(code, asWatcher), "replaceState");
    setTries(tries + 1);
  }

  if (!isIntroduced) return <Invitation onJoin={() => setIntroduced(true)} />;
  return <Stay key={tries} code={code} watch={watch} onRetry={retry} />;
}

function Invitation({ onJoin }: { readonly onJoin: () => void }): VNode {
  return (
    <NoticePage title={text.joining.invited}>
      <NameForm label={text.joining.join} onNamed={onJoin} />
    </NoticePage>
  );
}

interface StayProps {
  readonly code: string;
  readonly watch: boolean;
  readonly onRetry: (asWatcher: boolean) => void;
}

function Stay({ code, watch, onRetry }: StayProps): VNode {
  const session = useMemo(() => sessionFor(code, watch), [code, watch]);
  useEffect(() => () => session.close(), [session]);
  const table = session.table.value;
  const problem = session.problem.value;
  const entry = table && findEntry(table.game);
  const loaded = useGameTable(entry);
  useOwnNames(session);
  const hasBecomeWatcher = session.unseatedFor.value === "no-answer";
  useEffect(() => {
    // So that a reload goes on watching.
    if (hasBecomeWatcher) goTo(tablePath(code, true), "replaceState");
  }, [hasBecomeWatcher]);
  const wasStoodUp = problem?.code === "called-off" && table?.kind === "ranked" && !table.dealt && table.me !== NOBODY;
  useEffect(() => {
    // If the queue cannot be reached, the page goes on saying that the duel was called off.
    if (wasStoodUp)
      joinQueue(true).then(
        () => path.value === tablePath(code) && goTo("/ranked", "replaceState"),
        () => {},
      );
  }, [wasStoodUp]);
  const seatedBy = useTournamentOf(table);

  // One box takes either kind of code.
  if (problem?.details.kind === TOURNAMENT) return <Redirect to={tournamentPath(code, watch)} />;
  if (seatedBy) return <Redirect to={tournamentPath(seatedBy)} />;
  if (problem?.code === "load-failed") return <LoadFailed />;
  if (problem?.details.reason === "no-strangers") return <NoStrangers />;
  // The guest has been deleted, so whoever is here is a newcomer.
  if (problem?.code === "bad-token") return <Invitation onJoin={() => onRetry(watch)} />;
  if (problem)
    return (
      <Problem
        tableCode={code}
        problem={problem}
        watch={watch}
        hasRoom={table?.phase === "waiting" && table.kind !== "ranked"}
        onRetry={onRetry}
      />
    );
  if (table?.kind === "ranked" && table.phase === "waiting") return <NoticePage title={text.duel.waitingForRival} />;
  if (table?.kind === TOURNAMENT && table.phase === "waiting") return <NoticePage title={tournaments.sittingDown} />;
  if (table && entry && table.phase === "waiting" && session.intent !== "start") {
    return <WaitingRoom session={session} table={table} entry={entry} />;
  }
  if (loaded === "failed") return <LoadFailed />;
  if (table && entry && loaded)
    return (
      <AllGames.Provider value={GAME_ENTRIES}>
        <loaded.screens.LiveTable key={entry.id} session={session} entry={entry} gameTable={loaded.gameTable} />
      </AllGames.Provider>
    );
  return (
    <NoticePage title={session.link.value === "reconnecting" ? text.table.reconnecting : text.joining.finding}>
      <HomeButton />
    </NoticePage>
  );
}

interface ProblemProps extends Omit<StayProps, "code"> {
  readonly tableCode: string;
  readonly problem: ApiError;
  readonly hasRoom: boolean;
}

function Problem({ tableCode, problem, watch, hasRoom, onRetry }: ProblemProps): VNode {
  const attempt = useAttempt();
  const { code, details } = problem;
  if (details.reason === "banned") {
    return (
      <NoticePage title={text.joining.otherTitle}>
        <p role="alert">{errorMessage(problem)}</p>
        <HomeButton />
      </NoticePage>
    );
  }
  if (details.reason === "removed-by-host") {
    return (
      <NoticePage title={seating.removedTitle}>
        <p role="alert">{seating.removedHint}</p>
        <button type="button" class="button button-main" onClick={() => onRetry(watch)}>
          {seating.tryAgain}
        </button>
        <HomeButton label={text.joining.startAnother} />
      </NoticePage>
    );
  }
  // The address may hold any text, and only a code is worth repeating.
  const why = code === "unknown-table" && isCode(tableCode) ? refusals.noTable(tableCode) : errorMessage(problem);
  const mayWatch = !watch && details.watchable === true;
  return (
    <NoticePage title={text.joining.titles[code] ?? text.joining.otherTitle}>
      <p role="alert">{attempt.problem || why}</p>
      {(mayWatch || code === "seat-moved") && (
        <button type="button" class="button button-main" onClick={() => onRetry(mayWatch)}>
          {mayWatch ? text.joining.watch : text.joining.playHere}
        </button>
      )}
      {code === "seat-moved" && hasRoom && (
        <button
          type="button"
          class="button"
          onClick={() => attempt.run(() => becomeAnotherGuest().then(() => onRetry(false)))}
        >
          {text.joining.anotherPlayer}
        </button>
      )}
      <HomeButton label={text.joining.startAnother} />
    </NoticePage>
  );
}
