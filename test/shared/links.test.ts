import { expect, test } from "vitest";
import { findLink, findRecordUrl, formatLink, readAddress, readCode } from "../../shared/links.ts";
import { LINK_TAILS } from "../support/link-tails.ts";

const ID = "0123456789abcdef".repeat(2);

test.each([
  "/t/KQ7PZ3",
  "/t/KQ7PZ3?watch",
  "/t/KQ7PZ3/screen",
  `/m/${ID}`,
  `/m/${ID}?at=0&paused`,
  `/m/${ID}?at=12&paused`,
  `/m/${ID}?review`,
  `/p/${ID}`,
  "/ranked",
  "/ladder",
  "/drill",
  "/drill?kind=two",
  "/daily",
  "/privacy",
  "/tournament",
  "/tournament/KQ7PZ3",
  "/tournament/KQ7PZ3?watch",
  "/tournament/KQ7PZ3/screen",
  `/#guest=${ID}${ID}`,
])("%s is read whatever follows it, in the address bar or among words", (address) => {
  for (const tail of LINK_TAILS) {
    expect(formatLink(readAddress(address + tail)), tail).toBe(address);
    expect(formatLink(findLink(`Look (https://ranked.example${address}${tail}`)), tail).toBe(address);
  }
});

test.each([
  [`/M/${ID.toUpperCase()}`, `/m/${ID}`],
  [`/m/${ID}?fbclid=1&AT=7`, `/m/${ID}?at=7&paused`],
  [`/m/${ID}?at=-1`, `/m/${ID}`],
  ["/drill?kind=constructor", "/drill"],
  ["/t/kq7-pz3", "/t/KQ7PZ3"],
  ["/T/kq7-pz3/Screen", "/t/KQ7PZ3/screen"],
  ["/t/KQ7PZ/screen", "/t/KQ7PZ/screen"],
  ["/t/KQ7PZ3?from=/screen", "/t/KQ7PZ3"],
  ["/t/KQ7PZ.", "/t/KQ7PZ"],
  ["/t/KQ7PZ?fbclid=1", "/t/KQ7PZ"],
  ["/learn/Fruit-Ninja).", "/learn/fruit-ninja"],
  [`/?utm_source=x#guest%3D${ID}${ID}`, `/#guest=${ID}${ID}`],
])("%s is read as %s", (address, tidy) => {
  expect(formatLink(readAddress(address))).toBe(tidy);
});

test.each(["/t/kq7pz3/screen", "/tournament/kq7pz3", "/tournament/kq7pz3/screen"])("%s gives its code", (path) => {
  expect(readCode(`http://192.168.1.23:2567${path}`)).toBe("KQ7PZ3");
});

test.each(["/cards", "/t", "/m", "/daily", "/m/x", "/v1.0", "/api"])("links are read under the base %s", (base) => {
  for (const site of [`https://t.example${base}`, `t.example${base}`]) {
    for (const address of ["/t/KQ7PZ3", `/m/${ID}`, "/daily", `/#guest=${ID}${ID}`])
      expect(formatLink(findLink(`Look: ${site}${address}.`, base))).toBe(address);
    expect(readCode(`Open ${site} and type KQ7PZ3`, base)).toBe("KQ7PZ3");
  }
  for (const address of [`/m/${ID}?review`, `/api/matches/${ID}`])
    expect(findRecordUrl(`https://t.example${base}${address}`)).toBe(`https://t.example${base}/api/matches/${ID}`);
});
