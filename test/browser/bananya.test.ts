import { expect, test } from "vitest";
import { bananya } from "../../shared/games/bananya/index.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  focusedName,
  inBrowser,
  pressByKeyboard,
  pressOnTable,
  SMALL_PHONE,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { findSecret } from "../support/deals.ts";
import { startTable } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { sitDown } from "../support/staging.ts";
import { still } from "./drawing.ts";

const dealNumber = (number) => number.toString(16).padStart(64, "0");
const dealWithPirate = () => findSecret(bananya, 2, {}, ({ state }) => state.hands[0].includes("pirate"));

/** The accessible names of the table's buttons, and of those among them that make a move. */
function readTable(page) {
  return page.evaluate(() => {
    const namesOf = (selector) => [...document.querySelectorAll(selector)].map((element) => element.ariaLabel);
    return {
      // The bars of a connection change by themselves, and would pass for the answer to a move.
      all: namesOf(".felt .control, .felt [role=img]:not(.bars)").join("\n"),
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

  async function sitWithBots(device, seats, secret) {
    const page = await browser.open(device);
    await sitDown(server, page, "bananya", { bots: seats - 1, secret });
    return page;
  }

  // `chooseFrom` wins these deals quickly, and meets all five pickers. A change to the easy bot may need other ones.
  const duel = { seats: 2, secret: dealNumber(71), picks: ["Steal", "Skip"] };
  const foursome = { seats: 4, secret: dealNumber(55), picks: ["Also", "Take", "Demand"] };
  test.each([
    { ...duel, name: "desktop", device: DESKTOP, press: pressOnTable },
    { ...foursome, name: "small phone", device: { ...SMALL_PHONE, deviceScaleFactor: 1 }, press: pressOnTable },
    { ...duel, name: "keyboard", device: still(DESKTOP), press: pressByKeyboard },
  ])(
    "a player on a $name collects all ten types, shouts and wins",
    async (game) => {
      const { name, device, seats, secret, picks, press } = game;
      const page = await sitWithBots(device, seats, secret);
      const pressed = [];
      let table = await readTable(page);
      while (!table.all.includes("10 of 10 types")) {
        const { all: before } = table;
        pressed.push(chooseFrom(table));
        await press(page, page.getByRole("button", { name: pressed.at(-1), exact: true }));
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
      await press(page, button(page, "Shout NYA"));
      await page.getByRole("heading", { name: "You win" }).waitFor();
    },
    120_000,
  );

  test("the keyboard plays a turn, the focus follows, and Space shouts past an open picker", async () => {
    const page = await sitWithBots(DESKTOP, 2, dealWithPirate());
    const focused = () => focusedName(page);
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

  test("each player has a reference card of the eleven powers, one press away", async () => {
    const page = await sitWithBots(SMALL_PHONE, 2, dealWithPirate());
    await button(page, "Rules").click();
    const powers = page.getByRole("dialog").locator(".bananya-reference");
    await powers.getByText("Everyone passes their whole hand to the left.").waitFor();
    expect(new Set(await powers.allTextContents()).size).toBe(11);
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
