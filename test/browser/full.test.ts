import { expect, test } from "vitest";
import { button, CLIENT_DIR, DESKTOP, inBrowser, PHONE, snap, useBrowser } from "../support/browser.ts";
import { enter } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({ "max-tables": 1 }, { clientDir: CLIENT_DIR });

inBrowser("a full server", () => {
  const browser = useBrowser({ expectedErrors: /503/ });

  test.each([
    ["desktop", DESKTOP],
    ["phone", PHONE],
  ])("says so on a %s, and still offers the table that has room", async (name, device) => {
    const host = await enter(server, "create", "numba");
    const page = await browser.open(still(device));
    await page.goto(server.url);
    await button(page, "Play against bots").first().click();
    await page.getByRole("alert").getByText("This server is full. Try again in a moment.").waitFor();
    await snap(page, `full-${name}`);
    await button(page, `Join ${host.code}`).click();
    expect(await host.until(({ seats }) => seats.length === 2)).toBe(true);
  });
});
