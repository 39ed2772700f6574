import { stringify } from "csv-stringify/sync";
import type { Standing } from "../../shared/tournament.ts";

/** Excel takes a file for UTF-8 only after a byte order mark, and where it writes 1,5 it expects semicolons. */
export function csvOf(standings: readonly Standing[], delimiter: "," | ";"): string {
  const columns = ["place", "name", "points", "matches", "wins"];
  return stringify([...standings], {
    columns,
    delimiter,
    header: true,
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_string: true,
  });
}
