import type { VNode } from "preact";
import type { Headcount, SiteStatus } from "../../shared/admin.ts";
import { LineChart } from "../parts/line-chart.tsx";
import { counted, Panel, Rows } from "./parts.tsx";
import { useAdminData } from "./requests.ts";

function describe({ people, tables }: Headcount): string {
  return `${counted(people, "person", "people")}, ${counted(tables, "table")}`;
}

function DayChart({
  day,
  of,
  title,
}: Pick<SiteStatus, "day"> & { readonly of: keyof Headcount; readonly title: string }): VNode {
  const values = day.map((period) => period[of]);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <LineChart values={values} label={`${title} in the last day: at most ${Math.max(...values)}`} />
      <small class="axis">
        <span>24 hours ago</span>
        <span>Now</span>
      </small>
    </figure>
  );
}

export function StatusPanel(): VNode {
  const { answer: status, problem } = useAdminData<SiteStatus>("/status");
  const nodes = status?.nodes.map(({ id, address, count }) => (
    <li key={id}>
      <span>Node {address ?? id}</span>
      {count ? <small>{describe(count)}</small> : <span class="tag tag-warning">Not answering</span>}
    </li>
  ));
  return (
    <Panel title="Now" problem={problem}>
      {status && (
        <>
          <strong class="headline">
            {describe(status)}, {counted(status.nodes.length, "node")}
          </strong>
          <div class="charts">
            <DayChart day={status.day} of="people" title="People" />
            <DayChart day={status.day} of="tables" title="Tables" />
          </div>
        </>
      )}
      <Rows rows={nodes} empty="No node has joined." />
    </Panel>
  );
}
