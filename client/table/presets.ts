import type { TableOptions } from "../../shared/table.ts";
import type { GameEntry, Preset } from "./game-entry.ts";

type Changes = Record<string, unknown>;

/** As `configure` takes them, where null restores a default. */
const GENERAL = {
  children: { pace: "gentle", turnSeconds: 0, botLevel: "easy" },
  quick: { pace: "fast", turnSeconds: null, botLevel: null },
  classic: { pace: "normal", turnSeconds: null, botLevel: null },
} satisfies Record<Preset, Changes>;

export const PRESETS: readonly Preset[] = ["children", "quick", "classic"];

function ownOptions({ options, presets }: GameEntry, preset: Preset): Changes {
  return Object.fromEntries(options.map(({ name }) => [name, presets?.[preset]?.options[name] ?? null]));
}

/** The published rules have no delays, and those that "Even it up" has made go when it does. */
export function changesFor(entry: GameEntry, options: TableOptions, preset: Preset): Changes {
  const own = ownOptions(entry, preset);
  const clearDelays = preset === "classic" || (options.evenUp === true && !own.evenUp);
  return { ...GENERAL[preset], ...own, clearDelays };
}

/** Another turn clock or bot level is still the same way to play. */
export function presetOf(entry: GameEntry, options: TableOptions): Preset | undefined {
  return PRESETS.find((preset) =>
    Object.entries({ pace: GENERAL[preset].pace, ...ownOptions(entry, preset) }).every(
      ([name, value]) => (options[name] ?? null) === value,
    ),
  );
}

/** The `configure` that goes on to another game, in the same way of playing. */
export function changeOfGame(from: GameEntry, options: TableOptions, to: GameEntry): Changes {
  const preset = presetOf(from, options);
  return { game: to.id, ...(preset && to.presets?.[preset]?.options) };
}
