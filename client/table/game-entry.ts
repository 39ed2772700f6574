import { createContext, type VNode } from "preact";
import type { TableOptions } from "../../shared/table.ts";
import type { GameTable } from "./game-table.ts";
import type { GuideScript } from "./guide-script.ts";

/** One of a game's own table options. Without a choice, the game's default holds. */
export interface GameOption {
  readonly name: string;
  readonly label: string;
  readonly defaultLabel: string;
  /** Those that go with the table's other options. A switch has the one choice `true`. */
  choices(options: TableOptions): readonly (number | true)[];
  /** Unless given, a choice is shown as it is. */
  nameOf?(choice: number | true): string;
}

export type Preset = "children" | "quick" | "classic";

/** What a preset makes of a game's own options. The rest go back to their defaults. */
export interface GamePreset {
  readonly options: Readonly<Record<string, number | true>>;
  readonly hint: string;
}

/** What the pages know of a game. It stays small: the rules, the art and Phaser come only with `load`. */
export interface GameEntry {
  readonly id: string;
  readonly title: string;
  readonly line: string;
  readonly picture: string;
  readonly maxSeats: number;
  /** As CSS: the felt is any background. */
  readonly theme: { readonly felt: string; readonly edge: string; readonly rim: string };
  readonly options: readonly GameOption[];
  readonly hasHandicaps?: boolean;
  readonly presets?: Partial<Record<Preset, GamePreset>>;
  load(): Promise<GameTable>;
  loadGuide(): Promise<GuideScript>;
  /** A solo reaction drill, for the game that is played ranked. */
  loadDrill?(): Promise<{ Drill(props: { readonly entry: GameEntry }): VNode }>;
}

/** For a table that offers the other games, which it cannot import. */
export const AllGames = createContext<readonly GameEntry[]>([]);

export function themeOf({ theme }: GameEntry): Record<string, string> {
  return { "--felt": theme.felt, "--felt-edge": theme.edge, "--rim": theme.rim };
}

export function dottedFelt(middle: string, edge: string): string {
  const dots = "radial-gradient(#ffffff0d 1.5px, transparent 2px) 0 0 / 22px 22px";
  return `${dots}, radial-gradient(${middle}, ${edge})`;
}
