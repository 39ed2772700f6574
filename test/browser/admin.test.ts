import { expect, test } from "vitest";
import { ADMIN_TOKEN, boards } from "../support/admin.ts";
import { audit } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  goWithinPage,
  inBrowser,
  NETWORK_ERRORS,
  PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { storeRun } from "../support/daily.ts";
import { enter } from "../support/players.ts";
import { duel } from "../support/ranked.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({ "admin-token": ADMIN_TOKEN }, { clientDir: CLIENT_DIR });
const SIZES = [DESKTOP.viewport, { width: 360, height: 640 }];
const RUDE = "<i>Rudy</i>";

inBrowser("the host's page", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  async function pageOf(guest, device, path) {
    const page = await browser.open(still(device));
    await signIn(page, guest);
    await page.goto(server.url + path);
    return page;
  }

  test("a player is reported, renamed and banned, and every board, table and replay shows it", {
    timeout: 150_000,
  }, async () => {
    const [mina, rude, quick] = await Promise.all(["Mina", RUDE, "Flash"].map((name) => newGuest(server, name)));
    const duellists = await duel(server, [rude, mina]);
    duellists[1].send("resign");
    const { matchId } = await duellists[0].until((state) => state.phase === "over" && state);
    await Promise.all(duellists.map(({ room }) => room.leave()));
    await storeRun(server.services.store, rude, new Array(12).fill(500));
    await storeRun(server.services.store, quick, new Array(12).fill(120));

    const player = await pageOf(mina, PHONE, `/p/${rude.id}`);
    await button(player, "Report or block").tap();
    await button(player, "A rude or mean name").tap();
    await player.getByText("Your report has gone").waitFor();
    const { code } = await enter(server, "create", "numba", { private: true }, quick);
    await player.evaluate(goWithinPage, `/t/${code}`);
    const culprit = await pageOf(rude, { ...PHONE, locale: "de" }, `/t/${code}`);
    await player.getByText(RUDE).first().waitFor();

    const host = await browser.open();
    const panel = (name) => host.getByRole("region", { name });
    const file = host.getByRole("dialog");
    async function submit(label, text) {
      await host.getByLabel(label, { exact: true }).fill(text);
      await host.keyboard.press("Enter");
    }
    await host.goto(`${server.url}/admin`);
    await submit("Admin token", "wrong");
    await host.getByText("That is not this server’s ADMIN_TOKEN.").waitFor();
    await submit("Admin token", ` ${ADMIN_TOKEN} `);
    await panel("Now")
      .getByText(/^3 people, \d tables?, 1 node$/)
      .waitFor();
    await submit("Message to everyone who is connected", "<b>Back</b> in five minutes");
    await host.getByText("Sent to 3 people.").waitFor();
    const notice = (page) => page.locator("[aria-live=polite]", { hasText: "<b>Back</b> in five minutes" });
    await notice(culprit).getByText("Nachricht vom Team der Seite").waitFor();
    await snap(player, "notice");
    await notice(player).getByRole("button", { name: "Close" }).tap();
    await notice(player).waitFor({ state: "detached" });
    await submit("Word", "Wibble");
    await button(host, "Remove wibble").waitFor();
    await submit("Start of the name, id, profile link or tournament code", "MI");
    await panel("Find a player").getByRole("button", { name: "Mina" }).waitFor();
    await audit(host, "admin", { sizes: SIZES });
    await button(host, "Remove wibble").click();
    await panel("Record of acts").getByText("Removed a word").waitFor();

    await button(panel("Fair-play flags"), "Flash").click();
    await file.getByText("Median reaction to unforeseeable hits: 120 ms").waitFor();
    await audit(host, "admin-flag", { sizes: SIZES });
    await file.getByText("Each claim").click();
    await file
      .getByRole("row", { name: /Daily race.*120 ms/ })
      .last()
      .scrollIntoViewIfNeeded();
    await snap(host, "admin-claims");
    await button(file, "Clear the flag").click();
    await file.getByText("Cleared a flag").waitFor();
    await host.keyboard.press("Escape");

    await panel("Reports").getByText("1 report for their name").waitFor();
    await panel("Reports").getByRole("button", { name: RUDE, exact: true }).click();
    await submit("New name, which they cannot change", "Kitten");
    await file.getByText("Name forced").waitFor();
    for (const page of [player, culprit]) await page.getByText("Kitten").first().waitFor();
    const visit = async (path, name) => {
      await player.evaluate(goWithinPage, path);
      await player.getByText(name).first().waitFor({ state: "attached" });
      const shown = await player.locator("body").textContent();
      expect(shown, path).not.toContain("Rudy");
      return shown;
    };
    for (const path of ["/ranked", `/m/${matchId}`, "/daily", `/p/${rude.id}`, `/t/${code}`])
      await visit(path, "Kitten");

    await button(file, "Ban").click();
    await culprit.getByText("hat dich gesperrt").waitFor();
    await snap(culprit, "banned");
    await culprit.reload();
    await culprit.getByText("hat dich gesperrt").waitFor();
    await expect.poll(() => player.getByRole("listitem").filter({ hasText: "Kitten" }).count()).toBe(0);
    expect(await visit("/daily", /Flash.*/)).not.toContain("Kitten");
    expect(await boards(server)).toEqual({ ranked: ["Mina"], daily: ["Flash"] });
    await audit(host, "admin-player", { sizes: SIZES });

    await button(file, "Lift the ban").click();
    await file.getByText("Lifted a ban").waitFor();
    await button(file, /^Give back/).click();
    await expect.poll(() => boards(server)).toEqual({ ranked: [RUDE, "Mina"], daily: ["Flash", RUDE] });
    await host.reload();
    await button(host, /^Dismiss/).click();
    await host.getByText("Nobody is reported.").waitFor();
    expect(host.url()).toBe(`${server.url}/admin`);
  });

  test("a renamed player who tries another name is told why not, and can still play", async () => {
    const guest = await newGuest(server, "Theo");
    await api(server, "PATCH", `/api/admin/players/${guest.id}`, { token: ADMIN_TOKEN, body: { name: "Kitten" } });
    const page = await pageOf(guest, PHONE, "/");
    await page.getByLabel("Your name").fill("Theodore");
    await page.getByText(/host has chosen your name.*Kitten/).waitFor();
    await button(page, "Play with friends").tap();
    await page.waitForURL("**/t/*");
    await expect.poll(() => page.getByLabel("Your name").inputValue()).toBe("Kitten");
  });
});
