// The DOM pieces that a game's overlay is made of. Each is placed by a Box from the same layout as the scene's.
import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { at, clamp } from "../../shared/lists.ts";
import type { Seat } from "../../shared/seats.ts";
import { Avatar, Name, Presence } from "../parts/avatar.tsx";
import { text } from "../text/text.ts";
import { CommentaryContext } from "./commentary.ts";
import type { Frame } from "./game-table.ts";
import { type Box, type Point, styleOf } from "./geometry.ts";
import { useGlow } from "./pointed-at.ts";

/** Below this width a plate shows nothing beside the name. */
const NARROW_PLATE = 130;
/** Below this width, a sign on the face says that the player is away. */
const ROOMY_PLATE = 190;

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
    fontSize: `${clamp(where.height * 0.33, 13, 26)}px`,
  };
  return (
    <div class="plate" style={style} data-you={person.isYou} data-turn={isOnTurn} data-dimmed={isDimmed}>
      <Avatar face={person.face} seat={seat} />
      <div class="plate-words">
        <div class="plate-name">
          <Name person={person} />
          {hasRoomForTag && <Presence person={person} />}
        </div>
        <div class="plate-detail">
          <span>{children}</span>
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

/** A few words centred on a point. */
export function Caption({ where, children }: { readonly where: Point; readonly children: ComponentChildren }): VNode {
  return (
    <span class="caption" style={{ left: `${where.x}px`, top: `${where.y}px` }}>
      {children}
    </span>
  );
}

/** Gives what the canvas shows in a box to a screen reader. */
export function Described({ where, label }: { readonly where: Box; readonly label: string }): VNode {
  return <span class="described" role="img" aria-label={label} style={styleOf(where)} />;
}

export interface NoteProps {
  readonly as: "kbd" | "mark" | "span";
  readonly words: string;
  readonly class?: string;
}

/** A key or a figure shown on a control. It is drawn by CSS, to keep it out of the label that voice control matches. */
export function Note({ as: Tag, words, class: className }: NoteProps): VNode {
  return <Tag class={className} data-note={words} />;
}

export interface ControlProps {
  readonly where: Box;
  readonly label: string;
  /** Given the input event's `timeStamp`. Also called while unavailable, so that the press can be told why. */
  readonly onPress: (pressedAt: number) => void;
  readonly isAvailable?: boolean;
  /** The thing to press now glows. */
  readonly isInviting?: boolean;
  /** Acts as the finger lands, not as it lifts. For races. */
  readonly isInstant?: boolean;
  /** A letter, or "Space". It works wherever the focus is, unless a dialog or a veil is in the way. */
  readonly hotkey?: string | undefined;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** A real button over something on the canvas. */
export function Control(props: ControlProps): VNode {
  const { where, label, onPress, isAvailable = true, isInviting = false, isInstant = false, hotkey } = props;
  const hasLanded = useRef(false);
  const isGlowing = useGlow(label, isInviting);
  useHotkey(hotkey, onPress);

  function land(event: PointerEvent): void {
    hasLanded.current = isInstant && event.button === 0;
    if (hasLanded.current) onPress(event.timeStamp);
  }

  function click(event: MouseEvent): void {
    // The click that ends a touch is the same press. One from a keyboard has no detail.
    if (!hasLanded.current || event.detail === 0) onPress(event.timeStamp);
    hasLanded.current = false;
  }

  return (
    <button
      type="button"
      class={`control ${props.class ?? ""}`}
      style={styleOf(where)}
      data-inviting={isGlowing}
      aria-label={label}
      aria-disabled={!isAvailable}
      aria-keyshortcuts={hotkey}
      onPointerDown={land}
      onClick={click}
    >
      {props.children}
    </button>
  );
}

function isHotkey(event: KeyboardEvent, hotkey: string): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open], .veil")) return false;
  if (hotkey === "Space") return event.code === "Space";
  // On a layout without Latin letters, the key in the letter's usual place counts.
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() === hotkey : event.code === `Key${hotkey}`;
}

function useHotkey(hotkey: string | undefined, onPress: (pressedAt: number) => void): void {
  const latest = useRef(onPress);
  latest.current = onPress;
  useEffect(() => {
    if (!hotkey) return;
    const listener = (event: KeyboardEvent): void => {
      if (!isHotkey(event, hotkey)) return;
      // Or Space would also press whichever button has the focus.
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) latest.current(event.timeStamp);
    };
    const listening = new AbortController();
    window.addEventListener("keydown", listener, listening);
    window.addEventListener("keyup", listener, listening);
    return () => listening.abort();
  }, [hotkey]);
}
