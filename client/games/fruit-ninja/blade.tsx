import type { TargetedPointerEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { timeOf } from "../../browser/event-time.ts";
import type { Box, Point } from "../../table/geometry.ts";
import { crossingOf, grazeOf, isLevelWith } from "./swipe.ts";

const TRAIL_MS = 220;
const TRAIL_WIDTH = 18;

type BladeEvent = TargetedPointerEvent<HTMLDivElement>;

interface Sample extends Point {
  readonly atMs: number;
}

interface Stroke {
  readonly pointerId: number;
  readonly samples: Sample[];
  hasStruck: boolean;
}

export interface BladeProps {
  /** The row of cards to swipe across. */
  readonly row: Box;
  /** A finger or a held mouse is on the row. */
  readonly onAim: (x: number) => void;
  /** At most once in a stroke. */
  readonly onStrike: (x: number) => void;
  /** A stroke that touched the row has ended without crossing it. */
  readonly onMiss: () => void;
}

function sampleOf(event: BladeEvent): Sample {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top, atMs: timeOf(event) };
}

/** SVG points around a trail that widens from its tail to its tip. */
function outlineOf(trail: readonly Point[]): string {
  const side = (sign: number): string[] =>
    trail.map(({ x, y }, index) => {
      const next = trail[index + 1];
      if (!next) return `${x},${y}`;
      const direction = Math.atan2(next.y - y, next.x - x);
      const reach = (sign * TRAIL_WIDTH * index) / (2 * trail.length);
      return `${x - reach * Math.sin(direction)},${y + reach * Math.cos(direction)}`;
    });
  return [...side(1), ...side(-1).reverse()].join(" ");
}

/** Chromium takes a quick stroke for a fling, whatever `touch-action` says, and spends the next tap on stopping it. */
function preventFling(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}

/** The whole felt, under the controls, so that a swipe may start anywhere. The slider does the same by keyboard. */
export function Blade({ row, onAim, onStrike, onMiss }: BladeProps): VNode {
  const stroke = useRef<Stroke>(undefined);
  const [trail, setTrail] = useState<readonly Sample[]>([]);
  const [isDown, setDown] = useState(false);

  function begin(event: BladeEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointerId: event.pointerId, samples: [], hasStruck: false };
    setDown(true);
    extend(event);
  }

  function extend(event: BladeEvent): void {
    const { current } = stroke;
    if (current?.pointerId !== event.pointerId) return;
    const sample = sampleOf(event);
    current.samples.push(sample);
    setTrail(current.samples.filter(({ atMs }) => atMs > sample.atMs - TRAIL_MS));
    if (current.hasStruck) return;
    const crossing = crossingOf(current.samples, row);
    current.hasStruck = crossing !== undefined;
    if (crossing !== undefined) onStrike(crossing);
    else if (isLevelWith(sample, row)) onAim(sample.x);
  }

  function end(event: BladeEvent): void {
    const { current } = stroke;
    if (current?.pointerId !== event.pointerId) return;
    stroke.current = undefined;
    setDown(false);
    if (current.hasStruck || event.type === "pointercancel") return;
    const graze = grazeOf(current.samples, row);
    if (graze !== undefined) onStrike(graze);
    else if (current.samples.some((sample) => isLevelWith(sample, row))) onMiss();
  }

  return (
    <div
      class="ninja-blade"
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={end}
      onTouchMove={preventFling}
    >
      <svg aria-hidden="true" data-down={isDown}>
        <polygon points={outlineOf(trail)} />
      </svg>
    </div>
  );
}
