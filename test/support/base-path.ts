import { expect } from "vitest";

/**
 * Notes every request and socket of the page's context. The returned function fails if one of those, or a link that
 * `shown` has just now, is on the site's host but outside its base.
 */
export function watchBase(page, siteUrl) {
  const { host, pathname: base } = new URL(siteUrl);
  const used = [];
  const watchSockets = (opened) => opened.on("websocket", (socket) => used.push(socket.url()));
  watchSockets(page);
  page.context().on("page", watchSockets);
  page.context().on("request", (request) => used.push(request.url()));
  return async (shown = page) => {
    const links = await shown.evaluate(() => [
      location.href,
      ...[...document.querySelectorAll("[href], [src], [action]")].map((part) => part.href ?? part.src ?? part.action),
      ...[...document.querySelectorAll("input, textarea")].flatMap(({ value }) => value.match(/https?:\S+/g) ?? []),
    ]);
    const onHost = [...used, ...links].filter((url) => URL.canParse(url) && new URL(url).host === host);
    expect(onHost.filter((url) => !`${new URL(url).pathname}/`.startsWith(`${base}/`))).toEqual([]);
  };
}
