import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "vitest";
import { devtoolsOf, pixelsOf, shrinkWindow, snap } from "./browser.ts";
import { findFaintText, findLayoutFaults, hideText, installAudit } from "./in-page-audit.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The third is also a 1280 by 720 window at 200% zoom. */
const SIZES = [
  { width: 1440, height: 900 },
  { width: 844, height: 390 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

/** Resolves once the page is laid out for the size, and whatever is fading in has arrived. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await shrinkWindow(page);
  await page.evaluate(async () => {
    await document.fonts.ready;
    // The first frame reports the size, and the second shows the layout for it.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
}

async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await (await devtoolsOf(page)).send("Runtime.evaluate", { expression: AXE });
  }
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
  });
}

/** axe cannot judge text over a gradient or a canvas, so this reads the pixels behind it. */
async function faintText(page) {
  const lines = await page.evaluate(hideText);
  const backdrop = await pixelsOf(page, { scale: "css" });
  await page.evaluate(() => document.adoptedStyleSheets.pop());
  return page.evaluate(findFaintText, { backdrop, lines });
}

/**
 * Checks what the page shows: its layout at every size, and then axe's rules. With `contrast`, the pixels too.
 * A fault fails the test without ending it, so that one run lists them all.
 */
export async function audit(page, state, { contrast = false, sizes = SIZES } = {}) {
  await page.evaluate(installAudit);
  const faults = [];
  for (const size of sizes) {
    await resize(page, size);
    const found = [...(await page.evaluate(findLayoutFaults)), ...(contrast ? await faintText(page) : [])];
    faults.push(...found.map((fault) => `at ${size.width}: ${fault}`));
    await snap(page, `${state} ${size.width}`);
  }
  expect.soft([...faults, ...(await axeViolations(page))], state).toEqual([]);
}
