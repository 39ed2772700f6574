import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import { PressHints } from "../../../../client/table/screens/press-hints.ts";

function table(news = undefined) {
  const hint = signal("");
  const commentary = { hint, news: signal(news), explain: (message) => Object.assign(hint, { value: message }) };
  return { hint, commentary, asides: new PressHints(commentary) };
}

test("an aside never takes the place of news", () => {
  const { hint, asides } = table({ text: "Mina takes 6 cards." });
  asides.say("Too late.");
  expect(hint.value).toBe("");
});

test("when the table moves on an aside goes, and a refusal stays", () => {
  const { hint, commentary, asides } = table();
  asides.say("Too late.");
  asides.withdraw();
  expect(hint.value).toBe("");
  commentary.explain("Draw a card first.");
  asides.withdraw();
  expect(hint.value).toBe("Draw a card first.");
});

test("only a move that is kept waiting gets a word", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { hint, asides } = table();
  asides.sayUnlessAnswered("Coming.");
  asides.withdraw();
  vi.runAllTimers();
  expect(hint.value).toBe("");
  asides.sayUnlessAnswered("Coming.");
  vi.runAllTimers();
  expect(hint.value).toBe("Coming.");
});
