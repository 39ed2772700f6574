import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, Router } from "express";
import { type Route, readAddress } from "../../../shared/links.ts";
import type { SiteSettings } from "../../../shared/site.ts";
import { assetRoutes } from "./assets.ts";

/**
 * The client routes these itself. Each has the title that a chat app shows for its link. No title depends on the
 * table, match or player, so a link's preview gives nothing away, not even whether there is one.
 */
export const PAGES: Record<Route, string> = {
  "/": "Nyumba: quick card games for everyone",
  "/t/:code": "Join my table on Nyumba",
  "/t/:code/screen": "A table on the big screen, on Nyumba",
  "/tournament/:code": "Join my tournament on Nyumba",
  "/tournament/:code/screen": "A tournament on the big screen, on Nyumba",
  "/tournament": "Hold a tournament on Nyumba",
  "/m/:id": "Watch this match on Nyumba",
  "/p/:id": "A player on Nyumba",
  "/ladder": "The cat ladder on Nyumba",
  "/ranked": "Ranked Numba on Nyumba",
  "/drill": "The reaction drill on Nyumba",
  "/daily": "Today’s race on Nyumba",
  "/privacy": "Privacy on Nyumba",
  "/learn/:game": "Learn a card game on Nyumba",
};

/** A name or an address, and perhaps a port. Nothing that matches needs escaping in HTML. */
const PLAIN_HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;

/** Chat apps need the picture's whole address, and only the caller's own headers say what it is. */
function previewTags(title: string, basePath: string, { host = "", secure }: Request): string {
  const origin = PLAIN_HOST.test(host) ? `${secure ? "https" : "http"}://${host}` : "";
  return `<meta property="og:title" content="${title}" /><meta property="og:image" content="${origin}${basePath}/preview.png" />`;
}

/** Field by field, since the server's settings hold its secrets too. client/browser/site.ts reads it. */
export function siteTag({ basePath, strangers, contactUrl, matchDays, guestDays }: SiteSettings): string {
  const site: SiteSettings = { basePath, strangers, contactUrl, matchDays, guestDays };
  return `<meta name="site" content="${encodeURIComponent(JSON.stringify(site))}" />`;
}

const FILE_HEADERS = ["Cache-Control", "Content-Encoding", "Content-Type", "ETag", "Last-Modified"];

/** A file's headers are set before its range or precondition is refused, and must not describe the refusal. */
const dropFileHeaders: ErrorRequestHandler = (error, _request, response, next) => {
  if (!response.headersSent) for (const name of FILE_HEADERS) response.removeHeader(name);
  next(error);
};

export function pageRoutes(clientDir: string, site: SiteSettings): Router {
  // Not routes with parameters, which Express would refuse for a broken escape in a link's tail.
  const sendPage: RequestHandler = async (request, response, next) => {
    const link = readAddress(request.path.replace(/^\/index\.html$/, "/"));
    if (!link) return next();
    // The build's addresses are relative, so that it serves any base, but a page may be at any depth.
    const page = (await readFile(join(clientDir, "index.html"), "utf8")).replaceAll('="./', `="${site.basePath}/`);
    const tags = siteTag(site) + previewTags(PAGES[link.route], site.basePath, request);
    response.set("Cache-Control", "no-cache").send(page.replace("</head>", `${tags}</head>`));
  };
  return Router()
    .use("/assets", assetRoutes(join(clientDir, "assets")))
    .get(/^\//, sendPage)
    .use(express.static(clientDir), dropFileHeaders);
}
