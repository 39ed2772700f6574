import { useEffect, useState } from "preact/hooks";
import type { GameEntry } from "../game-entry.ts";
import type { GameTable } from "../game-table.ts";

export interface LoadedTable {
  readonly gameTable: GameTable;
  readonly screens: typeof import("./index.ts");
}

/** Fetches Phaser and the game's scene, which the pages do without until there is a table to show. */
export function useGameTable(entry: GameEntry | undefined): LoadedTable | "failed" | undefined {
  const [loaded, setLoaded] = useState<Readonly<Record<string, LoadedTable | "failed">>>({});
  useEffect(() => {
    if (!entry) return;
    const keep = (result: LoadedTable | "failed"): void => setLoaded((before) => ({ ...before, [entry.id]: result }));
    Promise.all([entry.load(), import("./index.ts")]).then(
      ([gameTable, screens]) => keep({ gameTable, screens }),
      () => keep("failed"),
    );
  }, [entry]);
  return entry && loaded[entry.id];
}
