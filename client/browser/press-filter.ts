// One press, one action. main.tsx puts this filter on the window, where it sees each press before any control does.
// It stops echoes: the second half of a double tap or a double click, and a key that is held or struck twice. It
// never delays a press, and an echo does not prolong the wait, so whoever keeps on pressing gets through.
import { timeOf } from "./event-time.ts";

/** Longer than the gap in a double tap, and too short to see what has appeared and choose it. */
export const ECHO_MS = 350;
/** How far from its first tap a finger lands when it means the same spot. */
export const SAME_SPOT_PX = 48;
/** Beyond the edge of the first control there may be a neighbour, so only a slip counts as the same spot. */
const SLIP_PX = 16;
/** A first tap may keep a slow phone busy for seconds, while its echo waits in the queue. */
const LONGEST_WAIT_MS = 5000;

const CONTROL = "button, a[href], input, select, textarea, label, summary, [role=button]";
/** Where keys write or search, and are no commands. */
export const TEXT_FIELD = "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [readonly])";
/** A button of which every press is meant, such as the next step of a replay. */
const STEPPER = "[data-repeats]";
const REPEATABLE = `${STEPPER}, textarea, select, input:not([type=checkbox])`;
/** It acts as the finger lands, so the click that ends the touch is the same press. */
const INSTANT = "[data-instant]";

interface Press {
  readonly control: Element | undefined;
  /** When it acted. */
  readonly atMs: number;
  /** The control that it was meant for, if that was not available. */
  readonly refusedBy: Element | undefined;
}

interface Tap extends Press {
  readonly x: number;
  readonly y: number;
  /** Where its control was then. */
  readonly box: DOMRect | undefined;
}

export function controlOf({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest(CONTROL)) || undefined;
}

/** As `aria-keyshortcuts` names the key. */
function shortcutOf({ key }: KeyboardEvent): string {
  return key === " " ? "Space" : key.toUpperCase();
}

function pressOf(event: Event): Press {
  const control = controlOf(event);
  const key = event instanceof KeyboardEvent ? CSS.escape(shortcutOf(event)) : "";
  const meant = document.querySelector(`[aria-keyshortcuts="${key}"]`) ?? control;
  return { control, atMs: timeOf(event, LONGEST_WAIT_MS), refusedBy: isUnavailable(meant) ? meant : undefined };
}

function isUnavailable(control: Element | undefined): boolean {
  return control?.getAttribute("aria-disabled") === "true";
}

/** A press that came too early did nothing, so once its control is available the next one is meant. */
function wasTooEarly({ refusedBy }: Press): boolean {
  return refusedBy?.isConnected === true && !isUnavailable(refusedBy);
}

function tapOf(event: PointerEvent): Tap {
  const { target, clientX: x, clientY: y } = event;
  const { control, ...press } = pressOf(event);
  // A dialog's backdrop closes it, so it is a control too.
  const isBackdrop = target instanceof HTMLDialogElement && !contains(target.getBoundingClientRect(), x, y);
  return { control: isBackdrop ? target : control, ...press, x, y, box: control?.getBoundingClientRect() };
}

function contains({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

function isSameSpot(first: Tap, { x, y }: Tap): boolean {
  const reachPx = first.box && !contains(first.box, x, y) ? SLIP_PX : SAME_SPOT_PX;
  return Math.hypot(x - first.x, y - first.y) <= reachPx;
}

/** Either way round, since stamps from two clocks can be out of order. */
function isSoon(first: Press, second: Press): boolean {
  return Math.abs(second.atMs - first.atMs) < ECHO_MS;
}

function wouldEcho(first: Press | Tap, second: Press | Tap): boolean {
  if (!first.control || wasTooEarly(first)) return false;
  if (first.control === second.control) return !first.control.matches(REPEATABLE);
  return "x" in first && "x" in second && isSameSpot(first, second);
}

function stop(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}

function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  window.addEventListener(type, listener, { capture: true });
}

function filterTapsAndClicks(): void {
  /** More than the last one, since several people may be pressing one screen. */
  let recent: Press[] = [];
  /** The tap whose click is still to come. */
  let pending: { readonly tap: Tap; readonly isEcho: boolean } | undefined;
  /** The last finger to lift from each instant control. Where fingers overlap, a browser may click for any, or none. */
  const lifts = new WeakMap<Element, Press>();

  function admit(press: Press): boolean {
    recent = recent.filter((earlier) => isSoon(earlier, press));
    if (recent.some((earlier) => wouldEcho(earlier, press))) return false;
    recent.push(press);
    return true;
  }

  listen("pointerdown", (event) => {
    if (event.button !== 0) return;
    const tap = tapOf(event);
    pending = { tap, isEcho: !admit(tap) };
    if (pending.isEcho) event.stopPropagation();
  });

  listen("pointerup", (event) => {
    const lift = pressOf(event);
    if (lift.control?.matches(INSTANT)) lifts.set(lift.control, lift);
  });

  // The browser itself would move the focus, open a list, or close the dialog that the first tap opened.
  for (const type of ["mousedown", "cancel"] as const) listen(type, (event) => pending?.isEcho && stop(event));

  // A touch that became a scroll has pressed nothing.
  listen("pointercancel", () => {
    recent = recent.filter((press) => press !== pending?.tap);
    pending = undefined;
  });

  listen("keydown", ({ key }) => {
    if (key === "Escape") pending = undefined;
  });

  listen("click", (event) => {
    const click = pressOf(event);
    // One from a key or a screen reader has no detail, or no tap before it.
    if (!pending || event.detail === 0) {
      const lift = click.control && lifts.get(click.control);
      if ((lift && isSoon(lift, click)) || !admit(click)) stop(event);
      return;
    }
    const { tap, isEcho } = pending;
    pending = undefined;
    const isSwapped = tap.control && click.control && !tap.control.contains(click.control);
    // A system may allow a double click longer than we do.
    const isSlowEcho =
      event.detail === 2 && event.pointerType === "mouse" && click.control && !click.control.matches(REPEATABLE);
    if (isEcho || isSlowEcho || isSwapped || tap.control?.matches(INSTANT)) stop(event);
    else recent.push({ ...tap, atMs: click.atMs });
  });
}

/** Enter, Space, or what may be a game's key. The keys that move about or write are left alone. */
function isCommand(event: KeyboardEvent): boolean {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return false;
  const control = controlOf(event);
  if (event.key === "Enter") return !control?.matches("textarea");
  // A browser that fills in a form sends events with no key.
  return event.key?.length === 1 && !control?.matches(TEXT_FIELD);
}

function filterKeys(): void {
  /** By key, since several people may be sharing one keyboard. */
  const last = new Map<string, Press>();
  const struckTwice = new Set<string>();

  listen("keydown", (event) => {
    const { key, repeat } = event;
    // Whoever moves the focus means the next press.
    if (key === "Tab") last.clear();
    if (!isCommand(event)) return;
    const [first, press] = [last.get(key), pressOf(event)];
    const isStep = first?.control === press.control && press.control?.matches(STEPPER);
    if (isStep || !(repeat || (first && isSoon(first, press) && !wasTooEarly(first)))) {
      last.set(key, press);
      struckTwice.delete(key);
      return;
    }
    if (!repeat) struckTwice.add(key);
    // Away from any control, a held Space still scrolls.
    if (press.control) stop(event);
    else event.stopPropagation();
  });

  // Space presses a button as it comes up.
  listen("keyup", (event) => struckTwice.delete(event.key) && stop(event));
}

export function filterPresses(): void {
  filterTapsAndClicks();
  filterKeys();
}
