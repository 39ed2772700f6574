import { expect, test } from "vitest";
import { button, CLIENT_DIR, inBrowser, SMALL_PHONE, signIn, snap, useBrowser } from "../support/browser.ts";
import { startTable } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";
import { coarse } from "./drawing.ts";

inBrowser("languages", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser({ expectedErrors: /^Failed to load resource/ });

  test("the browser's language is used, for what the server refuses too", async () => {
    const page = await browser.open({ ...coarse(SMALL_PHONE), locale: "de-CH" });
    await page.goto(`${server.url}/t/KQ7PZ3`);
    await page.getByLabel("Dein Name").fill("\u0301");
    await button(page, "Platz nehmen").click();
    await page.getByRole("alert").getByText("Ein Name braucht mindestens ein sichtbares Zeichen.").waitFor();
    await page.getByLabel("Dein Name").fill("Mina");
    await button(page, "Platz nehmen").click();
    await page.getByRole("alert").getByText("Kein Tisch hat den Code KQ7PZ3.").waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe("de");
  });

  test("a language chosen in mid-match keeps the seat, and is remembered", async () => {
    const guest = await newGuest(server, "Mina");
    const [{ code }] = await startTable(server, "bananya", 2, {}, [guest]);
    const page = await browser.open({ ...coarse(SMALL_PHONE), locale: "de" });
    await signIn(page, guest);
    await page.goto(`${server.url}/t/${code}`);
    await page.getByText("Zieh eine Karte").first().waitFor();
    await snap(page, "german");
    await button(page, "Menü").click();
    await page.getByLabel("Sprache").selectOption("日本語");
    await page.getByText("1枚引こう").first().waitFor();
    await snap(page, "japanese");
    await page.goto(server.url);
    await button(page, "せってい").click();
    expect(await page.getByLabel("ことば").locator(":checked").textContent()).toBe("日本語");
    expect(await page.locator("html").getAttribute("lang")).toBe("ja");
  });
});
