import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  INSECURE_HOST,
  inBrowser,
  nextFrames,
  PHONE,
  pressOnTable,
  snap,
  useBrowser,
  withoutSalt,
} from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { creamShare, endCard, numbaTableWith, numberCard, ownPile, playNumba, topCard } from "../support/numba-page.ts";
import { useServer } from "../support/server.ts";
import { stage } from "../support/staging.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });
const FLIP = { type: "flip" };

const news = (page, words) => page.locator(".news", { hasText: words }).waitFor();

inBrowser("Numba", () => {
  const browser = useBrowser();

  test("two windows on plain http share a link, finish a match, verify its replay, and start a rematch", async () => {
    const [host, friend] = [await browser.open(DESKTOP), await browser.open(still(PHONE))];
    server.secrets.push(numbaSecret(2, [false, false, true, false, false], { cardsEach: 5 }));
    await Promise.all([withoutSalt(host), withoutSalt(friend)]);
    await host.goto(`http://${INSECURE_HOST}:${server.port}`);
    expect(await host.evaluate(() => [isSecureContext, "clipboard" in navigator, "subtle" in crypto])).not.toContain(
      true,
    );
    await host.getByLabel("Your name").fill("Mina");
    await button(host, "Play with friends").click();
    await button(host, "Copy link").click();
    await button(host, "Copied").waitFor();
    await friend.goto(await host.getByLabel("Link to this table").inputValue());
    await friend.getByLabel("Your name").fill("<b>Theo</b>");
    await button(friend, "Join the table").click();
    await host.getByRole("listitem").getByText("<b>Theo</b>").waitFor();
    await host.getByText("More options").click();
    for (const [label, choice] of Object.entries({
      Pace: "Fast",
      "The number": "5",
      "Cards each": "5",
      "First player": "Mina",
    })) {
      await host.getByLabel(label).selectOption({ label: choice });
      await expect.poll(() => friend.getByLabel(label).locator("option:checked").textContent()).toBe(choice);
    }
    await button(host, "Start the match").click();
    await Promise.all([playNumba(host), playNumba(friend, { claims: 0, waitsOnHits: true })]);

    const headings = await Promise.all([host, friend].map((page) => endCard(page).getByRole("heading").textContent()));
    expect(headings).toEqual(["You win!", "Mina wins!"]);
    await snap(host, "numba-desktop-end");
    const [replay] = await Promise.all([
      host.waitForEvent("popup"),
      host.getByRole("link", { name: "Watch the replay" }).click(),
    ]);
    await button(replay, /verified$/i).click();
    await replay.locator(".checks [data-passed=true]", { hasText: "secret matches its hash" }).waitFor();
    await replay.close();
    await button(host, "Rematch").click();
    await host.getByText("Waiting for <b>Theo</b>").waitFor();
    await button(friend, "Rematch").click();
    await friend.getByText("Your turn").waitFor();
    expect(await host.getByRole("list", { name: "Players" }).textContent()).toContain("You1 win");
  }, 120_000);

  test("the screen names the turn, lists the players in their colours, counts each pile, and flashes yours", async () => {
    const page = await browser.open();
    const [mina] = await numbaTableWith(server, page, ["Mina", "Ama", "Kenji", "Lou"], [false]);
    const list = page.getByRole("list", { name: "Players" });
    const colours = await list.locator("img").evaluateAll((faces) => faces.map((face) => face.style.borderColor));
    expect(new Set(colours).size).toBe(5);
    expect(await list.boundingBox()).toSatisfy(({ x, y }) => x > 1100 && y < 120);
    expect(await page.locator(".status").textContent()).toBe("Your turn");
    expect(await ownPile(page).evaluate((pile) => pile.getAnimations({ subtree: true }).length)).toBe(1);

    await pressOnTable(page, ownPile(page));
    await page.locator(".status", { hasText: "Mina’s turn" }).waitFor();
    expect(await page.locator(".plate-detail > span:first-child").allTextContents()).toEqual([
      "Hand 11",
      ...Array(4).fill("Hand 12"),
    ]);
    expect(await page.locator(".caption").allTextContents()).toEqual(["Table 1", ...Array(4).fill("Table 0")]);
    expect(await ownPile(page).evaluate((pile) => pile.getAnimations({ subtree: true }).length)).toBe(0);
    const where = await topCard(page, "you").boundingBox();
    await expect.poll(() => creamShare(page, where)).toBeGreaterThan(0.3);

    await page.keyboard.press("f");
    await news(page, "It is Mina’s turn.");
    expect(mina.state.version).toBe(2);
    mina.move(FLIP);
    await page.locator(".status", { hasText: "Ama’s turn" }).waitFor();
    expect(await page.locator(".news-hint").textContent()).toBe("");
  });

  test("F flips, Space claims, and the verdict shows the hit and the photo finish", async () => {
    const page = await browser.open();
    const [mina] = await numbaTableWith(server, page, ["Mina"], [true]);
    await page.keyboard.press("f");
    const where = await topCard(page, "you").boundingBox();
    await expect.poll(() => creamShare(page, where)).toBeGreaterThan(0.3);
    mina.until(() => mina.received("shout").length > 0).then(() => mina.claim(undefined, 2));
    await page.keyboard.press("Space");
    await news(page, /^5 \w+! You take 1 card\. Photo finish: you \d+ ms, Mina \d+ ms$/);
    await snap(page, "numba-photo-finish");
    await expect.poll(() => creamShare(page, where)).toBe(0);
  });

  test("one touch is one claim, and a false one, the last chance, being out and the final two are announced", async () => {
    const page = await browser.open(PHONE);
    const [mina, ama] = await numbaTableWith(server, page, ["Mina", "Ama"], [false, false], { cardsEach: 4 });
    const claims = [];
    server.colyseus.getRoomById(mina.code).onMessage("*", (client, type) => type === "claim" && claims.push(client));
    await pressOnTable(page, ownPile(page));
    const where = await topCard(page, "you").boundingBox();
    await expect.poll(() => creamShare(page, where)).toBeGreaterThan(0.3);
    await pressOnTable(page, numberCard(page));
    await news(page, "No hit! You pay 2 cards.");
    for (const rival of [mina, ama]) {
      await rival.until((state) => state.turn === rival.seat);
      rival.move(FLIP);
    }
    await page.getByText("Your turn").waitFor();
    const announced = page.evaluate(
      () =>
        new Promise((resolve) => {
          const seen = new Set();
          new MutationObserver(() => {
            seen.add(document.querySelector(".news strong")?.textContent);
            if (document.body.textContent.includes("Final two")) resolve([...seen].slice(-2));
          }).observe(document.body, { subtree: true, childList: true, characterData: true });
        }),
    );
    await pressOnTable(page, ownPile(page));
    expect(await announced).toEqual(["Last chance for you!", expect.stringMatching(/^You are out\. Final two/)]);
    await snap(page, "numba-phone-out");
    expect(claims).toHaveLength(1);
  });

  test("your pile does not ask for a flip during a last chance", async () => {
    const page = await browser.open();
    const [mina] = await numbaTableWith(server, page, ["Mina"], [false]);
    expect(await ownPile(page).getAttribute("data-inviting")).toBe("true");
    stage(server, mina.code, { lastChance: mina.seat });
    server.colyseus.getRoomById(mina.code).table.view.play.pacing.lastChance = {
      from: 0,
      until: Number.POSITIVE_INFINITY,
    };
    await page.locator(".status", { hasText: "Last chance" }).waitFor();
    expect(await ownPile(page).getAttribute("data-inviting")).toBe("false");
  });

  test("a screen reader is told the number, each flip once, and on request all the top cards", async () => {
    const page = await browser.open();
    const [mina] = await numbaTableWith(server, page, ["Mina"], [false, false]);
    await page.keyboard.press("f");
    await mina.until(({ turn }) => turn === mina.seat);
    await expect.poll(() => page.locator(".status").getAttribute("aria-live")).toBe("off");
    mina.move(FLIP);
    await topCard(page, "Mina").waitFor();
    const cardOf = async (whose) => (await topCard(page, whose).getAttribute("aria-label")).split(": ")[1];
    const [yours, hers] = [await cardOf("you"), await cardOf("Mina")];
    expect(await page.getByRole("log").locator("p").allTextContents()).toEqual([
      "The number is 5",
      `You flipped ${yours}.`,
      `Mina flipped ${hers}.`,
    ]);
    expect(await page.locator(".status").getAttribute("aria-live")).toBe("polite");
    await page.keyboard.press("t");
    await page.getByRole("status").getByText(`The number is 5: ${yours}, ${hers}`).waitFor();
  });

  test("the cards stay covered during a pause", async () => {
    const page = await browser.open();
    await numbaTableWith(server, page, ["Mina"], [true]);
    await page.keyboard.press("f");
    const where = await topCard(page, "you").boundingBox();
    const inner = { x: where.x + 15, y: where.y + 15, width: where.width - 30, height: where.height - 30 };
    await expect.poll(() => creamShare(page, inner)).toBeGreaterThan(0.4);
    await button(page, "Menu").click();
    await button(page, "Pause the match").click();
    await page.getByText("The host has paused the match.").waitFor();
    await expect.poll(() => creamShare(page, inner)).toBeLessThan(0.25);
    expect(await topCard(page, "you").count()).toBe(0);
    await button(page, "Resume").click();
    await expect.poll(() => creamShare(page, inner)).toBeGreaterThan(0.4);
  });
});

inBrowser("Numba on WebGL", () => {
  const browser = useBrowser({ webGl: true });

  test("a hit is drawn and can be claimed", async () => {
    const page = await browser.open({ viewport: { width: 480, height: 640 } });
    const [mina] = await numbaTableWith(server, page, ["Mina"], [true]);
    const canvas = page.locator("canvas");
    expect(await canvas.evaluate((element) => element.getContext("2d"))).toBeNull();
    await page.keyboard.press("f");
    await topCard(page, "you").waitFor();
    await nextFrames(page);
    await snap(page, "numba-webgl");
    await page.keyboard.press("Space");
    await mina.until(() => mina.claims.length > 0);
    expect(mina.claims).toMatchObject([{ seat: 0, outcome: "won" }]);
  });
});
