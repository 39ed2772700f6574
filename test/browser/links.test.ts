import { beforeAll, expect, test } from "vitest";
import { createRandom } from "../../shared/random.ts";
import { button, CLIENT_DIR, inBrowser, PHONE, signIn, snap, useBrowser } from "../support/browser.ts";
import { enter, SHORT_GAME, startTable } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });
const TAILS = ["。", "&utm_source=x", "%E3%80", ")come"];

inBrowser("a link that has been through a chat app", () => {
  const browser = useBrowser({ expectedErrors: /status of 400/ });
  let matchId;

  beforeAll(async () => {
    const [mina] = await startTable(server, "numba", 1, { bots: 1, ...SHORT_GAME.numba });
    mina.autoplay(createRandom("links"));
    await mina.inPhase("over");
    matchId = mina.state.matchId;
  });

  async function paste(page, text) {
    await page.goto(server.url);
    await page.locator("#code").fill(text);
    await page.keyboard.press("Enter");
  }

  test("opens its page, from the address bar and from the home page's box", async () => {
    const guest = await newGuest(server, "Zelda");
    const { code } = await enter(server, "create", "numba", { name: "Theodora", private: true });
    const page = await browser.open(still(PHONE));
    await signIn(page, guest);
    const landmarks = {
      [`/t/${code}`]: page.getByText("Theodora"),
      [`/m/${matchId}`]: page.locator(".plate"),
      [`/p/${guest.id}`]: page.getByRole("heading", { name: "Zelda" }),
      "/learn/fruit-ninja": page.locator(".plate"),
      "/ranked": page.getByRole("heading", { name: "Ranked" }),
    };
    for (const [path, landmark] of Object.entries(landmarks)) {
      for (const tail of TAILS) {
        await page.goto(server.url + path + tail);
        await landmark.first().waitFor();
      }
      await paste(page, `Look: *${server.url}${path}*🎉`);
      await landmark.first().waitFor();
      expect(new URL(page.url()).pathname).toBe(path);
    }
  });

  test("brings a guest to another device, and leaves no token in the address", async () => {
    const { token } = await newGuest(server, "Zelda");
    const link = `${server.url}/#guest=${token}be%20quick`;
    for (const follow of [(page) => page.goto(link), (page) => paste(page, link)]) {
      const page = await browser.open(still(PHONE));
      await follow(page);
      await expect.poll(() => page.getByRole("textbox").first().inputValue()).toBe("Zelda");
      expect(page.url()).toBe(`${server.url}/`);
    }
  });

  test("is no name, and the page says why", async () => {
    const page = await browser.open(still(PHONE));
    await page.goto(server.url);
    await page.getByRole("textbox").first().fill("bit.ly/freegems");
    await button(page, "Play now").click();
    await page.getByText("A name cannot hold a link").first().waitFor();
    await snap(page, "name-link");
  });
});
