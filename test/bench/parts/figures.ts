import { cpus } from "node:os";
import { median } from "../../../shared/lists.ts";

export const HARDWARE = `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function spread(values) {
  return `median ${Math.round(median(values))} ms, most ${Math.round(Math.max(...values))} ms`;
}

function rounded(value) {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(Math.abs(value) >= 10 ? 3 : 2);
}

/** `columns` maps a heading to its runs. Each cell is their median, then the lowest and the highest. */
export function printRuns(labels, columns) {
  const cell = (values) =>
    `${rounded(median(values))} (${rounded(Math.min(...values))} to ${rounded(Math.max(...values))})`;
  const rows = Object.entries(labels).map(([figure, label]) => [
    label,
    ...Object.values(columns).map((runs) => cell(runs.map((run) => run[figure]))),
  ]);
  console.log();
  for (const [label, ...cells] of [["", ...Object.keys(columns)], ...rows]) {
    console.log(label.padEnd(38) + cells.map((text) => text.padEnd(24)).join(""));
  }
  console.log();
}

export function medianOf(runs, figure) {
  return median(runs.map((run) => run[figure]));
}

export function printTarget(label, value, most) {
  console.log(
    `${label.padEnd(54)}${value.toFixed(2).padStart(7)}  at most ${most}: ${value <= most ? "met" : "MISSED"}`,
  );
}

/** One ratio from each run: their median, and then each of them. */
export function printRatio(label, ratios, most) {
  const each = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
  const within = most
    ? `  at most ${most} in ${ratios.filter((ratio) => ratio <= most).length} of ${ratios.length}`
    : "";
  console.log(`${label.padEnd(38)}${median(ratios).toFixed(2)} (${each})${within}`);
}
