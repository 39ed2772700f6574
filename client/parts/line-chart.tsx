import "./line-chart.css";
import type { VNode } from "preact";
import { at } from "../../shared/lists.ts";

const [WIDTH, HEIGHT, LEFT, PADDING] = [480, 170, 48, 14];

export interface LineChartProps {
  /** At least one. */
  readonly values: readonly number[];
  /** Says in words what the line shows. */
  readonly label: string;
}

export function LineChart({ values, label }: LineChartProps): VNode {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const xOf = (index: number): number => LEFT + (index * (WIDTH - LEFT - PADDING)) / Math.max(1, values.length - 1);
  const yOf = (value: number): number =>
    highest === lowest
      ? HEIGHT / 2
      : HEIGHT - PADDING - ((value - lowest) * (HEIGHT - 2 * PADDING)) / (highest - lowest);
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[...new Set([lowest, highest])].map((value) => (
        <g key={value}>
          <line x1={LEFT} x2={WIDTH - PADDING} y1={yOf(value)} y2={yOf(value)} />
          <text x={LEFT - 8} y={yOf(value) + 5}>
            {value}
          </text>
        </g>
      ))}
      <polyline points={values.map((value, index) => `${xOf(index)},${yOf(value)}`).join(" ")} />
      <circle cx={xOf(values.length - 1)} cy={yOf(at(values, -1))} r={6} />
    </svg>
  );
}
