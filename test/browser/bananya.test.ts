import { expect, test } from "vitest";
import { bananya } from "../../shared/games/bananya/index.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  pressOnTable,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
  withoutSalt,
} from "../support/browser.ts";
import { findSecret } from "../support/deals.ts";
import { enter, startTable } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";

const dealNumber = (number) => number.toString(16).padStart(64, "0");
const dealWithPirate = () => findSecret(bananya, 2, {}, ({ state }) => state.hands[0].includes("pirate"));

/** The accessible names of the table's buttons, and of those among them that make a move. */
function readTable(page) {
  return page.evaluate(() => {
    const namesOf = (selector) => [...document.querySelectorAll(selector)].map((element) => element.ariaLabel);
    return {
      all: namesOf(".felt .control, .felt [role=img]").join("\n"),
      isOver: document.querySelector(".end-card") !== null,
      moves: namesOf('.felt .control[aria-disabled="false"]').filter((name) => name !== "Shout NYA"),
    };
  });
}

/** Plays as a beginner would: takes what is missing, and gives up what is spare. */
function chooseFrom({ all, moves }) {
  const missing = /Missing: (.*)/.exec(all)[1].split(/, | and /);
  const wishes = [
    /^Discard this/,
    /^(Take|Demand) (?!Mouse).*, 0 held/,
    /^Also discard (Mouse|.*, [2-6] held)/,
    /^(Also discard|Take|Demand|Skip|Steal)/,
    new RegExp(`^Litter box: (${missing.join("|")}) on top`),
    /^Draw pile/,
    /^Discard (?!Bananyako|Baby).*, [2-6] held/,
    /^Discard (Pirate|Daddy|Mouse)/,
    /^Discard (?!Bananyako)/,
    /./,
  ];
  return wishes.flatMap((wish) => moves.filter((name) => wish.test(name)))[0];
}

inBrowser("Bananya's table", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  /** The page has seat 0 and the first turn. */
  async function sitDown(device, seats, secret) {
    const guest = await newGuest(server, "Mina");
    server.secrets.push(secret);
    const options = {
      private: true,
      seats,
      bots: seats - 1,
      botLevel: "easy",
      pace: "instant",
      turnSeconds: 0,
      first: 0,
    };
    const { code } = await enter(server, "create", "bananya", options, guest);
    const page = await browser.open(device);
    await signIn(page, guest);
    await withoutSalt(page);
    await page.goto(`${server.url}/t/${code}`);
    await button(page, "Start the game").click();
    await page.locator("canvas").waitFor();
    await expect.poll(async () => (await readTable(page)).moves).toHaveLength(1);
    return page;
  }

  // `chooseFrom` wins these deals quickly, and meets all five pickers. A change to the easy bot may need other ones.
  test.each([
    { name: "desktop", device: DESKTOP, seats: 2, secret: dealNumber(71), picks: ["Steal", "Skip"] },
    { name: "small phone", device: SMALL_PHONE, seats: 4, secret: dealNumber(55), picks: ["Also", "Take", "Demand"] },
  ])("a player on a $name collects all ten types, shouts and wins", async ({ name, device, seats, secret, picks }) => {
    const page = await sitDown(device, seats, secret);
    const pressed = [];
    let table = await readTable(page);
    while (!table.all.includes("10 of 10 types")) {
      const { all: before } = table;
      pressed.push(chooseFrom(table));
      await pressOnTable(page, page.getByRole("button", { name: pressed.at(-1), exact: true }));
      await expect
        .poll(async () => {
          table = await readTable(page);
          return table.isOver || (table.all !== before && table.moves.length > 0);
        })
        .toBe(true);
      expect(table.isOver, `A bot won, after: ${pressed.join(" | ")}`).toBe(false);
    }
    const verbs = pressed.map((label) => label.split(" ")[0]);
    expect(verbs).toEqual(expect.arrayContaining(["Draw", "Litter", "Discard", ...picks]));
    expect(await button(page, "Shout NYA").getAttribute("data-inviting")).toBe("false");
    await snap(page, `bananya-${name}`);
    await pressOnTable(page, button(page, "Shout NYA"));
    await page.getByRole("heading", { name: "You win" }).waitFor();
  });

  test("the keyboard plays a turn, the focus follows, and Space shouts past an open picker", async () => {
    const page = await sitDown(DESKTOP, 2, dealWithPirate());
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await button(page, /^Litter box/).press("Enter");
    await page.getByText("The litter box is empty. Draw from the pile.").waitFor();
    await button(page, /^Draw pile/).press("Enter");
    await expect.poll(focused).toMatch(/^Discard/);
    await button(page, /^Discard Pirate/).press("Enter");
    await expect.poll(focused).toMatch(/^Demand/);
    await page.keyboard.press("Space");
    await page.getByRole("log").getByText("False NYA! You lose").waitFor();
    expect(await button(page, /^Demand/).count()).toBe(10);
  });

  test("a watcher sees the piles, but no hand and nothing to press", async () => {
    const [{ code }] = await startTable(server, "bananya", 2);
    const watcher = await browser.open(SMALL_PHONE);
    await watcher.goto(`${server.url}/t/${code}?watch`);
    await watcher.getByRole("img", { name: "Draw pile: 50 cards" }).waitFor();
    expect((await readTable(watcher)).all).not.toMatch(/held|types|Hand of/);
    expect(await watcher.getByRole("main").getByRole("button").count()).toBe(0);
  });
});
