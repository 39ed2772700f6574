/** How many innocent names and words the filter refuses. Pass word lists, such as /usr/share/dict/ngerman. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { range } from "../../shared/lists.ts";
import { realNames, refusalOf } from "../support/real-names.ts";

const PAIRS = 50_000;

const hashOf = (text) => createHash("md5").update(text).digest();
const pick = (list, seed) => list[hashOf(seed).readUInt32BE() % list.length];

/** Half of a list, which leaves the other half to tune on. A word's forms start alike, and so fall on one side. */
const isSampled = (word) => hashOf(word.toLowerCase().slice(0, 5))[0] % 2 === 1;

function report(title, names) {
  const before = process.cpuUsage();
  const refused = names.filter(refusalOf);
  const eachUs = Math.round(process.cpuUsage(before).user / names.length);
  console.log(`${title}: ${refused.length} of ${names.length} refused, ${eachUs} µs each\n  ${refused.join(", ")}`);
}

const [firsts, lasts] = [realNames("first_name"), realNames("last_name")];
report("Real names", realNames("first_name", "middle_name", "last_name"));
report(
  "First name and surname",
  range(PAIRS).map((index) => `${pick(firsts, `first ${index}`)} ${pick(lasts, `last ${index}`)}`),
);
report(
  "First name and age or year",
  firsts.map((name) => name + pick(["", " "], `gap ${name}`) + pick([...range(20), 1988, 2014], `age ${name}`)),
);
for (const file of process.argv.slice(2)) {
  const words = readFileSync(file, "utf8").split("\n");
  report(
    basename(file),
    words.filter((word) => word && !word.endsWith("'s") && isSampled(word)),
  );
}
