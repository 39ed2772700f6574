// The shared screen: a TV that watches one table all evening, and that nobody presses.
import "./screen.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isCode } from "../../shared/codes.ts";
import { TOURNAMENT } from "../../shared/tournament.ts";
import { tournamentScreenPath } from "../browser/router.ts";
import { keepScreenAwake } from "../browser/wake-lock.ts";
import { findEntry } from "../games/index.ts";
import type { ApiError } from "../net/api.ts";
import type { TableUpdate } from "../net/session.ts";
import { HomeButton, ScreenNotice } from "../parts/notice-page.tsx";
import { Redirect } from "../parts/redirect.tsx";
import { useReloadWhenReachable } from "../parts/use-reload.ts";
import { useSite } from "../parts/use-site.ts";
import { useGameTable } from "../table/screens/use-game-table.ts";
import { errorMessage } from "../text/error-message.ts";
import { text } from "../text/index.ts";
import { refusals } from "../text/refusals.ts";
import { sharing } from "../text/sharing.ts";
import { ScreenFaces } from "./screen-faces.tsx";
import { ScreenWaitingRoom } from "./screen-waiting-room.tsx";
import { isFinal, useWatching } from "./use-watching.ts";
import type { WaitingProps } from "./waiting-props.ts";

export function ScreenPage({ code }: { readonly code: string }): VNode {
  const { session, problem } = useWatching(code);
  const table = session.table.value;
  const entry = table && findEntry(table.game);
  const isOver = problem !== undefined && isFinal(problem);
  useEffect(() => (isOver ? undefined : keepScreenAwake()), [isOver]);
  useReloadWhenReachable(problem?.code === "load-failed");

  if (problem?.details.kind === TOURNAMENT) return <Redirect to={tournamentScreenPath(code)} />;
  if (problem) return <Problem code={code} problem={problem} table={table} />;
  if (table && entry) return <ScreenOfGame key={entry.id} session={session} table={table} entry={entry} />;
  return <ScreenNotice title={session.link.value === "joining" ? text.joining.finding : text.table.reconnecting} />;
}

function ScreenOfGame(props: WaitingProps): VNode {
  const site = useSite();
  const loaded = useGameTable(props.entry);
  useReloadWhenReachable(loaded === "failed");
  if (props.table.phase === "waiting") return <ScreenWaitingRoom {...props} site={site} />;
  if (loaded === "failed") return <Retrying title={text.joining.loadFailed} />;
  if (!loaded) return <ScreenNotice title={text.loading} />;
  return <loaded.screens.ScreenTable {...props} site={site} gameTable={loaded.gameTable} />;
}

interface ProblemProps {
  readonly code: string;
  readonly problem: ApiError;
  /** As it was last seen. */
  readonly table: TableUpdate | undefined;
}

function Problem({ code, problem, table }: ProblemProps): VNode {
  const { screen } = sharing;
  if (problem.code === "load-failed") return <Retrying title={text.joining.loadFailed} />;
  if (problem.details.reason === "no-watchers") return <Retrying title={screen.keptOut} why={screen.keptOutHint} />;
  if (!isFinal(problem)) return <Retrying title={screen.cannotShow} why={errorMessage(problem)} />;
  const isUnknown = problem.code === "unknown-table";
  const whyUnknown = isCode(code) ? refusals.noTable(code) : errorMessage(problem);
  return (
    <ScreenNotice title={isUnknown ? screen.cannotShow : screen.closed}>
      {table && table.version > 0 && <ScreenFaces table={table} isFarewell />}
      <p>{isUnknown ? whyUnknown : screen.closedHint}</p>
      <HomeButton />
    </ScreenNotice>
  );
}

function Retrying({ title, why }: { readonly title: string; readonly why?: string }): VNode {
  return (
    <ScreenNotice title={title}>
      {why && <p>{why}</p>}
      <p>{sharing.screen.keepsTrying}</p>
    </ScreenNotice>
  );
}
