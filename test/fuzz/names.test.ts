import fc from "fast-check";
import { expect, test } from "vitest";
import { findNameProblem, tidyName } from "../../shared/names.ts";
import { text } from "./junk.ts";
import { fuzz, TIMEOUT_MS } from "./run.ts";

test(
  "a name that is accepted is accepted again unchanged, and survives UTF-8",
  () => {
    const accented = fc.string({ unit: fc.constantFrom("e", " ", "\u0301", "\u0308\u0308", "\u200b", "\u200d") });
    fuzz("names", 500, fc.oneof(text, accented), (typed) => {
      const name = tidyName(typed);
      if (findNameProblem(name)) return;
      expect(tidyName(Buffer.from(name).toString())).toBe(name);
      expect(name.replace(/\p{Cf}/gu, "")).not.toMatch(/\0|\p{M}{6}/u);
    });
  },
  TIMEOUT_MS,
);
