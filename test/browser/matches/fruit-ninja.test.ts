import { test } from "vitest";
import { CLIENT_DIR, DESKTOP, inBrowser, useBrowser } from "../../support/browser.ts";
import { BY_HAND, DEAL_FOR_FOUR, playFruitNinja } from "../../support/fruit-ninja-page.ts";
import { useServer } from "../../support/server.ts";

inBrowser("a match of Fruit Ninja", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test("on a desktop a cut goes where it is aimed, and a match is played to its end", async () => {
    await playFruitNinja(server, await browser.open(DESKTOP), { screen: "a desktop", ...BY_HAND, ...DEAL_FOR_FOUR });
  }, 120_000);
});
