import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableUpdate } from "../../net/session.ts";
import { peopleAt } from "../../parts/people.ts";
import { useSecondsLeft } from "../../parts/use-seconds.ts";
import type { Site } from "../../parts/use-site.ts";
import { text } from "../../text/index.ts";
import { themeOf } from "../game-entry.ts";
import { NO_INPUT } from "../game-table.ts";
import { Confetti } from "./confetti.tsx";
import { Felt } from "./felt.tsx";
import { LINK_NEWS } from "./link-news.ts";
import { LiveMatch } from "./live-match.ts";
import type { LiveProps } from "./live-props.ts";
import { type LiveTableProps, statusOf } from "./live-table.tsx";
import { ScreenBar } from "./screen-bar.tsx";
import { ScreenEndCard } from "./screen-end-card.tsx";
import { useFeedback } from "./use-feedback.ts";

export interface ScreenTableProps extends LiveTableProps {
  readonly table: TableUpdate;
  readonly site: Site;
}

/** A match on a shared screen. It is a watcher's view, so the server sends it no hand. */
export function ScreenTable({ session, table, entry, gameTable, site }: ScreenTableProps): VNode {
  const live = useMemo(() => new LiveMatch(session, gameTable), [session, gameTable]);
  useLayoutEffect(() => live.follow(), [live]);
  const { frames, commentary } = live;
  useFeedback({ gameTable, frames, commentary, isYourTurn: false });
  const people = peopleAt(table);
  const atTable = { session, table, people, gameTable };
  const isOver = table.phase === "over" && session.link.value === "connected";

  return (
    <div class="shared-screen screen-table" style={themeOf(entry)}>
      <ScreenBar
        title={entry.title}
        status={statusOf(table, people, gameTable, frames.value)}
        isStatusTold={isOver}
        people={people}
        code={isOver || table.kind === "ranked" ? undefined : table.code}
      />
      <Felt isFar gameTable={gameTable} frames={frames} input={NO_INPUT} commentary={commentary}>
        {isOver ? <ScreenEndCard {...atTable} site={site} /> : <ScreenVeil {...atTable} />}
        {table.phase === "over" && <Confetti />}
      </Felt>
    </div>
  );
}

/** Why play has stopped. Unlike a player's, it offers nothing to press. */
function ScreenVeil({ session, table }: LiveProps): VNode | null {
  const link = session.link.value;
  const seconds = useSecondsLeft(table.phase === "starting" ? table.deadline : undefined);
  const notice = (title: string, why?: string): VNode => (
    <div class="veil">
      <div class="card" role="alert">
        <h2>{title}</h2>
        {why && <p>{why}</p>}
      </div>
    </div>
  );
  if (link !== "connected") return notice(LINK_NEWS[link]);
  // To a duellist it is "your rival" who is away.
  const reason = table.pausedFor === "away" ? "empty" : table.pausedFor;
  if (reason) return notice(text.table.pausedTitle, text.table.paused[reason]);
  if (table.phase !== "starting") return null;
  return (
    <div class="veil" role="timer">
      <span key={seconds} class="countdown">
        {seconds || ""}
      </span>
    </div>
  );
}
