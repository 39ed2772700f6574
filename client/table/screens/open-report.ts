import { createContext } from "preact";

/** Opens the table's dialog for reports and blocks, which outlasts the menu and the end card. Undefined with nobody to report. */
export const OpenReport = createContext<(() => void) | undefined>(undefined);
