import { test } from "vitest";
import { DEAL_FOR_TWO, winBananya } from "../../support/bananya-page.ts";
import { CLIENT_DIR, DESKTOP, inBrowser, pressOnTable, useBrowser } from "../../support/browser.ts";
import { useServer } from "../../support/server.ts";
import { sitDown } from "../../support/staging.ts";

inBrowser("a match of Bananya", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test("a player on a desktop collects all ten types, shouts and wins", async () => {
    const { bots, secret, picks } = DEAL_FOR_TWO;
    const page = await browser.open(DESKTOP);
    await sitDown(server, page, "bananya", { bots, secret });
    await winBananya(page, { name: "desktop", picks, press: pressOnTable });
  }, 120_000);
});
