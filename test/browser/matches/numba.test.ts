import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  focusedName,
  inBrowser,
  PHONE,
  pressByKeyboard,
  snap,
  useBrowser,
  withoutSalt,
} from "../../support/browser.ts";
import { endCard, playNumba } from "../../support/numba-page.ts";
import { useServer } from "../../support/server.ts";
import { still } from "../drawing.ts";

inBrowser("a match of Numba", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test("a newcomer finishes a match against bots by keyboard alone, and the focus is never lost", async () => {
    const page = await browser.open(still(PHONE));
    // The home page deals all the cards at a person's pace, which takes minutes.
    await page.route("**/matchmake/create/numba", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), cardsEach: 3, pace: "fast" } }),
    );
    server.secrets.push("33".repeat(32));
    await withoutSalt(page);
    await page.goto(server.url);
    await page.getByLabel("Your name").fill("さくら");
    await page.getByLabel("Number of bots").selectOption("1 bot");
    await page.getByLabel("Bot level").selectOption("Hard");
    await pressByKeyboard(page, button(page, "Play against bots"));
    await playNumba(page, { claims: 0, press: pressByKeyboard });
    await snap(page, "numba-phone-end");
    const table = server.colyseus.getRoomById(page.url().split("/").at(-1)).table.view;
    expect([table.phase, table.seats.names[0], table.seats.botCount]).toEqual(["over", "さくら", 1]);
    expect(await endCard(page).getByRole("heading").textContent()).toBe(`${table.seats.names[1]} wins!`);
    expect(await focusedName(page)).toBe(`${table.seats.names[1]} wins!`);
    await pressByKeyboard(page, button(page, "Leave the table"));
    await expect.poll(() => focusedName(page)).toBe("Nyumba");
  });
});
