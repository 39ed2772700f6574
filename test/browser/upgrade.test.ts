import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { button, CLIENT_DIR, inBrowser, pressOnTable, signIn, useBrowser } from "../support/browser.ts";
import { ownPile } from "../support/numba-page.ts";
import { leaveAll, startTable } from "../support/players.ts";
import { launch, newGuest, scratchFolder } from "../support/server.ts";

const renamed = (source) => source.replaceAll(/(-[\w-]{8})\.js\b/g, "$1-next.js");

/** Mutex a built client into another release, in which every script has a new name. */
function upgrade(clientDir) {
  const [assets, index] = [join(clientDir, "assets"), join(clientDir, "index.html")];
  for (const name of readdirSync(assets).filter((file) => file.endsWith(".js"))) {
    const source = renamed(readFileSync(join(assets, name), "utf8"));
    const quickly = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };
    writeFileSync(join(assets, `${renamed(name)}.br`), brotliCompressSync(source, quickly));
    for (const suffix of ["", ".br", ".gz"]) rmSync(join(assets, name + suffix));
  }
  writeFileSync(index, renamed(readFileSync(index, "utf8")));
}

/** A server with its own copy of the client. */
async function install() {
  const [dataDir, clientDir] = [scratchFolder(), scratchFolder()];
  cpSync(CLIENT_DIR, clientDir, { recursive: true });
  let server = await launch(dataDir, {}, { clientDir });
  onTestFinished(() => server.stop());
  async function restart() {
    await server.stop();
    server = await launch(dataDir, { port: server.port }, { clientDir });
  }
  return { server, clientDir, restart };
}

inBrowser("after an upgrade", () => {
  const browser = useBrowser({ expectedErrors: /^WebSocket connection to|^Failed to load resource/ });

  /** `loads` counts the times that the page was loaded. */
  async function open() {
    const tab = { page: await browser.open(), loads: 0 };
    tab.page.on("request", (request) => request.isNavigationRequest() && tab.loads++);
    return tab;
  }

  async function sitDown(page, server) {
    const guest = await newGuest(server, "Mina");
    const [{ code }] = await startTable(server, "numba", 2, {}, [guest]);
    onTestFinished(leaveAll);
    await signIn(page, guest);
    await page.goto(`${server.url}/t/${code}`, { waitUntil: "commit" });
  }

  async function flip(page) {
    await page.locator(".felt:not(:has(.veil)) .plate[data-you=true]").waitFor();
    await page.getByText("Your turn").first().waitFor();
    await pressOnTable(page, ownPile(page));
    await page
      .getByRole("log")
      .getByText(/^You flipped/)
      .waitFor();
  }

  test("a page at a table reloads into its seat", async () => {
    const { server, clientDir, restart } = await install();
    const tab = await open();
    await sitDown(tab.page, server);
    await ownPile(tab.page).waitFor();
    upgrade(clientDir);
    await Promise.all([tab.page.waitForEvent("framenavigated"), restart()]);
    await flip(tab.page);
    expect(tab.loads).toBe(2);
  });

  test("a page that misses a chunk reloads, and goes on to where it was going", async () => {
    const { server, clientDir } = await install();
    const tab = await open();
    await tab.page.goto(`${server.url}/ranked`);
    upgrade(clientDir);
    await tab.page.getByText("Practise", { exact: true }).click();
    await button(tab.page, "Start the drill").waitFor();
    expect(tab.loads).toBe(2);
  });

  test("a page that gets the old client again does not go on reloading", async () => {
    const { server, clientDir } = await install();
    const tab = await open();
    const body = renamed(readFileSync(join(clientDir, "index.html"), "utf8"));
    let checks = 0;
    await tab.page.route(`${server.url}/`, (route) => route.fulfill({ body }).then(() => checks++));
    await sitDown(tab.page, server);
    await expect.poll(() => checks).toBe(2);
    await flip(tab.page);
    expect(tab.loads).toBe(2);
  });
});
