import type { VNode } from "preact";
import { LADDER } from "../../../shared/ladder.ts";
import { MIN_SEATS } from "../../../shared/seats.ts";
import type { TableKind } from "../../../shared/table.ts";
import { TOURNAMENT } from "../../../shared/tournament.ts";
import { text } from "../../text/index.ts";
import { ladderText } from "../../text/ladder.ts";
import { tournaments } from "../../text/tournaments.ts";
import { CasualEndCard } from "./casual-end-card.tsx";
import { DuelEndCard } from "./duel-end-card.tsx";
import { LadderEndCard } from "./ladder-end-card.tsx";
import type { LiveProps } from "./live-props.ts";
import { TournamentEndCard } from "./tournament-end-card.tsx";

/** What a kind of table brings to the live table: the page's side of the server's `TableMode`. */
export interface KindParts {
  EndCard(props: LiveProps): VNode;
  /** What leaving in mid-match does. */
  readonly leaveHint: string;
  /** What resigning does, where no bot can take the seat. */
  readonly resignHint?: string;
  /** How long the match still waits for someone who is away, unless it is a duel. */
  readonly waitsFor?: (seconds: number) => string;
}

const CASUAL: KindParts = { EndCard: CasualEndCard, leaveHint: text.table.leaveHint };

const { leaveHint, resignHint, waitsFor } = tournaments;

const KINDS = new Map<TableKind, KindParts>([
  // A duel has no stand-in, so to leave it is to resign.
  ["ranked", { EndCard: DuelEndCard, leaveHint: text.table.resignHint(MIN_SEATS) }],
  [LADDER, { EndCard: LadderEndCard, leaveHint: ladderText.leaveHint }],
  [TOURNAMENT, { EndCard: TournamentEndCard, leaveHint, resignHint, waitsFor }],
]);

export function partsOf(kind: TableKind): KindParts {
  return KINDS.get(kind) ?? CASUAL;
}
