import type { VNode } from "preact";
import { type Box, styleOf } from "../../table/geometry.ts";
import { artUrl } from "./art.ts";
import { FINGER } from "./layout.ts";
import { cutLine, type Spread } from "./spots.ts";
import { text } from "./text/index.ts";

export interface DepthSliderProps {
  readonly row: Box;
  readonly spread: Spread;
  readonly held: number;
  readonly depth: number;
  readonly shallowest: number;
  readonly deepest: number;
  readonly isInviting: boolean;
  readonly onAim: (depth: number) => void;
  readonly onCut: () => void;
}

/** Under the deck, with its thumb always below the line where the blade would go in. */
export function DepthSlider(props: DepthSliderProps): VNode {
  const { row, spread, held, depth, shallowest, deepest, isInviting, onAim, onCut } = props;
  const { edges } = spread;
  const [first, last] = [cutLine(spread, shallowest), cutLine(spread, deepest)];
  const offered = { ...edges, x: (first + last + spread.pitch) / 2, width: last + spread.pitch - first };
  const track = { ...row, x: (first + last) / 2, width: last - first + FINGER };
  const [top, bottom] = [edges.y - edges.height / 2 - 4, row.y];
  const line = { x: cutLine(spread, depth), y: (top + bottom) / 2, width: 4, height: bottom - top };
  return (
    <>
      <span class="control ninja-edges" data-inviting={isInviting} style={styleOf(offered)} />
      <span class="ninja-aim" style={styleOf(line)} />
      <input
        type="range"
        class="ninja-slider"
        style={{ ...styleOf(track), "--blade": `url("${artUrl("blade")}")` }}
        min={shallowest}
        max={deepest}
        value={depth}
        data-inviting={isInviting}
        aria-label={text.depth}
        aria-valuetext={text.depthValue(depth, held)}
        onInput={({ currentTarget }) => onAim(currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => key === "Enter" && onCut()}
      />
    </>
  );
}
