import type { Guest } from "../../../shared/table.ts";

export interface Reportable extends Guest {
  /** Whether they are the viewer's friend, as `nameToShow` takes it. */
  readonly isKnown: boolean;
}

export interface ReportProps {
  readonly players: readonly Reportable[];
  readonly onClose: () => void;
}
