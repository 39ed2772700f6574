import { button, signIn, withoutSalt } from "./browser.ts";
import { NAMES } from "./players.ts";
import { layTable } from "./staging.ts";

/** In a page's waiting room, seats one more player on that device. It asks for the dialog unless that is open. */
export async function addPlayer(page, name) {
  const dialog = page.getByRole("dialog", { name: "Add a player on this device" });
  const opener = button(page, "Add a player on this device");
  await opener.or(dialog).first().waitFor();
  if (!(await dialog.isVisible())) await opener.click();
  await dialog.getByRole("textbox", { name: "Name" }).fill(name);
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
  await dialog.waitFor({ state: "detached" });
  await button(page, `Take ${name} off this table`).waitFor();
}

/** Starts a match with the first `count` of NAMES on one page, in that order. The options are those of `layTable`. */
export async function sitTogether(server, page, game, count, { bots = 0, ...options } = {}) {
  const { guest, code } = await layTable(server, game, { seats: count + bots, ...options });
  await signIn(page, guest);
  await withoutSalt(page);
  await page.goto(`${server.url}/t/${code}`);
  for (const name of NAMES.slice(1, count)) await addPlayer(page, name);
  for (let added = 0; added < bots; added++) await button(page, "Add a bot").click();
  await button(page, "Start the match").click();
  await page.locator("canvas").waitFor();
  await page.locator("[data-inviting=true]").first().waitFor();
  return code;
}

export const buzzerOf = (page, name) => button(page, new RegExp(`^${name}: Claim NUMBA`));
export const pileOf = (page, name) => button(page, new RegExp(`^${name}: Flip a card`));
export const showHand = (page, name) => button(page, `Show ${name}’s hand`);
