// HTTP requests, for every route that the server declares.

import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { PAGES } from "../../server/app/http/pages.ts";
import { CLIENT_DIR } from "../support/paths.ts";
import { findRoutes } from "../support/routes.ts";
import { junk, magicWord, number, text, toJson } from "./junk.ts";

function queryKeysRead() {
  const folder = join(ROOT, "server");
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(join(folder, file), "utf8")).join("");
  return [...new Set(source.match(/(?<=\bquery\.)\w+\b(?!\()/g))];
}

/** As Express writes them, such as "GET /api/players/:id". */
export const ROUTES = [
  ...(await findRoutes()),
  ...[...Object.keys(PAGES), "/assets/:asset", "/:file"].map((path) => `GET ${path}`),
];

export const FILES = {
  asset: readdirSync(join(CLIENT_DIR, "assets")).find((name) => name.endsWith(".css")),
  file: "manifest.json",
};

/** Node's client sends any byte but those that would end the line. */
const asHeader = (value) =>
  Buffer.from(value)
    .toString("latin1")
    .replace(/[^ -~\x80-\xff]/g, "")
    .slice(0, 2000);
const escapeBytes = (value) => Buffer.from(value).toString("hex").replace(/../g, "%$&").slice(0, 3000);

export const WORST_URL_PARTS = ["%00", "%", "__proto__", "../server/main.js"];

export const urlPart = fc.oneof(
  text.map(escapeBytes),
  text.map((value) => value.replace(/[^!-~]/g, "").slice(0, 3000)),
  fc.constantFrom(...WORST_URL_PARTS, "%E0%A4%A", "%c0%ae", ".", "..", "..%2f..%2fpackage.json", "//", "a/b"),
  number.map(String),
);

export const query = fc
  .array(fc.tuple(fc.oneof(magicWord, fc.constantFrom(...queryKeysRead(), "a[]", "a[__proto__][b]")), urlPart), {
    maxLength: 2,
  })
  .map((pairs) => pairs.map(([key, value], index) => `${index === 0 ? "?" : "&"}${key}=${value}`).join(""));

/** The headers that the server or its libraries read, each with values that get past a first look. */
const HEADERS = {
  Accept: ["text/html", "*/*;q=0"],
  "Accept-Encoding": ["br", "gzip", "*", "identity;q=0", "br;q=x"],
  Authorization: ["Bearer", "Bearer ", "Basic eDp5", `Bearer ${"0".repeat(64)}`],
  "Content-Encoding": ["gzip", "br", "deflate", "identity", "zstd"],
  "Content-Type": ["text/plain", "application/json; charset=utf-16", "application/json; charset=utf-7", "a/b; charset"],
  Cookie: ["__proto__=1", "a=%"],
  Host: ["[::1", "example.test:99999"],
  "If-Match": ['"x"', "*"],
  "If-Modified-Since": ["Fri, 01 Jan 2100 00:00:00 GMT"],
  "If-None-Match": ["*"],
  "If-Range": ['"x"'],
  "If-Unmodified-Since": ["Thu, 01 Jan 1970 00:00:00 GMT"],
  Origin: ["null"],
  Range: ["bytes=0-0", "bytes=-1", "bytes=9-1", "bytes=99999999-", "bytes=0-0,2-2"],
  "X-Forwarded-For": ["192.0.2.1", ",,,", "__proto__", "::ffff:192.0.2.1"],
  "X-Forwarded-Host": ["example.test"],
  "X-Forwarded-Proto": ["https", ","],
};

const header = fc.oneof(
  ...Object.entries(HEADERS).map(([name, values]) =>
    fc.tuple(fc.constant(name), fc.oneof(fc.constantFrom(...values), fc.constantFrom(...values), text.map(asHeader))),
  ),
);
export const headers = fc.array(header, { maxLength: 3 }).map(Object.fromEntries);

const COMPRESSORS = { gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync };

/** `{body, headers}`, mostly one of `values` as JSON. */
export function content(values) {
  const json = values.map(toJson);
  const cut = fc.tuple(json, fc.nat()).map(([whole, length]) => whole.slice(0, length % whole.length));
  const plain = fc.oneof({ weight: 16, arbitrary: json }, junk.map(toJson), cut, text, fc.uint8Array());
  const compressed = fc
    .tuple(fc.constantFrom(...Object.keys(COMPRESSORS)), json, fc.constantFrom(0, 50_000))
    .map(([name, whole, length]) => ({
      body: COMPRESSORS[name](whole.padEnd(length)),
      headers: { "Content-Encoding": name },
    }));
  return fc.oneof({ weight: 15, arbitrary: plain.map((body) => ({ body, headers: {} })) }, compressed);
}

/** Sends the path as it is, and checks what every answer must be: a success, or a 4xx that says why in JSON. */
export async function ask(server, { method, path, headers = {}, body = "" }) {
  const response = await new Promise((resolve, reject) => {
    const bytes = Buffer.from(body);
    const all = { "Content-Type": "application/json", ...headers, "Content-Length": bytes.length };
    request({ host: "127.0.0.1", port: server.port, method, path, headers: all, servername: "" }, resolve)
      .on("error", reject)
      .end(bytes);
  });
  const answer = { status: response.statusCode, text: String(await buffer(response)) };
  expect(answer.status, answer.text).toBeLessThan(500);
  if (answer.status < 400 || method === "HEAD") return answer;
  const { "content-type": type, "content-encoding": encoding, "cache-control": caching = "" } = response.headers;
  expect({ type, encoding, isKept: caching.includes("public") }).toEqual({
    type: "application/json; charset=utf-8",
    encoding: undefined,
    isKept: false,
  });
  expect(JSON.parse(answer.text)).toMatchObject({ code: expect.any(String), message: expect.any(String) });
  return answer;
}

export const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : {});
