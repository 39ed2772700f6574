// The canvas under real conditions: hidden, turned, idle and long in use.
import { expect, test } from "vitest";
import { range } from "../../shared/lists.ts";
import { resize } from "../support/audit.ts";
import { button, CLIENT_DIR, DESKTOP, inBrowser, PHONE, pressOnTable, useBrowser } from "../support/browser.ts";
import { creamShare, numbaTableWith, numberCard, ownPile, topCard } from "../support/numba-page.ts";
import { useServer } from "../support/server.ts";
import { stage } from "../support/staging.ts";

const FLIP = { type: "flip" };
const APPLE = { fruit: "apple", count: 1 };

/**
 * Counts the frames that the table draws, and lets a test hold back those that it asks for, as a hidden tab does.
 * `nextFrame` is the browser's own.
 */
function watchFrames() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  const ask = requestAnimationFrame.bind(window);
  const held = [];
  const probe = { drawn: 0, asked: 0, isHeld: false, nextFrame: () => new Promise(ask) };
  probe.release = () => {
    probe.isHeld = false;
    for (const run of held.splice(0)) ask(run);
  };
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.isConnected) probe.drawn++;
    clearRect.apply(this, area);
  };
  window.requestAnimationFrame = (run) => {
    probe.asked++;
    return ask((time) => (probe.isHeld ? held.push(run) : run(time)));
  };
  window.probe = probe;
}

/** How many frames the table draws or asks for, while the browser shows this many. */
function framesWithin(page, count) {
  return page.evaluate(async (frames) => {
    const before = probe.drawn + probe.asked;
    for (let frame = 0; frame < frames; frame++) await probe.nextFrame();
    return probe.drawn + probe.asked - before;
  }, count);
}

const atRest = (page) => expect.poll(() => framesWithin(page, 5)).toBe(0);
const framesDrawn = (page) => page.evaluate(() => probe.drawn);
const faceShare = async (page, whose) => creamShare(page, await topCard(page, whose).boundingBox());

function setHidden(page, isHidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) probe.isHeld = true;
    else probe.release();
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** Fills `times` without asking the page's own clock: the paint is seen in the pixels of `pile`, the press in its event. */
function timeNextClaim(pile) {
  const canvas = document.querySelector("canvas");
  const { left, top } = canvas.getBoundingClientRect();
  const middleRow = () =>
    canvas.getContext("2d").getImageData(pile.x - left, pile.y - top + pile.height / 2, pile.width, 1);
  const showsFace = () => new Uint32Array(middleRow().data.buffer).includes(0xfff0fbff);
  const times = {};
  window.times = times;

  const ask = window.requestAnimationFrame;
  window.requestAnimationFrame = (run) => {
    return ask((time) => {
      run(time);
      if (!times.drawnAt && showsFace()) times.drawnAt = performance.now();
    });
  };
  addEventListener("keydown", ({ timeStamp }) => Object.assign(times, { pressedAt: timeStamp }), { capture: true });
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    if (new TextDecoder().decode(frame.slice(2, 9)) === "painted") times.shownAt = performance.now();
    if (times.pressedAt) times.sentAt ??= performance.now();
    send.call(this, frame);
  };
}

inBrowser("the table's canvas", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  async function tableAtRest(device, hits) {
    const page = await browser.open(device);
    await page.addInitScript(watchFrames);
    const [mina] = await numbaTableWith(server, page, ["Mina"], hits);
    await expect.poll(() => framesDrawn(page)).toBeGreaterThan(1);
    await atRest(page);
    return { page, mina };
  }

  test("draws no frames while idle, and its glow comes to rest", async () => {
    const { page } = await tableAtRest(DESKTOP, [false]);
    expect(await framesWithin(page, 60)).toBe(0);
    const ends = await page.evaluate(() =>
      document.getAnimations().map((one) => one.effect.getComputedTiming().endTime),
    );
    expect(ends).toEqual([expect.toSatisfy((endMs) => endMs <= 5000)]);
    const before = await framesDrawn(page);
    await page.keyboard.press("f");
    await expect.poll(() => framesDrawn(page)).toBeGreaterThan(before);
    await atRest(page);
  });

  test("draws a flip ahead of its words, from baked parts, and on whole pixels", async () => {
    const { page } = await tableAtRest({ ...PHONE, reducedMotion: "reduce" }, [false]);
    await page.evaluate(() => {
      const context = CanvasRenderingContext2D.prototype;
      const { drawImage, fill, getImageData } = context;
      const wordsNow = () => document.querySelector("[aria-label^='Top card of you']").ariaLabel;
      const seen = { costly: 0, offPixels: [], wordsBefore: wordsNow() };
      window.seen = seen;
      for (const [name, method] of Object.entries({ fill, getImageData })) {
        context[name] = function (...args) {
          seen.costly++;
          return method.apply(this, args);
        };
      }
      context.drawImage = function (...args) {
        if (this.canvas.isConnected) {
          const { x, y } = this.getTransform().transformPoint({ x: args[5], y: args[6] });
          seen.offPixels.push(Math.hypot(x - Math.round(x), y - Math.round(y)));
          seen.wordsAtDraw = wordsNow();
        }
        drawImage.apply(this, args);
      };
      // On a busy machine, the page would give up waiting for its frame.
      const { setTimeout } = window;
      window.setTimeout = (task, delayMs) => setTimeout(task, delayMs === 250 ? 60_000 : delayMs);
    });
    await page.keyboard.press("f");
    await topCard(page, "you").waitFor();
    const { costly, offPixels, wordsBefore, wordsAtDraw } = await page.evaluate(() => seen);
    expect({ costly, wordsAtDraw }).toEqual({ costly: 0, wordsAtDraw: wordsBefore });
    expect(Math.max(...offPixels)).toBeLessThan(0.01);
  });

  test("stops moving flips after three in a row that took over 50 ms to show, and not before", async () => {
    const { page, mina } = await tableAtRest(DESKTOP, Array(8).fill(false));
    await page.evaluate(() => {
      // The page's clocks move only with the frames that the table draws. Motion goes by the date.
      const { clearRect } = CanvasRenderingContext2D.prototype;
      Object.assign(probe, { time: performance.now(), date: Date.now(), nextFrameMs: 0 });
      performance.now = () => probe.time;
      Date.now = () => probe.date;
      CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        Object.assign(probe, { time: probe.time + probe.nextFrameMs, date: probe.date + 100, nextFrameMs: 0 });
        clearRect.apply(this, area);
      };
    });
    const moved = [];
    for (const [flip, frameMs] of [51, 51, 49, 51, 51, 51, 1].entries()) {
      const arm = (nextFrameMs) => Object.assign(probe, { nextFrameMs, time: probe.time + 60_000 }).drawn;
      const before = await page.evaluate(arm, frameMs);
      await mina.until(({ turn }) => turn === flip % 2);
      if (flip % 2) mina.move(FLIP);
      else await page.keyboard.press("f");
      await expect.poll(() => framesDrawn(page)).toBeGreaterThan(before);
      await atRest(page);
      moved.push((await framesDrawn(page)) > before + 1);
    }
    expect(moved).toEqual([...Array(6).fill(true), false]);
    mina.move(FLIP);
    await page.locator("[data-inviting=true]").waitFor();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test("with reduced motion, shows a flip in one step, and nothing flashes", async () => {
    const { page } = await tableAtRest({ ...DESKTOP, reducedMotion: "reduce" }, [false]);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    const before = await framesDrawn(page);
    await page.keyboard.press("f");
    await expect.poll(() => faceShare(page, "you")).toBeGreaterThan(0.3);
    await atRest(page);
    expect((await framesDrawn(page)) - before).toBe(1);
  });

  test("shows the present table when a hidden tab returns, with no backlog", async () => {
    const { page, mina } = await tableAtRest(DESKTOP, [true]);
    await setHidden(page, true);
    await page.keyboard.press("f");
    const ownCard = await topCard(page, "you").boundingBox();
    await mina.until(({ turn }) => turn === mina.seat);
    mina.claim();
    await mina.until(() => mina.claims.length === 1);
    mina.move(FLIP);
    await topCard(page, "Mina").waitFor();

    const before = await framesDrawn(page);
    await setHidden(page, false);
    await expect.poll(() => faceShare(page, "Mina")).toBeGreaterThan(0.3);
    await atRest(page);
    expect(await creamShare(page, ownCard)).toBe(0);
    expect((await framesDrawn(page)) - before).toBeLessThanOrEqual(2);
  });

  test("is laid out anew when turned in mid-animation, and presses land where things are", async () => {
    const { page, mina } = await tableAtRest(PHONE, [true]);
    // Held frames leave the flip in the air, however slow this machine is.
    await page.evaluate(() => Object.assign(probe, { isHeld: true }).isHeld);
    await pressOnTable(page, ownPile(page));
    const upright = await topCard(page, "you").boundingBox();
    await page.setViewportSize({ width: 844, height: 390 });
    await page.locator("[data-shape=low]").waitFor();
    await page.evaluate(() => probe.release());
    await atRest(page);
    expect(await topCard(page, "you").boundingBox()).not.toEqual(upright);
    expect(await faceShare(page, "you")).toBeGreaterThan(0.3);
    await pressOnTable(page, numberCard(page));
    await mina.until(() => mina.claims.length > 0);
    expect(mina.claims).toMatchObject([{ seat: 0, outcome: "won" }]);
  });

  test("stays crisp when the pixel ratio changes, and clear of notches", async () => {
    const size = { width: 844, height: 390 };
    const { page } = await tableAtRest({ viewport: size }, [false]);
    const devtools = await page.context().newCDPSession(page);
    const sharpness = () => page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(await sharpness()).toBe(1);
    await devtools.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 2.5, mobile: false });
    // Unlike a real screen, an emulated one does not by itself make Chromium look at its media queries again.
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(sharpness).toBe(2.5);

    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await resize(page, size);
    const { x, y, width, height } = await page.getByRole("main").boundingBox();
    expect([x, size.width - x - width, size.height - y - height]).toEqual([47, 47, 21]);
  });

  test("is not zoomed by a double tap, selected by a double click, or pulled to refresh", async () => {
    const { page } = await tableAtRest(PHONE, [false]);
    const style = (selector, property) =>
      page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], property);
    expect([await style(".table", "touchAction"), await style("html", "overscrollBehaviorY")]).toEqual([
      "manipulation",
      "none",
    ]);
    await page.locator(".status").dblclick();
    expect(await page.evaluate(() => getSelection().toString())).toBe("");
  });

  test("keeps its textures and listeners where they were through twenty rematches", async () => {
    const { page, mina } = await tableAtRest({ ...DESKTOP, reducedMotion: "reduce" }, [false]);
    const devtools = await page.context().newCDPSession(page);

    /** Each texture is a canvas. Asking for them collects the garbage first. */
    async function holdings() {
      await atRest(page);
      const objectGroup = "census";
      const { result } = await devtools.send("Runtime.evaluate", {
        expression: "HTMLCanvasElement.prototype",
        objectGroup,
      });
      const { objects } = await devtools.send("Runtime.queryObjects", {
        prototypeObjectId: result.objectId,
        objectGroup,
      });
      await devtools.send("Runtime.releaseObjectGroup", { objectGroup });
      await devtools.send("HeapProfiler.collectGarbage");
      const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      return { canvases: Number(/\d+/.exec(objects.description)), listeners: jsEventListeners };
    }

    /** Each match shows a card of its own, so that a texture which outlived its match would be counted. */
    async function playAndRematch(round) {
      const { matchId } = mina.state;
      const top = { fruit: round % 2 ? "orange" : "banana", count: 1 + (round % 5) };
      stage(server, mina.code, { piles: range(2).map(() => ({ hand: [APPLE], table: [top], out: false })) });
      await topCard(page, "Mina").waitFor();
      mina.send("resign");
      await button(page, "Rematch").press("Enter");
      mina.send("rematch");
      await mina.until((state) => state.matchId !== matchId && state.phase === "playing");
      await ownPile(page).waitFor();
    }

    await playAndRematch(0);
    await playAndRematch(0);
    const before = await holdings();
    expect(Math.min(before.canvases, before.listeners)).toBeGreaterThan(5);
    for (const round of range(20)) await playAndRematch(round);
    // The first count may still have included some of the match before.
    await expect
      .poll(holdings)
      .toSatisfy(({ canvases, listeners }) => canvases <= before.canvases && listeners <= before.listeners);
  }, 120_000);

  test("says when it has painted a hit, and times a claim from then to the press, to within 35 ms", async () => {
    const { page, mina } = await tableAtRest(DESKTOP, [false, true]);
    const heard = [];
    server.colyseus
      .getRoomById(mina.code)
      .onMessage("*", (_, type, message) => type !== "move" && heard.push({ type, ...message }));
    await page.keyboard.press("f");
    await mina.until(({ turn }) => turn === mina.seat);
    await atRest(page);

    await page.evaluate(timeNextClaim, await page.getByRole("img", { name: /^Top card of Mina/ }).boundingBox());
    mina.move(FLIP);
    await expect.poll(() => page.evaluate(() => performance.now() - times.shownAt)).toBeGreaterThan(300);
    await page.keyboard.press("Space");
    await expect.poll(() => heard.map(({ type }) => type)).toEqual(["painted", "claim"]);
    const [painted, { reactionMs }] = heard;
    expect(painted.version).toBe(3);

    const { drawnAt, shownAt, pressedAt, sentAt } = await page.evaluate(() => times);
    expect(shownAt).toBeGreaterThanOrEqual(drawnAt);
    // A press that waits over 40 ms to be sent, as it may on a busy machine, reports the rest as reaction.
    expect(reactionMs).toBeGreaterThanOrEqual(pressedAt - shownAt - 35);
    expect(reactionMs).toBeLessThanOrEqual(Math.max(pressedAt, sentAt - 40) - drawnAt + 35);
  });
});
