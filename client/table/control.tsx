import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { timeOf } from "../browser/event-time.ts";
import { controlOf, TEXT_FIELD } from "../browser/press-filter.ts";
import { type Box, styleOf } from "./geometry.ts";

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
  /** Given the time of the press. Also called while unavailable, so that the press can be told why. */
  readonly onPress: (pressedAt: number) => void;
  readonly isAvailable?: boolean;
  /** The thing to press now glows. */
  readonly isInviting?: boolean;
  /** Acts as the finger lands, not as it lifts. For races. */
  readonly isInstant?: boolean;
  /** A letter, or "Space". It works unless a dialog or a veil is in the way, or the focus has a use for the key. */
  readonly hotkey?: string | undefined;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** A real button over something on the canvas. */
export function Control(props: ControlProps): VNode {
  const { where, label, onPress, isAvailable = true, isInviting = false, isInstant = false, hotkey } = props;
  useHotkey(hotkey, onPress);
  const press = (event: Event): void => onPress(timeOf(event));

  return (
    <button
      type="button"
      class={`control ${props.class ?? ""}`}
      style={styleOf(where)}
      data-inviting={isInviting}
      aria-label={label}
      aria-disabled={!isAvailable}
      aria-keyshortcuts={hotkey}
      data-instant={isInstant || undefined}
      onPointerDown={(event) => isInstant && event.button === 0 && press(event)}
      onClick={press}
    >
      {props.children}
    </button>
  );
}

function isHotkey(event: KeyboardEvent, hotkey: string): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open], .veil")) return false;
  const focused = controlOf(event);
  // Space presses any button but the table's own, among which the focus rests during play.
  if (hotkey === "Space") return event.code === "Space" && (!focused || focused.matches(".control"));
  if (focused?.matches(TEXT_FIELD)) return false;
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
      if (event.type === "keydown") latest.current(timeOf(event));
    };
    const listening = new AbortController();
    window.addEventListener("keydown", listener, listening);
    window.addEventListener("keyup", listener, listening);
    return () => listening.abort();
  }, [hotkey]);
}
