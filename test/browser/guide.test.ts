import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  inBrowser,
  PHONE_ON_SIDE,
  pressOnTable,
  SMALL_PHONE,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { slider } from "../support/fruit-ninja-page.ts";
import { endCard } from "../support/numba-page.ts";
import { useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const GAMES = [
  { title: "Numba", wrong: /^Claim NUMBA/, why: "No fruit adds up to exactly 5", real: /^Flip your card, 20/ },
  { title: "Bananya", wrong: "Shout NYA", why: "Not all ten yet", real: /^Draw pile/ },
  { title: "Fruit Ninja", wrong: /^Stop/, why: "Cut and take a card before you stop", real: /^Cut/ },
];

/** The instruction with what glows under it, which together change at every press. */
function readGuide(page) {
  return page.evaluate(() => {
    const status = document.querySelector(".status");
    return {
      says: status.textContent,
      fits: status.scrollHeight <= status.clientHeight,
      isTold: status.role === "status" && status.ariaLive !== "off",
      glowing: [...document.querySelectorAll("button[data-inviting=true]")].map((control) => control.ariaLabel),
      // Odds and Keep make no move, and neither does reading the table out.
      available: [
        ...document.querySelectorAll("button.control[aria-disabled=false]:not(.ninja-odds-button, .numba-read)"),
      ]
        .map((control) => control.ariaLabel)
        .filter((label) => label !== "Keep"),
      isOver: document.querySelector("#winner") !== null,
    };
  });
}

/**
 * Presses only what glows, and skips the time that the coach leaves for reading. At each step all that is available
 * glows, and is accepted. It cuts as shallow as the slider goes, which leaves the least for the next cut.
 */
async function followGuide(page, title) {
  for (let presses = 0, guide = await readGuide(page); !guide.isOver; presses++) {
    if (await slider(page).isVisible()) {
      await slider(page).fill(await slider(page).getAttribute("min"));
      guide = await readGuide(page);
    }
    expect(guide).toMatchObject({ fits: true, isTold: true, available: guide.glowing });
    // Only a card and the button that confirms its discard are offered together.
    expect(guide.glowing.filter((label) => !label.startsWith("Discard this")).length).toBeLessThanOrEqual(1);
    await snap(page, `guide-${title}-${String(presses).padStart(2, "0")}`);
    if (guide.glowing.length > 0) await pressOnTable(page, page.getByLabel(guide.glowing[0], { exact: true }));
    const before = JSON.stringify(guide);
    await expect
      .poll(async () => {
        if (guide.glowing.length === 0) await page.clock.fastForward(1000);
        guide = await readGuide(page);
        return JSON.stringify(guide);
      })
      .not.toBe(before);
  }
}

inBrowser("the first minute", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test.each(GAMES)("a newcomer learns $title by touch, despite a wrong press, and plays for real", async (game) => {
    const page = await browser.open(still(SMALL_PHONE));
    await page.clock.install();
    await page.goto(server.url);
    await page.getByRole("radio", { name: new RegExp(`^${game.title}`) }).tap();
    await page.getByRole("link", { name: `Learn ${game.title} in a minute` }).tap();
    await button(page, game.wrong).waitFor();
    await page.locator(".status:not(:empty)").waitFor();
    const { says } = await readGuide(page);
    await pressOnTable(page, button(page, game.wrong));
    await page.getByRole("status").getByText(game.why).waitFor();
    expect((await readGuide(page)).says).toBe(says);

    await followGuide(page, game.title);
    await endCard(page).getByRole("heading", { name: "You win!" }).waitFor();
    await snap(page, `guide-${game.title}-end`);
    await button(page, "Play for real").tap();
    await page.waitForURL(/\/t\//);
    await button(page, game.real).waitFor();
  });

  test("a phone's first screen, either way up, has a suggested name, the guided match and every way to play", async () => {
    const page = await browser.open(SMALL_PHONE);
    await page.goto(server.url);
    expect(await page.getByLabel("Your name").inputValue()).not.toBe("");
    const ways = ["Play now", "Play with friends", "Play against bots"].map((name) => button(page, name));
    for (const { viewport } of [SMALL_PHONE, PHONE_ON_SIDE]) {
      await page.setViewportSize(viewport);
      await snap(page, `home-${viewport.width}`);
      for (const way of [page.getByRole("link", { name: /^Learn/ }), ...ways]) {
        const { y, height } = await way.boundingBox();
        expect(y + height).toBeLessThanOrEqual(viewport.height);
      }
    }
  });
});
