// Debian's Firefox and WebKit, which Playwright cannot drive. Each gives one page, with `goto(url)`,
// `evaluate(function, argument)`, `click(x, y)` and `close()`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { inject } from "vitest";
import { freePort, listening } from "./daemons.ts";
import { startProgram } from "./process.ts";

/** Small, since every pixel is drawn without a GPU. */
const WINDOW = { width: 480, height: 720 };

export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: inject("firefox"),
    defaultViewport: WINDOW,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "network.proxy.type": 0 },
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, argument) => page.evaluate(run, argument),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

export async function openWebKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "nyumba-webkit-"))];
  const args = [
    "--auto-servernum",
    `--auth-file=${join(home, "xauthority")}`,
    inject("webkit"),
    `--port=${port}`,
    "--host=127.0.0.1",
  ];
  // In a process group of its own, so that the display and the browser end with the driver.
  const driver = startProgram(inject("xvfb"), args, {
    detached: true,
    env: { HOME: home, LANG: "en_US.UTF-8", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  });
  async function close() {
    process.kill(-driver.child.pid, "SIGTERM");
    await driver.exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  await listening(driver, port);

  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await post("", { capabilities: {} }).catch((error) =>
    close().then(() => Promise.reject(error)),
  );
  const command = (path, body) => post(`/${sessionId}/${path}`, body);
  await command("window/rect", WINDOW);
  return {
    goto: (url) => command("url", { url }),
    evaluate: (run, argument) => command("execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close,
  };
}
