import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verify } from "../../server/app/cli/verify.ts";
import { OperatorError } from "../../server/platform/errors.ts";
import { RecordError } from "../../shared/record.ts";
import { proofOf, verifyMatch } from "../../shared/verify.ts";
import { scratchFolder } from "../support/server.ts";
import { mutate, mutation, text, toJson } from "./junk.ts";
import { PLAYED, playedMatches } from "./played.ts";
import { fuzz, fuzzAsync, TIMEOUT_MS } from "./run.ts";

/** Deeper than the stack, which a file can be and a message cannot. */
const ABYSS = "[".repeat(20_000) + "]".repeat(20_000);

/** Undefined for a record that is refused. Any other error is a failure. */
function verified(json) {
  try {
    return verifyMatch(json).match;
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

/** As a forger would, if the record is whole enough to be hashed. */
function withNewProof(record) {
  try {
    return { ...record, ...proofOf(record) };
  } catch {
    return record;
  }
}

describe.each(PLAYED)("a record of $name", { timeout: TIMEOUT_MS }, ({ name, game, options }) => {
  const records = playedMatches(game, options).map(({ record }) => record);
  const [shortest] = records.toSorted((a, b) => a.actions.length - b.actions.length);
  const fields = fc.oneof(fc.constant("actions"), fc.constantFrom(...Object.keys(shortest)));
  const spoil = (field, change) => ({ ...shortest, [field]: mutate(shortest[field], [change]) });

  test("verifies until it is changed", () => {
    for (const record of records) expect(verified(JSON.stringify(record))).toMatchObject(record);
  });

  test("with any part changed is refused, unless the same match was played", () => {
    fuzz(`changed ${name}`, 40, fc.tuple(fields, mutation), ([field, change]) => {
      const match = verified(toJson(spoil(field, change)));
      if (match) expect(proofOf(match)).toEqual(proofOf(shortest));
    });
  });

  test("that is forged is refused, or names only seats and actions that it has", () => {
    fuzz(`forged ${name}`, 40, fc.tuple(fields, mutation), ([field, change]) => {
      const match = verified(toJson(withNewProof(spoil(field, change))));
      if (!match) return;
      const { seats, actions, lateClaims, ratings } = match;
      const claims = [...actions.flatMap(({ claims = [] }) => claims), ...lateClaims];
      expect(claims.filter(({ seat }) => !seats[seat])).toEqual([]);
      expect(lateClaims.filter(({ action }) => actions[action]?.type !== "verdict")).toEqual([]);
      expect([0, seats.length]).toContain(ratings.length);
    });
  });

  test("with bottomless nesting anywhere is refused or verified", () => {
    fuzz(
      `nested ${name}`,
      20,
      fc.tuple(fields, mutation, fc.constantFrom("add", "replace")),
      ([field, change, how]) => {
        const json = toJson(spoil(field, { ...change, how, junk: "abyss" }));
        const match = verified(json.replace('"abyss"', ABYSS));
        if (match) expect(proofOf(match)).toEqual(proofOf(shortest));
      },
    );
  });

  test("in a damaged file gets an answer from `nyumba verify` that is safe to print", async () => {
    const file = join(scratchFolder(), "match.json");
    const spliced = fc
      .tuple(fc.constantFrom("utf8", "utf16le"), fc.nat(), fc.nat(20), text)
      .map(([encoding, place, cut, inserted]) => {
        const bytes = Buffer.from(JSON.stringify(shortest), encoding);
        const start = place % bytes.length;
        return Buffer.concat([bytes.subarray(0, start), Buffer.from(inserted), bytes.subarray(start + cut)]);
      });
    const renamed = text.map((typed) =>
      toJson({ ...shortest, seats: shortest.seats.map((seat) => ({ ...seat, name: typed })) }),
    );
    const withOption = text.map((key) => toJson({ ...shortest, options: { ...shortest.options, [key]: 1 } }));
    await fuzzAsync(
      `file ${name}`,
      40,
      fc.oneof(spliced, renamed, withOption, text, fc.uint8Array()),
      async (content) => {
        writeFileSync(file, content);
        const printed = await verify([file]).catch((error) => {
          expect(error).toBeInstanceOf(OperatorError);
          return error.message;
        });
        expect(printed.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      },
    );
  });
});
