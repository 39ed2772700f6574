import { extname } from "node:path";
import express, { type RequestHandler, type Response, Router } from "express";

/** The build writes a compressed copy of these in each encoding. */
export const PRECOMPRESSED = /\.(js|css|svg)$/;

/** Best first. */
const ENCODINGS = [
  { name: "br", suffix: ".br" },
  { name: "gzip", suffix: ".gz" },
];

const chooseCopy: RequestHandler = (request, response, next) => {
  const encoding = ENCODINGS.find(({ name }) => request.acceptsEncodings(name));
  if (encoding && PRECOMPRESSED.test(request.path)) request.url = request.path + encoding.suffix;
  response.vary("Accept-Encoding");
  next();
};

function describeCopy(response: Response, path: string): void {
  const encoding = ENCODINGS.find(({ suffix }) => path.endsWith(suffix));
  if (encoding) response.type(extname(path.slice(0, -encoding.suffix.length))).set("Content-Encoding", encoding.name);
}

/** Each name holds a hash of the file, so it may be cached for good. */
export function assetRoutes(assetsDir: string): Router {
  return Router().use(
    chooseCopy,
    express.static(assetsDir, { immutable: true, maxAge: "1y", setHeaders: describeCopy }),
  );
}
