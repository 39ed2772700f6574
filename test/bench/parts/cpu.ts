// From /proc, so on Linux only.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../../../shared/lists.ts";

const TICK_US = 1e6 / Number(execSync("getconf CLK_TCK"));

function statOf(pid) {
  try {
    // The fields after the program's name, as proc(5) lists them.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
    return [{ pid: Number(pid), parent: fields[1], ticks: sum(fields.slice(11, 15)) }];
  } catch {
    // It has ended since the folder was read.
    return [];
  }
}

/** What a process and its children, living or not, have used. */
export function cpuUsOf(rootPid) {
  const family = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statOf)
    .filter(({ pid, parent }) => pid === rootPid || parent === rootPid);
  return TICK_US * sum(family.map(({ ticks }) => ticks));
}
