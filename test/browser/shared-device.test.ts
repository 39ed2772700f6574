import { expect, test, vi } from "vitest";
import { allBut, given } from "../shared/games/bananya/given.ts";
import {
  button,
  CLIENT_DIR,
  inBrowser,
  nextFrames,
  PHONE,
  pressOnTable,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { fingersOn, middleOf } from "../support/fingers.ts";
import { creamShare, topCard } from "../support/numba-page.ts";
import { api, useServer } from "../support/server.ts";
import { addPlayer, buzzerOf, pileOf, showHand, sitTogether } from "../support/shared-device.ts";
import { stage } from "../support/staging.ts";
import { still } from "./drawing.ts";

const TABLET = still({ ...PHONE, deviceScaleFactor: 1, viewport: { width: 768, height: 1024 } });

const log = (page) => page.getByRole("log");
const status = (page) => page.locator(".status");

/** Keeps in `window.whileCovered` the whole page, words and labels and pictures, after each change with no hand shown. */
function recordWhileCovered() {
  window.whileCovered = [];
  const record = () => document.querySelector(".bananya-hide") || whileCovered.push(document.body.outerHTML);
  new MutationObserver(() => document.querySelector(".bananya") && record()).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

inBrowser("several players on one device", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser({ expectedErrors: /status of 40[01]/ });

  test("in Numba two touches 30 ms apart are ranked in their order, also after a reload, and one press speaks for both", async () => {
    const page = await browser.open(TABLET);
    const fingers = await fingersOn(page);
    // Each one's first card is a hit by itself.
    const secret = numbaSecret(2, [true], {}, ({ state }) => state.piles[1].hand[0].count === 5);
    const code = await sitTogether(server, page, "numba", 2, { number: 5, secret });
    // A busy machine may hold a claim up for longer than loopback is allowed, and the server would then go by its arrival.
    const { audience, people } = server.colyseus.getRoomById(code).table.view;
    const linkOf = audience.linkOf.bind(audience);
    vi.spyOn(audience, "linkOf").mockImplementation((sessionId) => ({ ...linkOf(sessionId), allowanceMs: 5000 }));

    async function race(flipper, first, second) {
      const card = await topCard(page, flipper).boundingBox();
      await expect.poll(() => creamShare(page, card)).toBeGreaterThan(0.1);
      const points = [await middleOf(buzzerOf(page, first)), await middleOf(buzzerOf(page, second))];
      await nextFrames(page);
      await fingers.race(points, 30);
      const finish = log(page).getByText(new RegExp(`^Photo finish: ${first} \\d+ ms, ${second} \\d+ ms`));
      const [firstMs, secondMs] = (await finish.textContent()).match(/\d+/g).map(Number);
      expect(secondMs).toBeGreaterThan(firstMs);
      await log(page).getByText(`${first} takes 1 card.`).waitFor();
    }

    await pressOnTable(page, pileOf(page, "Theo"));
    await page.getByText("It is Mina’s turn.").waitFor();
    await pressOnTable(page, pileOf(page, "Mina"));
    await race("Mina", "Theo", "Mina");

    await page.reload();
    await pileOf(page, "Theo").and(page.locator("[data-inviting=true]")).waitFor();
    await page.locator("canvas").waitFor();
    await pressOnTable(page, pileOf(page, "Theo"));
    await race("Theo", "Mina", "Theo");

    await page.keyboard.press("d");
    await topCard(page, "Mina").waitFor();
    await page.keyboard.press("k");
    await topCard(page, "Theo").waitFor();
    expect(await page.locator(".table").ariaSnapshot()).not.toMatch(/\byour?\b/i);

    await button(page, "Menu").click();
    await button(page, "Theo: Resign").click();
    await page.getByRole("heading", { name: "Mina wins!" }).waitFor();
    await button(page, "Rematch").click();
    await buzzerOf(page, "Theo").waitFor();
    await button(page, "Menu").click();
    await button(page, "Leave the table").click();
    await expect.poll(() => people.all.filter(({ hasLeft }) => !hasLeft)).toEqual([]);
  });

  test("no Bananya hand is in the page or read out while it is covered", async () => {
    const page = await browser.open(TABLET);
    await page.addInitScript(recordWhileCovered);
    const code = await sitTogether(server, page, "bananya", 2);
    const hands = [
      ["mouse", "pirate", "pirate"],
      ["mackerel", "mackerel"],
    ];
    stage(server, code, given({ hands, pile: ["bunch", "bunch", "bunch"] }));
    // The faces of the players are cats too, but theirs are other pictures than the cards'.
    const ANY_HAND = /Pirate|Mackerel|Bunch|\d held|of 10 types|bananya-(stack|tracker|preview)/;
    const handArea = await page.locator(".bananya-cover > div").boundingBox();
    async function expectCovered(title) {
      await page.getByText(title).waitFor();
      expect(await page.locator("body").ariaSnapshot()).not.toMatch(ANY_HAND);
      await expect.poll(() => creamShare(page, handArea)).toBeLessThan(0.04);
    }
    await page.getByText("3 cards").waitFor();
    await expectCovered("Pass the device to Mina");

    // Out of turn, Theo sees his own hand alone. The card that he presses is named in a hint.
    await showHand(page, "Theo").click();
    await pressOnTable(page, button(page, /^Mackerel, 2 held/));
    await page.getByText("It is Mina’s turn. Mackerel:").waitFor();
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/Pirate, \d held/);
    await expect.poll(() => creamShare(page, handArea)).toBeGreaterThan(0.04);
    await button(page, "Hide Theo’s hand").click();
    await expectCovered("Pass the device to Mina");

    // What Mina draws is hers to know, and so are the cards that her Mouse passes on.
    await showHand(page, "Mina").click();
    await button(page, /^Draw pile/).click();
    await button(page, /^Discard Bunch, 1 held/).waitFor();
    expect(await status(page).textContent()).toBe("Mina: Discard a card");
    await button(page, /^Discard Mouse/).click();
    await button(page, "Discard this Mouse").click();
    await expectCovered("Pass the device to Theo");
    expect(await log(page).locator("p").allTextContents()).toEqual([
      "Mina draws a card.",
      "Mina discards Mouse.",
      "Mouse! Everyone passes a card to the right.",
    ]);
    expect(await button(page, /^Show .* New cards$/).count()).toBe(2);

    await showHand(page, "Theo").click();
    await button(page, "Shout NYA").waitFor();
    const beforeReload = await page.evaluate(() => whileCovered);
    await page.reload();
    await page.locator("canvas").waitFor();
    await expectCovered("Pass the device to Theo");

    // A hand that is completed out of turn can be looked at, and shouted.
    stage(server, code, { hands: [allBut(), ["mackerel"]] });
    await page.getByText("10 cards").waitFor();
    await showHand(page, "Mina").click();
    await expect.poll(() => creamShare(page, handArea)).toBeGreaterThan(0.04);
    await pressOnTable(page, button(page, "Shout NYA"));
    await page.getByRole("heading", { name: "Mina wins!" }).waitFor();

    const pages = [...beforeReload, ...(await page.evaluate(() => whileCovered))];
    expect(pages.length).toBeGreaterThan(5);
    expect(pages.flatMap((html) => html.match(ANY_HAND) ?? [])).toEqual([]);
  });

  test("the last Bananya hand on a device stays covered when the player who is looking at theirs is removed", async () => {
    const page = await browser.open(TABLET);
    const code = await sitTogether(server, page, "bananya", 2);
    stage(server, code, given({ hands: [["pirate", "pirate"], ["mackerel"]] }));
    await showHand(page, "Theo").click();
    await button(page, /^Mackerel, 1 held/).waitFor();
    server.colyseus.getRoomById(code).table.change(({ removals, people }) => removals.remove(people.all[1]));
    await page.getByText("Pass the device to Mina").waitFor();
    await showHand(page, "Theo").waitFor({ state: "detached" });
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/\d held/);
    expect(await showHand(page, "Mina").textContent()).toContain("Mina");
    await snap(page, "shared-last-hand");
    await showHand(page, "Mina").click();
    await button(page, /^Pirate, 2 held/).waitFor();
  });

  test("one press on the home page leads to adding players, who take turns by name, are remembered and can be deleted", async () => {
    const page = await browser.open(TABLET);
    await page.goto(server.url);
    await page.getByRole("textbox", { name: "Your name" }).fill("Mina");
    await page.getByRole("radio", { name: /^Fruit Ninja/ }).check();
    await button(page, /^Play on one device/).click();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("x".repeat(21));
    await button(page, /^Add$/).click();
    await page.getByRole("dialog").getByRole("alert").getByText("20 characters").waitFor();
    await addPlayer(page, "Theo");
    await button(page, "Take Theo off this table").click();
    await page.getByText("Theo leaves the table.").waitFor();

    // The server has forgotten him since, as it does after a long time away.
    const stored = () => page.evaluate(() => JSON.parse(localStorage.getItem("nyumba.companions")));
    await api(server, "DELETE", "/api/me", (await stored())[0]);
    await button(page, "Add a player on this device").click();
    await button(page, "Add Theo").click();
    await button(page, "Take Theo off this table").waitFor();
    await addPlayer(page, "Amma");
    await button(page, "Rename Amma").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("Ama");
    await button(page, "Save").click();
    await button(page, "Take Ama off this table").waitFor();

    // With the host on the bench, the device still has the host's controls.
    await page.locator(".seat-list li", { hasText: "Mina" }).getByRole("button").click();
    await page.locator(".benched").waitFor();
    await button(page, "Start the match").click();
    const code = new URL(page.url()).pathname.split("/").at(-1);
    await page.locator(".ninja-turn").waitFor();
    for (const [turn, name] of ["Theo", "Ama"].entries()) {
      stage(server, code, { turn });
      await page.locator(".ninja-turn").getByText(`${name}’s turn`).waitFor();
      expect(await status(page).textContent()).toBe(`${name}: Swipe to cut the deck`);
    }
    await button(page, /^Cut \d/).click();
    await log(page).getByText(/^Ama /).first().waitFor();

    await page.goto(server.url);
    const [theo] = await stored();
    await button(page, "Settings").click();
    await button(page, "Delete Theo").click();
    await button(page, "Yes, delete Theo").click();
    await expect.poll(stored).toMatchObject([{ name: "Ama" }]);
    expect((await api(server, "GET", "/api/me", theo)).status).toBe(401);
  });
});
