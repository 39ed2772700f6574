import { beforeAll, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  inBrowser,
  NETWORK_ERRORS,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { startTable } from "../support/players.ts";
import { duelAtOnce } from "../support/ranked.ts";
import { newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

inBrowser("a load that fails says why, and can be tried again", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });
  let mina;
  let parts;

  beforeAll(async () => {
    const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
    const [loser] = await duelAtOnce(server, guests);
    loser.send("resign");
    await loser.inPhase("over");
    [mina] = guests;
    parts = { PLAYER: mina.id, MATCH: loser.state.matchId, TOKEN: guests[1].token };
  });

  test.each([
    ["/", "/api/tables?*", "people playing"],
    ["/ranked", "/api/leaderboard", "Theo"],
    ["/ranked", "/api/players/*", "Your profile"],
    ["/p/PLAYER", "/api/players/*", "Recent matches"],
    ["/m/MATCH", "/api/matches/*", "Verified"],
    ["/#guest=TOKEN", "/api/me", "Play as Theo here?"],
  ])("%s without %s", async (path, request, loaded) => {
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, mina);
    await page.route(`**${request}`, (route) => route.fulfill({ status: 503, json: { code: "starting" } }));
    // No poll comes to the rescue.
    await page.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));
    await page.goto(server.url + path.replace(/[A-Z]+/, (part) => parts[part]));
    await page.getByText("The server is starting.").last().scrollIntoViewIfNeeded();
    await snap(page, `failed-${loaded.replace(/\W/g, "")}`);
    await page.unrouteAll();
    await button(page, "Try again").last().click();
    await page.getByText(loaded).first().waitFor();
  });

  test("the end card without its record, which it goes on asking for", async () => {
    const guest = await newGuest(server, "Mina");
    const [{ code }, theo] = await startTable(server, "numba", 2, {}, [guest]);
    theo.send("resign");
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, guest);
    await page.route("**/api/matches/*", (route) => route.abort());
    await page.goto(`${server.url}/t/${code}`);
    const problem = page.getByRole("alert").getByText("could not be loaded");
    await problem.waitFor();
    await snap(page, "failed-record");
    await page.unrouteAll();
    await problem.waitFor({ state: "detached" });
  });
});
