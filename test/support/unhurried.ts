// A test presses faster than any hand, so the page would take its next press for the echo of a double tap. These
// wrappers make Playwright wait that out, and only where it could happen. `dblclick`, `down` and `up` never wait.
import { setTimeout as sleep } from "node:timers/promises";
import { ECHO_MS, SAME_SPOT_PX } from "../../client/browser/press-filter.ts";

/** Browsers round their clocks. */
const WAIT_MS = ECHO_MS + 10;

/** A press is a `key`, a point, or neither: a locator's, which may be anywhere. */
function mayEcho(first, second) {
  if (first.key || second.key) return first.key === second.key || (!first.key && second.key === "Enter");
  return !(Math.hypot(first.x - second.x, first.y - second.y) > SAME_SPOT_PX);
}

const histories = new WeakMap();

/** Makes a press on a page once none of its earlier ones can be taken for the first half of it. */
export async function unhurried(page, press, act) {
  const recent = (histories.get(page) ?? []).filter(({ endsAt }) => endsAt > performance.now());
  const blocking = recent.findLast((earlier) => mayEcho(earlier, press));
  if (blocking) await sleep(blocking.endsAt - performance.now());
  const result = await act();
  const movesFocus = /Tab|Arrow|Home|End|Escape/.test(press.key);
  histories.set(page, movesFocus ? recent : [...recent, { ...press, endsAt: performance.now() + WAIT_MS }]);
  return result;
}

const wrapped = new WeakSet();

function wrap(owner, pageOf, methods) {
  if (wrapped.has(owner)) return;
  wrapped.add(owner);
  for (const [name, pressOf] of Object.entries(methods)) {
    const method = owner[name];
    owner[name] = function (...args) {
      return unhurried(pageOf(this), pressOf(...args), () => method.apply(this, args));
    };
  }
}

export function pressUnhurriedly(page) {
  const [key, point, anywhere] = [(key) => ({ key }), (x, y) => ({ x, y }), () => ({})];
  wrap(page.keyboard, () => page, { press: key });
  wrap(page.mouse, () => page, { click: point });
  wrap(page.touchscreen, () => page, { tap: point });
  const ofLocators = { press: key, click: anywhere, tap: anywhere, check: anywhere, uncheck: anywhere };
  wrap(Object.getPrototypeOf(page.locator("html")), (locator) => locator.page(), ofLocators);
}
