// Puts together what a session has heard, by request and by socket, as the pages show it.
import {
  type OwnStanding,
  type QuickestShout,
  type RosterRow,
  rank,
  type Standing,
  type TournamentPhase,
  type TournamentReport,
} from "../../../shared/tournament.ts";
import { findEntry } from "../../games/index.ts";
import { guest } from "../../net/guest.ts";
import { nameToShow } from "../../parts/shown-name.ts";
import { titleToShow } from "../../parts/tournament-title.ts";
import type { GameEntry } from "../../table/game-entry.ts";
import type { HeardStandings, TournamentSession } from "./session.ts";

/** Whoever is sent the roster also knows what each player is doing. */
export interface Row extends Standing, Partial<Pick<RosterRow, "status" | "connected" | "table">> {
  readonly isYou: boolean;
  /** As they chose it, whatever `name` shows. */
  readonly ownName: string;
}

export interface Overview
  extends Pick<TournamentReport, "code" | "seconds" | "seats" | "options" | "locked" | "private"> {
  readonly title: string;
  readonly entry: GameEntry;
  /** Not `over` until the final standings have come. */
  readonly phase: TournamentPhase;
  readonly paused: boolean;
  readonly isOrganiser: boolean;
  /** The organiser and the players, who may open each other's matches. */
  readonly isInside: boolean;
  readonly players: number;
  /** All of them, or else the leaders and this player. */
  readonly rows: readonly Row[];
  readonly removed: readonly Row[];
  readonly me: OwnStanding | undefined;
  readonly quickest: QuickestShout | undefined;
  readonly times: Pick<HeardStandings, "heardAt" | "remainingMs" | "startsInMs">;
  /** Fit to stand in a sentence, and made up where the parents' setting asks for that. */
  nameOf(player: Pick<Standing, "playerId" | "name" | "bot">): string;
}

export interface OverviewProps {
  readonly session: TournamentSession;
  readonly overview: Overview;
}

function liveRows(roster: readonly RosterRow[] | undefined, { leaders, me }: HeardStandings): readonly Standing[] {
  if (roster) return rank(roster.filter(({ status }) => status !== "removed"));
  if (!me || leaders.some(({ playerId }) => playerId === me.playerId)) return leaders;
  const { status: _status, ...own } = me;
  return [...leaders, own];
}

/** Undefined until there is enough to show. */
export function overviewOf(session: TournamentSession): Overview | undefined {
  const report = session.report.value;
  const entry = report && findEntry(report.game);
  const state = session.state.value;
  const live = report?.phase === "over" ? undefined : session.standings.value;
  if (!report || !entry || (report.phase !== "over" && !(state && live))) return undefined;

  const roster = live && session.roster.value && [...session.roster.value.values()];
  const isOrganiser = report.me?.organiser === true;
  const isInside = isOrganiser || report.me?.entered === true || live?.me !== undefined;
  const isAmongFriends = report.private && isInside;
  const ownId = guest.value?.id;
  const nameOf: Overview["nameOf"] = ({ playerId, name, bot }) =>
    nameToShow({ id: playerId, name, bot }, isAmongFriends || playerId === ownId);
  const shown = (row: Standing): Row => ({
    ...row,
    name: nameOf(row),
    ownName: row.name,
    isYou: row.playerId === ownId,
  });
  const rows = (live ? liveRows(roster, live) : report.standings).map(shown);
  const quickest = (live ?? report).quickest;
  const livePhase = state?.phase === "waiting" ? "waiting" : "playing";
  return {
    ...report,
    title: titleToShow(report.name, entry.title, isAmongFriends || isOrganiser),
    entry,
    phase: live ? livePhase : "over",
    locked: (state ?? report).locked,
    paused: state?.paused === true,
    isOrganiser,
    isInside,
    // The roster comes sooner than the count.
    players: roster ? rows.length : (live ?? report).players,
    rows,
    removed: rank(roster?.filter(({ status }) => status === "removed") ?? []).map(shown),
    me: live?.me,
    quickest: quickest && { ...quickest, name: nameOf(quickest) },
    times: live ?? { heardAt: 0, remainingMs: 0 },
    nameOf,
  };
}
