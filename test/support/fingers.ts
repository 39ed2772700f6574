// Presses as a hand makes them, which Playwright has no calls for. Each event carries its own time, so that a busy
// machine cannot stretch a double tap into two taps.
import { setTimeout as sleep } from "node:timers/promises";
import { unhurried } from "./unhurried.ts";

/** Long enough for the server's answer to open the next control under the finger. */
const GAP_MS = 150;
const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (kind, atMs, event) => devtools.send(`Input.dispatch${kind}Event`, { ...event, timestamp: atMs / 1000 });

  async function tap(point, atMs) {
    await send("Touch", atMs, { type: "touchStart", touchPoints: [point] });
    await send("Touch", atMs, { type: "touchEnd", touchPoints: [] });
  }

  async function click(point, atMs, clickCount) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await send("Mouse", atMs, { type, ...point, button: "left", clickCount });
    }
  }

  const enterDown = (atMs, autoRepeat = false) =>
    send("Key", atMs, { type: "keyDown", ...ENTER, text: "\r", autoRepeat });
  const enterUp = (atMs) => send("Key", atMs, { type: "keyUp", ...ENTER });

  function twice(press, first, second) {
    return unhurried(page, press, async () => {
      const startMs = Date.now();
      await first(startMs);
      await sleep(Math.max(0, startMs + GAP_MS - Date.now()));
      await second(startMs + GAP_MS);
    });
  }

  async function strikeEnter(atMs) {
    await enterDown(atMs);
    await enterUp(atMs);
  }

  async function repeatEnter() {
    for (let repeats = 0; repeats < 3; repeats++) await enterDown(Date.now(), true);
    await enterUp(Date.now());
  }

  return {
    /** A finger never lands twice on the very same spot. */
    doubleTap: (point, second = { x: point.x + 5, y: point.y - 4 }) =>
      twice(
        point,
        (atMs) => tap(point, atMs),
        (atMs) => tap(second, atMs),
      ),
    doubleClick: (point) =>
      twice(
        point,
        (atMs) => click(point, atMs, 1),
        (atMs) => click(point, atMs, 2),
      ),
    doubleEnter: () => twice({ key: "Enter" }, strikeEnter, strikeEnter),
    holdEnter: () => twice({ key: "Enter" }, enterDown, repeatEnter),
    /** Each finger lands `gapMs` after the one before, which is still down, and then all lift. */
    async race(points, gapMs) {
      const startMs = Date.now();
      // A stamp from the future would not be believed.
      await sleep(gapMs * points.length);
      const fingers = points.map((point, id) => ({ ...point, id }));
      const land = ({ id }) =>
        send("Touch", startMs + id * gapMs, { type: "touchStart", touchPoints: fingers.slice(0, id + 1) });
      await Promise.all(fingers.map(land));
      await send("Touch", Date.now(), { type: "touchEnd", touchPoints: [] });
    },
    /** The second finger lands while the first is still down. */
    overlap: (point, second) =>
      twice(
        point,
        (atMs) => send("Touch", atMs, { type: "touchStart", touchPoints: [point] }),
        async (atMs) => {
          await send("Touch", atMs, {
            type: "touchStart",
            touchPoints: [
              { ...point, id: 0 },
              { ...second, id: 1 },
            ],
          });
          await send("Touch", atMs, { type: "touchEnd", touchPoints: [] });
        },
      ),
  };
}

/** Keeps in `window.sent` the type of each message that a press makes the page send to its table. */
export function recordMessages() {
  const ROOM_DATA = 13;
  const UNPROMPTED = ["salt", "painted"];
  const { send } = WebSocket.prototype;
  window.sent = [];
  WebSocket.prototype.send = function (frame) {
    const type = frame[0] === ROOM_DATA && new TextDecoder().decode(frame.slice(2, 2 + (frame[1] & 0x1f)));
    if (type && !UNPROMPTED.includes(type)) window.sent.push(type);
    send.call(this, frame);
  };
}
