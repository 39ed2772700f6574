// Real pages in Chromium, timed by the browser's own account of its frames and input, and not by the page's clock.
import { chromium } from "playwright-core";
import { PHONE, signIn, WITHOUT_BROWSER_UI, WITHOUT_GPU } from "../../support/chromium.ts";
import { PROGRAMS, provideProgram } from "../../support/programs.ts";

export const SLOWED = 6;

/** Runs in the page. With each patch it shows a speck of text, of which the browser says when it was on the screen. */
function watchTimes() {
  const PATCH = 15;
  const times = { patches: [] };
  window.times = times;
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (new Uint8Array(data)[0] !== PATCH) return;
        const speck = Object.assign(document.createElement("i"), { textContent: ".", style: "position:fixed;top:0" });
        speck.setAttribute("elementtiming", times.patches.length);
        times.patches.push({ date: Date.now(), receivedAt: performance.now() });
        document.body.append(speck);
      });
    }
    send(frame) {
      super.send(frame);
      if (times.press) times.press.sentAt ??= performance.now();
    }
  };
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime, element } of list.getEntries()) {
      times.patches[identifier].shownAt = renderTime;
      element.remove();
    }
  }).observe({ type: "element" });
  const notePress = ({ code, timeStamp }) => {
    if (code === "Space") times.press = { at: timeStamp };
  };
  addEventListener("keydown", notePress, { capture: true });
}

/** A phone in a browser of its own, with its processor slowed so many times once it has loaded a table. */
export async function openPage(guest, slowed) {
  const browser = await chromium.launch({
    executablePath: provideProgram(PROGRAMS.chromium),
    args: [...WITHOUT_GPU, WITHOUT_BROWSER_UI, "--no-proxy-server"],
  });
  // With no GPU every pixel is drawn by the slowed processor, which a real phone is spared.
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1 });
  const devtools = await page.context().newCDPSession(page);
  const slow = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await signIn(page, guest);
  // tsx names each function through this helper, which a page lacks.
  await page.addInitScript("window.__name = (named) => named");
  await page.addInitScript(watchTimes);
  return {
    page,
    presses: [],
    close: () => browser.close(),
    async visit(url) {
      await slow(1);
      await page.goto(url);
      await page.waitForLoadState("networkidle");
      await slow(slowed);
    },
    /** Of the last press, on the first patch since `date`: from patch to screen, from there to the press, and on to the socket. */
    async lastPress(date) {
      const read = (since) => {
        const patch = times.patches.find((one) => one.date >= since);
        return patch?.shownAt && times.press?.sentAt && { ...patch, ...times.press };
      };
      const { receivedAt, shownAt, at, sentAt } = await (await page.waitForFunction(read, date)).jsonValue();
      return { drawMs: shownAt - receivedAt, reactionMs: at - shownAt, sendMs: sentAt - at };
    },
  };
}
