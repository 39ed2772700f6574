// What browser tests share with the benchmarks, which run outside Vitest.

/** Even headless, Chromium builds its address bar as a web page for each context, at a second of CPU apiece. */
export const WITHOUT_BROWSER_UI =
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI";

/** For tests, but not for measurements: the network shares the browser's process, and a new page its old frame. */
export const FRUGAL = [
  `${WITHOUT_BROWSER_UI},BackgroundResourceFetch,PaintHolding,RenderDocument`,
  // This replaces Playwright's own list, whose way of taking screenshots must stay.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

export const WITHOUT_GPU = ["--disable-3d-apis", "--disable-gpu"];

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Makes the page's guest before its first visit, so that a link leads straight to a seat. */
export async function signIn(page, guest) {
  const keep = (json) => location.protocol === "http:" && localStorage.setItem("nyumba.guest", json);
  await page.addInitScript(keep, JSON.stringify(guest));
}

/** A page sends a random salt. This drops it on the way, so that a secret from `findSecret` decides the deal. */
export function dropSalt() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    if (new TextDecoder().decode(frame.slice(2, 6)) !== "salt") send.call(this, frame);
  };
}

export async function withoutSalt(page) {
  await page.addInitScript(dropSalt);
}
