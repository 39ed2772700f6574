import { expect, test } from "vitest";
import { createRandom } from "../../shared/random.ts";
import { audit } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  inBrowser,
  nextFrames,
  PHONE,
  pressOnTable,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
  withoutSalt,
} from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { endCard, numberCard, ownPile, playNumba, topCard } from "../support/numba-page.ts";
import { useServer } from "../support/server.ts";
import { layTable, sitDown } from "../support/staging.ts";
import { coarse } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });
const TABLET = { width: 820, height: 1180 };

const news = (page, words) => page.locator(".news", { hasText: words }).waitFor();
const label = (page, name) => page.getByRole("img", { name }).first().waitFor();

inBrowser("a race with handicaps", () => {
  const browser = useBrowser();

  test("is set up by the host, shows points and delays, explains its verdicts, and replays", async () => {
    const page = await browser.open(coarse(PHONE));
    const table = { name: "Theo", rivals: ["Mina"], number: 5, secret: numbaSecret(2, [false]) };
    const {
      guest,
      code,
      rivals: [mina],
    } = await layTable(server, "numba", table);
    await signIn(page, guest);
    await withoutSalt(page);
    await page.goto(`${server.url}/t/${code}`);
    await page.getByText("More options").click();
    await page.getByLabel("Way to win").selectOption({ label: "Race to 3" });
    await page.getByText("Handicaps", { exact: true }).click();
    await page.getByRole("group", { name: "Handicaps" }).getByLabel("Theo").selectOption({ label: "+800 ms" });
    await label(page, "Delay of 800 ms");
    await mina.until(({ seats, options }) => seats[0].delayMs === 800 && JSON.parse(options).hitsToWin === 3);
    await page.getByRole("listitem").first().scrollIntoViewIfNeeded();
    await snap(page, "race-waiting");
    await button(page, "Start the match").click();
    await news(page, "The first to 3 points wins.");

    await pressOnTable(page, ownPile(page));
    await topCard(page, "you").waitFor();
    await nextFrames(page);
    // Whatever the machine's speed, this sees the bubble come, and what the table showed just then.
    const atShout = page.locator(".felt").evaluate(
      (felt) =>
        new Promise((resolve) => {
          const look = () => felt.querySelector(".bubble-shout") && resolve(felt.querySelector(".log").textContent);
          new MutationObserver(look).observe(felt, { childList: true, subtree: true });
        }),
    );
    await nextFrames(page);
    await pressOnTable(page, numberCard(page));
    expect(await atShout).not.toContain("No hit");
    await label(page, "-1 of 3 points");
    await page.getByRole("log").getByText("No hit! You lose a point, and have -1.").waitFor();

    await button(page, "Menu").click();
    await page.getByText("Handicaps", { exact: true }).click();
    await page.getByRole("group", { name: "Handicaps" }).getByLabel("Mina").selectOption({ label: "+200 ms" });
    await page.getByRole("group", { name: "Handicaps" }).getByLabel("Theo").selectOption({ label: "No delay" });
    await snap(page, "race-menu");
    await page.keyboard.press("Escape");
    await page.getByRole("log").getByText("delay is now 200 ms.").waitFor();
    await button(page, /^(Rules|How to play)/).click();
    const rules = await page.getByRole("dialog").textContent();
    expect(rules).toMatch(/The first to 3 points wins.*A delay beside a name/);
    expect(rules).not.toMatch(/last chance|you are out/);
    await page.keyboard.press("Escape");

    mina.autoplay(createRandom("race", "mina"));
    await playNumba(page, { claims: 0, waitsOnHits: true });
    await expect.poll(() => endCard(page).textContent()).toMatch(/Hits won0.*False claims1/);
    await snap(page, "race-end");

    // The page would rightly miss its salt, which this test keeps out of the deal.
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${server.url}/m/${mina.state.matchId}`);
    expect(await button(page, /verified$/i).textContent()).not.toMatch(/not/i);
    await page.getByRole("slider").press("End");
    await news(page, /scores, and has 3\. In \d+ ms \+ 200/);
    await label(page, "3 of 3 points");
    await snap(page, "race-replay");
  }, 120_000);

  test("fits five plates on every screen, and is skipped to its result once only bots are left", async () => {
    const page = await browser.open();
    const { code } = await sitDown(server, page, "numba", { bots: 4, hitsToWin: 10, pace: "gentle" });
    const { table } = server.colyseus.getRoomById(code);
    table.change(({ seats }) => {
      for (const [seat, { handicap }] of seats.all.entries()) handicap.delayMs = 3000 - seat * 600;
    });
    await label(page, "Delay of 3000 ms");
    await audit(page, "race-five", { sizes: [TABLET, { width: 640, height: 360 }, SMALL_PHONE.viewport] });
    await button(page, "Menu").click();
    await button(page, /^Resign/).click();
    await button(page, "Skip to the result").waitFor();
    await audit(page, "race-skip", { sizes: [SMALL_PHONE.viewport] });
    await button(page, "Skip to the result").press("Enter");
    await endCard(page).waitFor();
    await label(page, "10 of 10 points");
  }, 120_000);
});
