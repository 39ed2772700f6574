import type { TableModes } from "../mode.ts";
import { CreatedMode } from "./created.ts";
import { QuickMode } from "./quick.ts";

export const CASUAL_MODES: TableModes = {
  quick: (table) => new QuickMode(table),
  created: (table) => new CreatedMode(table),
};
