import type { VNode } from "preact";
import { hasRoom, type TableList } from "../../../shared/table.ts";
import { findEntry } from "../../games/index.ts";
import { LoadProblem } from "../../parts/load-problem.tsx";
import type { Polled } from "../../parts/use-loaded.ts";
import { text } from "../../text/index.ts";

export interface PublicTablesProps {
  readonly polled: Polled<TableList | undefined>;
  readonly onOpen: (code: string, watch: boolean) => void;
}

export function PublicTables({ polled, onOpen }: PublicTablesProps): VNode {
  const list = polled.answer;
  const tables = list?.tables ?? [];
  return (
    <section class="panel public-tables" aria-label={text.tables.title}>
      <div class="card-heading">
        <h2>{text.tables.title}</h2>
        {list && <span>{text.tables.playing(list.playing + list.queued)}</span>}
      </div>
      <LoadProblem of={polled} />
      {list && tables.length === 0 && <p>{text.tables.none}</p>}
      <ul>
        {tables.map((table) => (
          <li key={table.code}>
            <strong>{findEntry(table.game)?.title}</strong>
            <span>
              {text.tables.phases[table.phase]} · {text.tables.seats(table.players, table.seats)}
            </span>
            <button type="button" class="button" onClick={() => onOpen(table.code, !hasRoom(table))}>
              {hasRoom(table) ? text.tables.join : text.tables.watch}
              <span class="unseen"> {table.code}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
