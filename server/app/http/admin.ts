// The gate before /api/admin, and the page that calls it. The routes themselves are in moderation/.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Request, type RequestHandler, Router } from "express";
import { notFound, RequestError } from "../../platform/errors.ts";
import { addressOf, tokenOf } from "../../platform/http/requests.ts";
import { isSameSecret } from "../../platform/http/secrets.ts";
import type { Limits } from "../../platform/limits.ts";
import type { Settings } from "../../platform/settings.ts";
import { assetRoutes } from "./assets.ts";
import { siteTag } from "./pages.ts";

/** A program sends neither header. A browser sends the first only over HTTPS, where a proxy may have changed the host. */
function isFromAnotherOrigin({ headers: { "sec-fetch-site": site, origin }, host }: Request): boolean {
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  return origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`;
}

/** Lets only the host's requests by, before their bodies are read. */
export function requireAdmin(adminToken: string | undefined, limits: Limits): RequestHandler {
  return async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    if (adminToken === undefined) throw notFound();
    // First, or any page that the host visits could use up their tries.
    if (isFromAnotherOrigin(request)) throw new RequestError(403, "not-welcome", "Other sites cannot call this route.");
    const token = tokenOf(request);
    if (token !== undefined && isSameSecret(token, adminToken)) {
      // Past the limit the right token is answered as a wrong one is, or guessing could go on.
      await limits.check("wrongAdminTokens", addressOf(request));
      return next();
    }
    if (token !== undefined) await limits.spend("wrongAdminTokens", addressOf(request));
    response.set("WWW-Authenticate", "Bearer");
    throw new RequestError(401, "bad-token", "Send ADMIN_TOKEN as a bearer token.");
  };
}

/** The page holds no secret: it asks for the token. */
export function adminPageRoutes(clientDir: string, settings: Settings): Router {
  const { adminToken, basePath } = settings;
  const folder = join(clientDir, "admin");
  const router = Router();
  if (adminToken !== undefined) {
    router.use("/admin/assets", assetRoutes(join(folder, "assets"))).get("/admin", async (_request, response) => {
      const page = await readFile(join(folder, "index.html"), "utf8");
      const based = page.replaceAll('="./', `="${basePath}/admin/`);
      response.set("Cache-Control", "no-cache").send(based.replace("</head>", `${siteTag(settings)}</head>`));
    });
  }
  return router.use("/admin", () => {
    throw notFound();
  });
}
