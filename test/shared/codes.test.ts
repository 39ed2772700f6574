import { expect, test } from "vitest";
import { newCode } from "../../server/platform/ids.ts";
import { CODE_ALPHABET, isCode } from "../../shared/codes.ts";
import { readCode } from "../../shared/links.ts";
import { range } from "../../shared/lists.ts";
import { isRudeCode } from "../../shared/rude-codes.ts";

test.each([
  "KQ7PZ3",
  "kq7pz3",
  "  kq7 pz3\r\n",
  "KQ7-PZ3",
  "KQ7–PZ3",
  "k q 7 p z 3",
  "KQ7\u00a0PZ3",
  "ＫＱ７　ＰＺ３",
  "\ufeffKQ7PZ3\u200b",
  "“KQ7PZ3”.",
  "http://example.org:2567/t/KQ7PZ3",
  "HTTPS://EXAMPLE.ORG/T/kq7pz3/?watch#top",
  "Come and play: https://example.org/t/KQ7PZ3. See you!",
  "example.org/t/KQ7%20PZ3",
  "*KQ7PZ3*",
  "Code: kq7pz3 🎉",
  "KQ7PZ3&utm_source=x",
  "コードはKQ7PZ3です",
  "ＫＱ７ーＰＺ３",
])("%j is read as KQ7PZ3", (typed) => {
  expect(readCode(typed)).toBe("KQ7PZ3");
});

test("no two characters of a code look alike", () => {
  for (const alike of ["0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"]) {
    const used = [...alike].filter((character) => CODE_ALPHABET.includes(character));
    // Q and D are told apart well enough once there is no O or 0 to mistake them for.
    expect(used.join("")).toMatch(/^(.?|QD)$/);
  }
});

test("a new code is a code, and a near miss is not", () => {
  expect([newCode(), "KQ7PZ", "KQ7PZ0", ""].map(isCode)).toEqual([true, false, false, false]);
});

test.each(["KKK", "FCK", "FVCK", "CNT", "F49", "N4Z", "N9R", "R4P3", "7W47", "PV74", "M3RD", "FDP", "HVR3", "W7F"])(
  "a code that holds %s is rude, and is still a code",
  (letters) => {
    const codes = [letters.padEnd(6, "Z"), letters.padStart(6, "Z")];
    expect(codes.filter((code) => isRudeCode(code) && isCode(code))).toEqual(codes);
  },
);

test("no new code is rude", () => {
  const codes = range(20_000).map(newCode);
  expect(codes.filter((code) => isRudeCode(code) || /KKK|FCK|CNT|XXX/.test(code))).toEqual([]);
});
