import { expect, test } from "vitest";
import { CLIENT_DIR, DESKTOP, inBrowser, snap, useBrowser } from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { enter } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

/** The words in the order in which they are drawn, from left to right. */
const asDrawn = (element, words) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const lefts = new Map();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const word of words.filter((each) => node.data.includes(each))) {
      const range = new Range();
      range.setStart(node, node.data.indexOf(word));
      range.setEnd(node, node.data.indexOf(word) + word.length);
      lefts.set(word, range.getBoundingClientRect().left);
    }
  }
  return [...lefts.keys()].sort((a, b) => lefts.get(a) - lefts.get(b));
};

inBrowser("a right-to-left name", () => {
  const browser = useBrowser();

  test("leaves each time beside its owner in a photo finish", async () => {
    const guest = await newGuest(server, "שרה");
    server.secrets.push(numbaSecret(2, [true]));
    const options = { private: true, seats: 2, pace: "instant", turnSeconds: 0, first: 0, number: 5 };
    const sara = await enter(server, "create", "numba", options, guest);
    const laila = await enter(server, "joinById", sara.code, { name: "ليلى" });
    sara.send("start");
    await sara.inPhase("playing");
    sara.move({ type: "flip" });
    await sara.until((state) => state.version === 2);
    sara.claim();
    await laila.until(() => laila.claims.length === 1);
    laila.claim(undefined, 2);
    laila.send("resign");
    await sara.inPhase("over");

    const page = await browser.open(still(DESKTOP));
    await page.goto(`${server.url}/m/${sara.state.matchId}`);
    await page.getByRole("slider", { name: "Position" }).fill("2");
    const finish = page.locator(".news").getByText(/^Photo finish/);
    const words = ["שרה", /\d+/.exec(await finish.textContent())[0], "ليلى"];
    await snap(page, "right-to-left");
    expect(await finish.evaluate(asDrawn, words)).toEqual(words);
  });
});
