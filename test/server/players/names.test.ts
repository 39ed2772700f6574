import { expect, test } from "vitest";
import { acceptName } from "../../../server/players/names.ts";
import { CAT_NAMES, tellApart } from "../../../shared/names.ts";

test.each([
  ...["Mina", "さくら", "小明", "민준", "Даша", "محمد", "שרה", "प्रिया", "สมชาย", "Zoë", "Nguyễn Thị Hoa", "O’Brien"],
  ...["علی\u200cرضا", "👩‍👩‍👧‍👦".repeat(20), "x".repeat(20), "<b>Bo</b>", "Bobby'); --", "7", "__proto__"],
  ...["Yamashita", "Fukuda", "Analía", "Cassandra", "Scunthorpe", "Hancock", "Assunta", "Pussycat", "Dickens", "Bob"],
  ...["Anna", "Leo", "Lola", "Max", "Opa", "Mamá", "Pepe", "Hans", "はな", "Grandpa", "P155", "Ana 55"],
  ...CAT_NAMES,
])("%s is a name", (name) => {
  expect(acceptName(name)).toBe(name);
});

test.each([
  ["  Mina \r\n", "Mina"],
  ["Mina\u00a0\u3000 Lee", "Mina Lee"],
  ["\ufeffMi\u200bna", "Mina"],
  ["Zoe\u0308", "Zoë"],
  ["Zoe\u200b\u0308", "Zoë"],
])("%j is tidied to %s", (typed, name) => {
  expect(acceptName(typed)).toBe(name);
});

test.each([
  ["", "at least one"],
  ["   ", "at least one"],
  ["\u3164\u2800\u200d", "at least one"],
  ["x".repeat(21), "at most 20"],
  ["猫".repeat(21), "at most 20"],
  ["\u1100".repeat(167), "at most 20"],
  ["Mi\0na", "control"],
  ["Mi\nna", "control"],
  ["Mina\u202egnp", "direction"],
  ["Mina\u200f", "direction"],
  ["\ud83d", "control"],
  [`Z${"\u0301".repeat(9)}`, "stacked"],
  [`Z${"\u0301\u0301\u200d".repeat(9)}`, "stacked"],
  ["fuck", "not allowed"],
  ["Sh1tHead", "not allowed"],
  ["F U C K", "not allowed"],
  ["ｆｕｃｋ", "not allowed"],
  ["Herr Arschloch", "not allowed"],
  ["MIERDA", "not allowed"],
  ["おっぱい星人", "not allowed"],
])("%j is refused: %s", (typed, cause) => {
  expect(() => acceptName(typed)).toThrow(cause);
});

test("equal names are told apart, however they are cased, and also from a name that is already numbered", () => {
  expect(tellApart(["Mina", "mina", "Mina 2", "Theo"])).toEqual(["Mina", "mina 2", "Mina 2 2", "Theo"]);
});

test.each([
  ...["\u200d", "\u200c", "\ufe0f", "\u{e0100}", "\u034f", "\u2063", "\u180e", "\u{e0041}", "\u3164", " \u2800"].map(
    (invisible) => ["Mina", `Mina${invisible}`],
  ),
  ["Mina", "Mi\u200dna"],
  ["Mina", "\u041cin\u0430"],
  ["Lily", "LiIy"],
  ["Zoë", "Zoe\u200d\u0308"],
  ["Mina Lee", "Mina \u200d Lee"],
  ["O'Brien", "O’Brien"],
  ["❤", "❤\ufe0f"],
  ["رضا", "ر\u200cضا"],
  ["علی\u200cرضا", "علی\u200cرضا\u200c"],
])("beside %j, %j gets a number and keeps its characters", (first, second) => {
  expect(tellApart([first, second])).toEqual([first, `${second} 2`]);
});

test.each([
  ["علی\u200cرضا", "علیرضا"],
  ["लक्\u200dष्मी", "लक्ष्मी"],
  ["👩\u200d👩\u200d👧", "👩👩👧"],
  ["Zoë", "Zoe"],
  ["Lia", "Lla"],
])("%j and %j look different, and get no number", (...names) => {
  expect(tellApart(names)).toEqual(names);
});
