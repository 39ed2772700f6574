import { expect, test } from "vitest";
import { numba } from "../../shared/games/numba/index.ts";
import { optionsOf } from "../../shared/ladder.ts";
import { audit } from "../support/audit.ts";
import { button, CLIENT_DIR, inBrowser, PHONE, signIn, snap, useBrowser, withoutSalt } from "../support/browser.ts";
import { findSecret } from "../support/deals.ts";
import { endCard, ownPile, playNumba } from "../support/numba-page.ts";
import { newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

/** Whoever takes a hit flips next, so the cat need never have a turn. */
const opensWithFiveHits = ({ state: { piles, number } }) =>
  piles[0].hand.slice(0, 5).every(({ count }) => count === number);

inBrowser("the ladder", () => {
  const browser = useBrowser();

  test("a player climbs a rung, goes on to the next, loses it, and has the star on their profile", async () => {
    const guest = await newGuest(server, "Mina");
    const page = await browser.open(still(PHONE));
    await signIn(page, guest);
    await withoutSalt(page);
    await page.goto(`${server.url}/ladder`);
    await button(page, "Play Biscuit for star 1").waitFor();
    server.secrets.push(findSecret(numba, 2, optionsOf(1), opensWithFiveHits));
    await button(page, "Mochi, star 1").press("Enter");
    await ownPile(page).waitFor();
    await page.locator(".felt:not(:has(.veil)) .plate", { hasText: "Mochi" }).waitFor();
    await playNumba(page);
    await endCard(page).getByText("Mochi’s star 1 is yours!").waitFor();
    await audit(page, "ladder won");

    const wonAt = page.url();
    await button(page, "Next rung Mochi, star 2").click();
    await page.waitForURL((url) => url.href !== wonAt);
    await page.locator(".felt:not(:has(.veil)) .plate", { hasText: "Mochi" }).waitFor();
    await button(page, "Menu").click();
    await button(page, /^Resign/).click();
    await endCard(page).getByText("0 to 0. No star this time.").waitFor();
    await button(page, "An easier one Mochi, star 1").waitFor();
    await button(page, "Try again Mochi, star 2").click({ trial: true });
    await snap(page, "ladder lost");

    await button(page, "Leave the table").click();
    await button(page, "Mochi, star 1 (won)").waitFor();
    await audit(page, "ladder", { contrast: true });
    await page.goto(`${server.url}/p/${guest.id}`);
    await page.getByRole("region", { name: "Cat ladder" }).getByText("1 of 30 stars").scrollIntoViewIfNeeded();
    await snap(page, "ladder profile");
  }, 240_000);

  test("a newcomer starts near the speed of their last drill", async () => {
    const page = await browser.open({ ...still(PHONE), locale: "de" });
    await page.addInitScript(() => localStorage.setItem("nyumba.drills", "[1500, 700]"));
    await page.goto(`${server.url}/ladder`);
    await button(page, "Gegen Mango um Stern 3").waitFor();
    await snap(page, "ladder german");
    expect(await page.locator("[aria-current=true]").getAttribute("aria-label")).toBe("Mango, Stern 3");
  });
});
