import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { LINK_TAILS } from "../../../support/link-tails.ts";
import { CLIENT_DIR } from "../../../support/paths.ts";
import { startTable } from "../../../support/players.ts";
import { useServer } from "../../../support/server.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

/** Unlike `fetch`, this decodes nothing, and sends the Host that it is given. */
async function ask(path, headers = {}) {
  const response = await new Promise((resolve, reject) =>
    get(server.url + path, { headers }, resolve).on("error", reject),
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const pageAt = async (path, headers) => String((await ask(path, headers)).body);
const tagOf = (page, name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(page)[1];
const sizeOfPng = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

describe("an asset", () => {
  test.each([
    ["gzip, deflate, br", "br", brotliDecompressSync],
    ["gzip, br;q=0", "gzip", gunzipSync],
    ["identity", undefined, (body) => body],
  ])("asked for with %s comes as %s, to be cached for good", async (accepted, encoding, decode) => {
    const [path] = /\/assets\/[^"]+\.js/.exec(await pageAt("/"));
    const { headers, body } = await ask(path, { "Accept-Encoding": accepted });
    expect(headers["content-encoding"]).toBe(encoding);
    expect(headers).toMatchObject({
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "public, max-age=31536000, immutable",
      vary: "Accept-Encoding",
    });
    expect(decode(body).equals(readFileSync(join(CLIENT_DIR, path)))).toBe(true);
  });

  test("of an older build is a plain 404", async () => {
    const { status, body } = await ask("/assets/index-gone.js", { "Accept-Encoding": "br" });
    expect([status, JSON.parse(body).code]).toEqual([404, "not-found"]);
  });
});

test.each([
  [{ Range: "bytes=99999999-" }, 416],
  [{ "If-Match": '"another"' }, 412],
])("a file that is refused for %j is answered in plain JSON, which no cache keeps", async (condition, expected) => {
  const [asset] = /\/assets\/[^"]+\.js/.exec(await pageAt("/"));
  for (const path of [asset, "/preview.png"]) {
    const { status, headers, body } = await ask(path, { "Accept-Encoding": "br", ...condition });
    expect([status, JSON.parse(body).code]).toEqual([expected, "bad-request"]);
    expect(headers["content-type"]).toBe("application/json; charset=utf-8");
    expect([headers["content-encoding"], headers["cache-control"]]).toEqual([undefined, undefined]);
  }
});

describe("a shared link", () => {
  test.each([
    ["/", "Nyumba: quick card games for everyone"],
    ["/t/KQ7PZ3", "Join my table on Nyumba"],
    ["/m/1234", "Watch this match on Nyumba"],
  ])("%s has a title and a picture, and is not cached", async (path, title) => {
    const { headers, body } = await ask(path);
    expect(headers["cache-control"]).toBe("no-cache");
    expect(tagOf(body, "title")).toBe(title);
    expect(tagOf(body, "image")).toBe(`${server.url}/preview.png`);
    expect(sizeOfPng((await ask("/preview.png")).body)).toBe("1200x630");
  });

  test.each([
    "/t/KQ7PZ3",
    "/t/KQ7PZ3/screen",
    "/m/1234",
    "/p/1234",
    "/ranked",
    "/drill",
    "/daily",
    "/learn/numba",
    "/tournament",
    "/tournament/KQ7PZ3",
  ])("%s is the same page with whatever a chat app leaves on it", async (path) => {
    for (const tail of LINK_TAILS) expect(await pageAt(path + tail), tail).toBe(await pageAt(path));
  });

  test("to the home page may have a tail too, but a missing file or route is still missing", async () => {
    for (const path of ["/)", "/。", "/&utm_source=x"]) expect(await pageAt(path), path).toBe(await pageAt("/"));
    for (const path of ["/gone.png", "/.env", "/api/gone", "/t/"]) expect((await ask(path)).status, path).toBe(404);
  });

  test("repeats no Host that is not a plain name", async () => {
    expect(tagOf(await pageAt("/", { Host: "cards.example:8080" }), "image")).toBe(
      "http://cards.example:8080/preview.png",
    );
    expect(tagOf(await pageAt("/", { Host: '"><b>$&' }), "image")).toBe("/preview.png");
  });

  test("to a private table looks like one to no table", async () => {
    const [{ code }] = await startTable(server, "numba", 2);
    expect(await pageAt(`/t/${code}`)).toBe(await pageAt("/t/KQ7PZ3"));
  });
});

test("the manifest's icons have the sizes that it gives, and one is maskable", async () => {
  const [, path] = /rel="manifest" href="([^"]+)"/.exec(await pageAt("/"));
  const { icons, display } = JSON.parse(await pageAt(path));
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes, purpose }) => purpose ?? sizes)).toEqual(["192x192", "512x512", "maskable"]);
  for (const { src, sizes } of icons) expect(sizeOfPng((await ask(`/${src}`)).body)).toBe(sizes);
});
