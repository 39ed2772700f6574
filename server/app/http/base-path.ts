import type { RequestHandler } from "express";
import { readAddress } from "../../../shared/links.ts";
import { RequestError } from "../../platform/errors.ts";

/** No redirect, which would go round for ever behind a proxy that cuts the base off. */
export function outsideBase(basePath: string): RequestError {
  return new RequestError(404, "not-found", `Nyumba is under ${basePath}/. A proxy must pass on the whole path.`);
}

/** Letter case counts for nothing, as in Express's routes. */
export function isUnderBase(basePath: string, path: string): boolean {
  return path.toLowerCase().startsWith(`${basePath.toLowerCase()}/`);
}

/** Leads from the bare base, with whatever a chat app left on it, to the home page. */
export function addSlashToBase(basePath: string): RequestHandler {
  return ({ path }, response, next) => {
    const [start, tail] = [path.slice(0, basePath.length), path.slice(basePath.length)];
    const isBare = isUnderBase(basePath, `${start}/`) && !tail.startsWith("/");
    if (isBare && readAddress(`/${tail}`)?.route === "/") response.redirect(`${basePath}/`);
    else next();
  };
}

/** Sockets are under the base too, so a node's own path comes after it, unless it already starts with it. */
export function publicAddressUnder(basePath: string, publicAddress: string | undefined): string | undefined {
  return publicAddress?.replace(/(\/.*)?$/, (path) => (isUnderBase(basePath, `${path}/`) ? path : basePath + path));
}
