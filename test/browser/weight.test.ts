import { expect, test } from "vitest";
import { button, CLIENT_DIR, inBrowser, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const PHASER = /\/phaser/;

const resourcesOf = (page) =>
  page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.toJSON()),
  );

inBrowser("weight", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test("the home page works, as far as a waiting room, while Phaser has not come", async () => {
    const page = await browser.open();
    await page.route(PHASER, () => {});
    await page.goto(server.url);
    await button(page, /^Play with friends/).click();
    await page.getByText("Invite friends").waitFor();
    expect(page.url()).toMatch(/\/t\/\w{6}$/);
  });

  test("the heaviest first game takes at most 800 KB, all from this server, with Phaser fetched once and early", async () => {
    const page = await browser.open();
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    const prefetched = page.waitForEvent("requestfinished", (request) => PHASER.test(request.url()));
    await page.goto(server.url);
    await prefetched;
    await page.getByRole("radio", { name: /^Bananya/ }).check();
    await button(page, /^Play against bots/).click();
    await page.getByLabel(/^Draw pile/).waitFor();

    const resources = await resourcesOf(page);
    expect([...origins]).toEqual([server.url]);
    expect(resources.filter(({ name, transferSize }) => PHASER.test(name) && transferSize > 0)).toHaveLength(1);
    expect(resources.reduce((total, { transferSize }) => total + transferSize, 0)).toBeLessThan(800_000);
  });
});
