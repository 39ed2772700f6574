import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, inject } from "vitest";
import { FRUGAL, PHONE, WITHOUT_GPU } from "./chromium.ts";
import { pressUnhurriedly } from "./unhurried.ts";

export { dropSalt, PHONE, signIn, withoutSalt } from "./chromium.ts";
export { CLIENT_DIR } from "./paths.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const PHONE_ON_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

/** A name for loopback that the browser does not trust, as it does not trust an address on a home network. */
export const INSECURE_HOST = "nyumba.test";

/** What a browser logs by itself when a connection fails or a request is refused. */
export const NETWORK_ERRORS = /^WebSocket connection to|^Failed to load resource/;

/** `describe`, skipped where there is no Chromium. */
export const inBrowser = describe.skipIf(!inject("chromium"));

/**
 * One Chromium for a suite. `open(device)` gives a page with a storage of its own. A test fails if any of its pages
 * logs an error that `expectedErrors` does not match. Headless WebGL is slow, so Phaser gets Canvas unless asked.
 */
export function useBrowser({ webGl = false, expectedErrors = undefined } = {}) {
  let browser;
  const errors = [];
  beforeAll(async () => {
    const args = webGl ? ["--enable-unsafe-swiftshader"] : [...WITHOUT_GPU, "--in-process-gpu"];
    args.push("--no-proxy-server", `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`);
    browser = await chromium.launch({ executablePath: inject("chromium"), args: [...args, ...FRUGAL] });
  });
  afterEach(async () => {
    const unexpected = errors.splice(0).filter((error) => !expectedErrors?.test(error));
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(unexpected).toEqual([]);
  });
  afterAll(() => browser?.close());
  return {
    /** A swipe needs a `wholeWindow`: outside the real window, Chromium lets no page cancel a touch. */
    async open({ wholeWindow = false, ...device } = DESKTOP) {
      const context = await browser.newContext(device);
      context.setDefaultTimeout(20_000);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("page", pressUnhurriedly);
      const page = await context.newPage();
      if (!wholeWindow) await shrinkWindow(page);
      return page;
    },
  };
}

const devtools = new WeakMap();

/** For what Playwright has no call for. */
export function devtoolsOf(page) {
  if (!devtools.has(page)) devtools.set(page, page.context().newCDPSession(page));
  return devtools.get(page);
}

async function sizeWindow(page, bounds) {
  const session = await devtoolsOf(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds });
}

/**
 * Without a GPU, filling a window with pixels is much of what a page costs, and nobody looks at them. The viewport is
 * emulated, so in a tiny window the page has the same layout, frames and presses.
 */
export function shrinkWindow(page) {
  return sizeWindow(page, { width: 16, height: 16 });
}

/** Two, since the first one's callback runs before it is painted. */
export function nextFrames(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** A screenshot in base64. It needs the whole window: of a tiny one, about one in a hundred lacks a layer. */
export async function pixelsOf(page, options) {
  await sizeWindow(page, page.viewportSize());
  await nextFrames(page);
  return (await page.screenshot(options)).toString("base64");
}

export function button(page, name) {
  return page.getByRole("button", { name });
}

/** Presses the middle of something on the table, by position, with a finger if the device has one. */
export async function pressOnTable(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch
    ? page.touchscreen.tap(x + width / 2, y + height / 2)
    : page.mouse.click(x + width / 2, y + height / 2));
}

const MOST_TABS = 40;

/** Goes to a control with Tab and Shift+Tab alone. It fails if the focus has been lost, or cannot be seen there. */
export async function tabTo(page, locator) {
  expect(await page.evaluate(() => document.activeElement.localName), "the focus").not.toBe("body");
  const look = (control) => {
    const isBefore = document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
    const way = isBefore ? "Shift+Tab" : "Tab";
    return control === document.activeElement ? { outline: getComputedStyle(control).outlineStyle } : { way };
  };
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const { way, outline } = await locator.evaluate(look);
    if (!way) return expect(outline, `the outline of ${locator}`).toBe("solid");
    await page.keyboard.press(way);
  }
  throw new Error(`The keyboard cannot reach ${locator}`);
}

export async function pressByKeyboard(page, locator) {
  await tabTo(page, locator);
  await page.keyboard.press("Enter");
}

export function focusedName(page) {
  return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
}

/** Run in a page, it goes to another address as a link would, with no new load. */
export function goWithinPage(path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** With SCREENSHOTS set to a folder, saves what the page shows there. */
export async function snap(page, name) {
  if (process.env.SCREENSHOTS) await pixelsOf(page, { path: `${process.env.SCREENSHOTS}/${name}.png` });
}
