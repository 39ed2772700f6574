import type { VNode } from "preact";
import { MAX_DELAY_MS } from "../../shared/table.ts";
import type { DeviceSession } from "../net/device-session.ts";
import type { TableUpdate } from "../net/session.ts";
import { handicaps } from "../text/handicaps.ts";
import { text } from "../text/index.ts";
import { Choice } from "./choice.tsx";
import { peopleAt } from "./people.ts";

const DELAYS_MS = [0, 200, 400, 600, 800, 1000, 1200, 1600, 2000, 2400, MAX_DELAY_MS];

export interface HandicapFieldsProps {
  readonly session: DeviceSession;
  readonly table: TableUpdate;
}

/** Where the host sets each seat's delay. */
export function HandicapFields({ session, table }: HandicapFieldsProps): VNode {
  return (
    <details class="handicaps">
      <summary>{handicaps.title}</summary>
      <p>
        {handicaps.hint} {table.options.evenUp === true && handicaps.evensUp}
      </p>
      <fieldset aria-label={handicaps.title}>
        {peopleAt(table).map(({ seat, name, delayMs }) => (
          <Choice
            key={seat}
            label={name}
            value={delayMs}
            choices={[...new Set([...DELAYS_MS, delayMs])].sort((a, b) => a - b)}
            nameOf={(ms) => (ms === 0 ? handicaps.none : `+${text.ms(ms)}`)}
            onChange={(ms) => session.send("handicap", { seat, delayMs: ms })}
          />
        ))}
      </fieldset>
    </details>
  );
}
