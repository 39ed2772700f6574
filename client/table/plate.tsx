import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { at } from "../../shared/lists.ts";
import type { Seat } from "../../shared/seats.ts";
import { Avatar, Name, Presence } from "../parts/avatar.tsx";
import { DelayTag } from "../parts/delay-tag.tsx";
import { text } from "../text/index.ts";
import { CommentaryContext } from "./commentary.ts";
import type { Frame } from "./frame.ts";
import { type Box, styleOf } from "./geometry.ts";

/** Below this width a plate shows nothing beside the name. */
const NARROW_PLATE = 130;
/** Below this width, a sign on the face says that the player is away. */
const ROOMY_PLATE = 190;
/** A plate that is fewer times as wide as it is high has its delay hung underneath. */
const SLENDER_PLATE = 3.6;

export interface PlateProps {
  readonly frame: Frame;
  readonly seat: Seat;
  readonly where: Box;
  readonly isDimmed?: boolean;
  /** The line under the name. */
  readonly children?: ComponentChildren;
}

/** A player's face and name, with their turn clock and whatever they shout. */
export function Plate({ frame, seat, where, isDimmed = false, children }: PlateProps): VNode {
  const person = at(frame.people, seat);
  const bubble = useContext(CommentaryContext)?.bubbles.value[seat];
  const isOnTurn = frame.view.turn === seat;
  const isNarrow = where.width < NARROW_PLATE;
  const hasRoomForTag = where.width >= (person.isAway ? ROOMY_PLATE : NARROW_PLATE);
  const style = {
    ...styleOf(where),
    "--avatar": `${isNarrow ? 22 : where.height - 8}px`,
    fontSize: `clamp(13px, ${where.height * 0.33}px, var(--largest-name, 26px))`,
  };
  return (
    <div
      class="plate"
      style={style}
      data-you={person.isYou || (person.isLocal && isOnTurn)}
      data-turn={isOnTurn}
      data-dimmed={isDimmed}
    >
      <Avatar face={person.face} seat={seat} />
      <div class="plate-words">
        <div class="plate-name">
          <Name person={person} />
          {hasRoomForTag && <Presence person={person} />}
        </div>
        <div class="plate-detail" data-crowded={where.width < where.height * SLENDER_PLATE}>
          <span>{children}</span>
          <DelayTag delayMs={person.delayMs} />
        </div>
      </div>
      {person.isAway && !hasRoomForTag && (
        <span class="plate-away" title={text.seat.away}>
          <span class="unseen">{text.seat.away}</span>
        </span>
      )}
      {isOnTurn && frame.deadline !== undefined && <TurnClock key={frame.deadline} deadline={frame.deadline} />}
      {bubble && (
        <span key={bubble} class={`bubble bubble-${bubble.kind}`} aria-hidden="true">
          {bubble.text}
        </span>
      )}
      {/* A shout is told by its verdict. */}
      <span class="unseen" aria-live="polite">
        {bubble?.kind === "emote" && `${person.name}: ${bubble.text}`}
      </span>
    </div>
  );
}

function TurnClock({ deadline }: { readonly deadline: number }): VNode {
  const leftMs = useMemo(() => deadline - performance.now(), [deadline]);
  return <span class="turn-clock" style={{ animationDuration: `${leftMs}ms` }} />;
}
