import { expect, test, vi } from "vitest";
import { Commentary } from "../../../client/table/commentary.ts";

// The catalogues ask the browser for its language as they load.
vi.hoisted(() => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("navigator", { languages: ["en"] });
});

const NAMES = ["Mina", "Theo", "Ama", "Kenji"];
const WON = { seat: 0, outcome: "won", reactionMs: 400 };
const late = (seat) => ({ seat, outcome: "late", reactionMs: 900, behindMs: seat * 10 });

/** What is said to `viewer` after these verdicts. */
function said(viewer, ...verdicts) {
  const commentary = new Commentary({}, { keepsNews: true });
  const people = NAMES.map((name, seat) => ({ name, isYou: seat === viewer }));
  for (const claims of verdicts) commentary.verdict(claims, people);
  return { news: commentary.news.value.detail, log: commentary.log.value.at(-1)?.text };
}

test("a claim that nobody contests shows its reaction, and is no photo finish", () => {
  expect(said(0, [WON])).toEqual({ news: "In 400 ms", log: undefined });
});

test("a late claim in a further verdict joins the photo finish", () => {
  expect(said(0, [WON], [late(1)]).news).toBe("Photo finish: you 400 ms, Theo 410 ms");
});

test.each([
  ["the winner", 0, "you 400 ms, Theo 410 ms, +2"],
  ["the last claimant", 3, "Mina 400 ms, you 430 ms, +2"],
  ["a watcher", -1, "Mina 400 ms, Theo 410 ms, +2"],
])("of four claims, the news tells %s two times and counts the rest", (_, viewer, times) => {
  expect(said(viewer, [WON, late(3), late(1), late(2)]).news).toBe(`Photo finish: ${times}`);
});

test("the log has every time, in the order of the finish", () => {
  expect(said(-1, [WON, late(3)], [late(1), late(2)]).log).toBe(
    "Photo finish: Mina 400 ms, Theo 410 ms, Ama 420 ms, Kenji 430 ms",
  );
});

test("a delayed claim shows the player's own time, and then the delay", () => {
  const won = { ...WON, reactionMs: 900, delayMs: 800 };
  expect(said(0, [won]).news).toBe("In 900 ms + 800");
  const others = [
    { seat: 1, outcome: "late", reactionMs: 1750, behindMs: 50 },
    { seat: 2, outcome: "late", reactionMs: 600, behindMs: 100, delayMs: 1200 },
  ];
  expect(said(2, [won, ...others])).toEqual({
    news: "Mina 900 ms + 800, you 600 ms + 1200, +1",
    log: "Photo finish: Mina 900 ms + 800, Theo 1750 ms, you 600 ms + 1200",
  });
});
