import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

/** The catalogues as a browser that asks for `languages` gets them. */
async function textFor(...languages) {
  vi.resetModules();
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("window", new EventTarget());
  return {
    ...(await import("../../../client/text/refusals.ts")),
    ...(await import("../../../client/text/evening.ts")),
    ...(await import("../../../client/text/seating.ts")),
    ...(await import("../../../client/text/sharing.ts")),
    ...(await import("../../../client/text/ladder.ts")),
    ...(await import("../../../client/text/tournaments.ts")),
    tournament: (await import("../../../client/pages/tournament/text/index.ts")).text,
    pages: (await import("../../../client/text/index.ts")).text,
    device: (await import("../../../client/text/device.ts")).deviceText,
    handicaps: (await import("../../../client/text/handicaps.ts")).handicaps,
    safety: (await import("../../../client/parts/safety/text.ts")).text,
    privacy: (await import("../../../client/pages/privacy/text.ts")).text,
    daily: (await import("../../../client/pages/daily/text.ts")).text,
    numba: (await import("../../../client/games/numba/text/index.ts")).text,
    ...(await import("../../../client/games/numba/text/review.ts")),
    bananya: (await import("../../../client/games/bananya/text/index.ts")).text,
    fruitNinja: (await import("../../../client/games/fruit-ninja/text/index.ts")).text,
  };
}

const YOU = { name: "Theo", isYou: true };
const MINA = { name: "Mina", isYou: false };

test.each([
  [["pt-BR", "de-AT", "en"], "Einstellungen"],
  [["FR-ca"], "Réglages"],
  [["pt-BR"], "Settings"],
])("a browser that asks for %j gets the first that there is", async (languages, title) => {
  expect((await textFor(...languages)).pages.settings.title).toBe(title);
});

test.each([
  ["en", ["You take 0 cards.", "Mina takes 1 card.", "Mina takes 2 cards."], "A, B and C", "1.5×"],
  ["ja", ["あなたが0枚ゲット。", "Minaが1枚ゲット。", "Minaが2枚ゲット。"], "A、B、C", "1.5倍"],
  ["es", ["Ganas 0 cartas.", "Mina gana 1 carta.", "Mina gana 2 cartas."], "A, B y C", "1,5×"],
  ["fr", ["Tu prends 0 carte.", "Mina prend 1 carte.", "Mina prend 2 cartes."], "A, B et C", "1,5×"],
  ["de", ["Du nimmst 0 Karten.", "Mina nimmt 1 Karte.", "Mina nimmt 2 Karten."], "A, B und C", "1,5×"],
])("%s has its own verbs, plurals, lists and numbers", async (language, sentences, list, speed) => {
  const { pages, numba } = await textFor(language);
  expect([YOU, MINA, MINA].map((who, cards) => numba.collected(who, cards))).toEqual(sentences);
  expect(pages.end.waitingFor(["A", "B", "C"])).toContain(list);
  expect(pages.replay.times(1.5)).toBe(speed);
});

/** Types cannot see a list of rules that is too short, or a sentence that leaves out its last argument. */
function shapeOf(words) {
  if (typeof words === "function") return words.length;
  if (typeof words === "string") return words !== "";
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shapeOf(value)]));
}

test.each(["ja", "es", "fr", "de"])("%s leaves out nothing that English says", async (language) => {
  const english = shapeOf(await textFor("en"));
  expect(shapeOf(await textFor(language))).toEqual(english);
});

test.each([
  [{ code: "illegal-move", reason: "host-only" }, "Das darf nur der Host."],
  [{ code: "illegal-move", reason: "from-a-newer-server" }, "Das erlauben die Regeln hier nicht."],
  [{ code: "name-too-long" }, "Ein Name hat höchstens 20 Zeichen."],
  [{ code: "constructor", reason: "toString" }, "Auf dem Server ging etwas schief. Versuch es noch mal."],
])("the refusal %j is explained by its reason, or else by its code", async (refusal, words) => {
  expect((await textFor("de")).whyRefused(refusal)).toBe(words);
});

/** Types cover what goes through RequestError and Refusal. This also finds an answer that is written by hand. */
function codesInServer() {
  const folder = new URL("../../../server/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("");
  const found = source.matchAll(/(?:\bcode: |RequestError\(\s*\w+,\s*|joinError\(\s*|\brefuse\(\s*)"([a-z-]+)"/g);
  return [...new Set([...found].map(([, code]) => code))];
}

test.each(["en", "ja", "es", "fr", "de"])("%s has words for every error code in the server", async (language) => {
  expect(codesInServer()).toContain("starting");
  expect(Object.keys((await textFor(language)).refusals.codes)).toEqual(expect.arrayContaining(codesInServer()));
});

test("a game's own reason is explained in that game's words", async () => {
  const { whyRefused, bananya } = await textFor("de");
  const refusal = { code: "illegal-move", reason: "pile-empty" };
  expect(whyRefused(refusal, bananya.reasons)).toBe("Kein Stapel mehr. Zieh aus dem Klo.");
});
