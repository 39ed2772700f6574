// A whole match of each game in the two engines that are not Chromium's, played by mouse from the controls' labels.
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { numba } from "../../shared/games/numba/index.ts";
import { DEAL_FOR_TWO as BANANYA_DEAL, chooseFrom, readTable } from "../support/bananya-page.ts";
import { CLIENT_DIR, dropSalt, goWithinPage } from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { openFirefox, openWebKit } from "../support/engines.ts";
import { DEAL_FOR_TWO as NINJA_DEAL } from "../support/fruit-ninja-page.ts";
import { showsHit } from "../support/numba-page.ts";
import { useServer } from "../support/server.ts";
import { layTable } from "../support/staging.ts";
import { unhurried } from "../support/unhurried.ts";

const THINKING_MS = 600;
/** Browsers round their clocks, and a press is stamped on another one. */
const LEEWAY_MS = 45;
const CLAIM = /^(Claim NUMBA|Shout NYA)/;

const server = useServer({}, { clientDir: CLIENT_DIR });

function recordErrors() {
  window.errors = [];
  addEventListener("error", ({ message, error }) => errors.push(`${message} ${error?.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason} ${reason?.stack}`));
}

/** Firefox has a setting for this, but WebKit's driver has none. Numba is played with its motion. */
function withoutMotion() {
  const ask = matchMedia;
  window.matchMedia = (query) => ask(query === "(prefers-reduced-motion: reduce)" ? "all" : query);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { animation-duration: 0s !important; transition: none !important }");
  document.adoptedStyleSheets = [sheet];
}

/** The labels change first, and a reaction counts from the end of the frame that shows the cards. */
async function untilDrawn() {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

/** The middle of the button whose label or text begins so, if it is there. */
function findButton(name) {
  const buttons = [...document.querySelectorAll("button")];
  const found = buttons.find((button) => (button.ariaLabel ?? button.textContent).startsWith(name));
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

async function until(read, isWanted) {
  let value;
  await expect
    .poll(
      async () => {
        value = await read();
        return value;
      },
      { interval: 50, timeout: 40_000 },
    )
    .toSatisfy(isWanted);
  return value;
}

/** Returns when the press was made. */
async function press(page, name) {
  const point = await until(() => page.evaluate(findButton, name), Boolean);
  return unhurried(page, point, async () => {
    const pressedAt = performance.now();
    await page.click(point.x, point.y);
    return pressedAt;
  });
}

async function sitDown(page, game, options, scripts = []) {
  const { guest, code, rivals } = await layTable(server, game, options);
  await page.goto(`${server.url}/icon.svg`);
  await page.evaluate((json) => localStorage.setItem("nyumba.guest", json), JSON.stringify(guest));
  // Neither driver runs a script before a page's own, so the table is reached from the home page with no new load.
  await page.goto(server.url);
  for (const script of [dropSalt, recordErrors, ...scripts]) await page.evaluate(script);
  await page.evaluate(goWithinPage, `/t/${code}`);
  return { code, rivals };
}

/**
 * Presses what `choose(table)` names until the end card comes. It thinks before each claim, and checks that the page
 * reports no less than the time since the chance was seen, and no more than since the press that led to it.
 */
async function playToTheEnd(page, code, choose) {
  const room = server.colyseus.getRoomById(code);
  const reactionsMs = [];
  room.onMessage("*", (_, type, claim) => type === "claim" && reactionsMs.push(claim.reactionMs));
  let lastPressAt = await press(page, "Start the match");
  let table = { all: "" };
  for (;;) {
    const before = table.all;
    table = await until(
      () => readTable(page),
      // The last cards show a moment before the end card does.
      (now) => now.isOver || (room.state.phase !== "over" && now.all !== before && Boolean(choose(now))),
    );
    if (table.isOver) break;
    const name = choose(table);
    if (CLAIM.test(name)) await page.evaluate(untilDrawn);
    const [seenAt, ledAt, claims] = [performance.now(), lastPressAt, reactionsMs.length];
    if (CLAIM.test(name)) await sleep(THINKING_MS);
    lastPressAt = await press(page, name);
    if (!CLAIM.test(name)) continue;
    await expect.poll(() => reactionsMs.length).toBe(claims + 1);
    expect(reactionsMs.at(-1)).toBeGreaterThan(lastPressAt - seenAt - LEEWAY_MS);
    expect(reactionsMs.at(-1)).toBeLessThan(performance.now() - ledAt);
  }
  expect(await page.evaluate(() => errors)).toEqual([]);
  const { winner, seats } = room.state.toJSON();
  const heading = await page.evaluate(() => document.querySelector("#winner").textContent);
  expect(heading).toBe(winner === 0 ? "You win!" : `${seats[winner].name} wins!`);
  return { winner, claims: reactionsMs.length };
}

const firstOf = (moves, wishes) => wishes.flatMap((wish) => moves.filter((name) => wish.test(name)))[0];

for (const { engine, open, isThere } of [
  { engine: "Firefox", open: openFirefox, isThere: inject("firefox") },
  { engine: "WebKit", open: openWebKit, isThere: inject("webkit") && inject("xvfb") },
]) {
  describe.skipIf(!isThere)(`in ${engine}`, { timeout: 180_000 }, () => {
    let page;
    beforeAll(async () => {
      page = await open();
      return page.close;
    }, 120_000);
    afterEach(() => page.goto("about:blank"));

    test("a match of Numba is won by a claim, with its true reaction", async () => {
      const deal = { number: 5, cardsEach: 3, secret: numbaSecret(2, [false, false, true], { cardsEach: 3 }) };
      const { code, rivals } = await sitDown(page, "numba", { rivals: ["Theo"], ...deal });
      const [theo] = rivals;
      theo.onChange(() => {
        const mayFlip = theo.state.phase === "playing" && numba.legalMoves(theo.view).length > 0;
        if (mayFlip && numba.claims.sight(theo.view).claim !== "right") theo.move({ type: "flip" });
      });
      const choose = ({ all, moves }) => firstOf(moves, [showsHit(all) ? CLAIM : /^Flip/]);
      expect(await playToTheEnd(page, code, choose)).toEqual({
        winner: 0,
        claims: expect.toSatisfy((count) => count > 0),
      });
    });

    test("a match of Bananya is won by a shout, with its true reaction", async () => {
      const { bots, secret } = BANANYA_DEAL;
      const { code } = await sitDown(page, "bananya", { bots, secret }, [withoutMotion]);
      const choose = (table) =>
        table.all.includes("10 of 10 types") ? "Shout NYA" : table.moves.length > 0 && chooseFrom(table);
      expect(await playToTheEnd(page, code, choose)).toEqual({ winner: 0, claims: 1 });
    });

    test("a match of Fruit Ninja is played to its end", async () => {
      const deal = { bots: 1, secret: NINJA_DEAL.secret.padStart(64, "0") };
      const { code } = await sitDown(page, "fruit-ninja", deal, [withoutMotion]);
      const wishes = [/^Take (Green|Yellow)/, /^Take Unseen/, /^(Ignore a Bomb|Another Turn):/, /^Stop/, /^Cut/];
      await playToTheEnd(page, code, ({ moves }) => firstOf(moves, wishes));
    });
  });
}
