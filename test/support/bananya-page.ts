import { expect } from "vitest";
import { button, snap } from "./browser.ts";

const dealNumber = (number) => number.toString(16).padStart(64, "0");

// `chooseFrom` wins these deals quickly, and meets all five pickers. A change to the easy bot may need other ones.
export const DEAL_FOR_TWO = { bots: 1, secret: dealNumber(71), picks: ["Steal", "Skip"] };
export const DEAL_FOR_FOUR = { bots: 3, secret: dealNumber(55), picks: ["Also", "Take", "Demand"] };

/** The accessible names of the table's buttons, and of those among them that make a move. */
export function readTable(page) {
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
export function chooseFrom({ all, moves }) {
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

/** Plays one of the deals above to its end. `name` names the screenshot. */
export async function winBananya(page, { name, picks, press }) {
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
}
