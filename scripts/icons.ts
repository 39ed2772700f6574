// Draws the web app's icons and the picture of a shared link into client/public/, from the client's own art.
// Run it after changing that art: npx tsx scripts/icons.ts [path of Chromium]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { GAMES } from "../shared/games/index.ts";
import { ROOT } from "./setup.js";

const NIGHT = "#21153F";
const FONT = "node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2";

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  readonly html: string;
}

function dataUrl(path: string, type = "image/svg+xml"): string {
  return `data:${type};base64,${readFileSync(join(ROOT, path), "base64")}`;
}

function cat(size: number): string {
  return `<img width="${size}" src="${dataUrl("client/public/icon.svg")}">`;
}

function icon(size: number, catShare: number, background: string): Picture {
  return { width: size, height: size, background, html: cat(size * catShare) };
}

const games = GAMES.map(({ id }, index) => {
  const style = `border: 6px solid #FFFBF0; border-radius: 28px; rotate: ${(index - 1) * 3}deg; background: #ffffff22`;
  return `<img width="340" style="${style}" src="${dataUrl(`client/games/${id}/picture.svg`)}">`;
});

const PICTURES: Record<string, Picture> = {
  "icon-192": icon(192, 1, "none"),
  "icon-512": icon(512, 1, "none"),
  // A launcher may cut away all but the middle 80%.
  "icon-maskable": icon(512, 0.76, NIGHT),
  "apple-touch-icon": icon(180, 0.86, NIGHT),
  preview: {
    width: 1200,
    height: 630,
    background: NIGHT,
    html: `<div>${cat(200)}Nyumba</div><div>${games.join("")}</div>`,
  },
};

const STYLE = `
  @font-face { font-family: Fredoka; font-weight: 300 700; src: url(${dataUrl(FONT, "font/woff2")}) }
  body { display: grid; place-content: center; gap: 56px; height: 100vh; margin: 0 }
  div { display: flex; align-items: center; justify-content: center; gap: 32px; font: 700 160px Fredoka; color: #FFCB2E }`;

const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });
try {
  for (const [name, { width, height, background, html }] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>${STYLE}</style><body style="background: ${background}">${html}`);
    await page.screenshot({ path: join(ROOT, "client/public", `${name}.png`), omitBackground: true });
  }
} finally {
  await browser.close();
}
