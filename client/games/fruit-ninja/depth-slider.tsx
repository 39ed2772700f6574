import type { VNode } from "preact";
import { type Box, styleOf } from "../../table/geometry.ts";
import { useGlow } from "../../table/glow.ts";
import { artUrl } from "./art.ts";
import { FINGER } from "./layout.ts";
import { cutLine, type Spread } from "./spots.ts";
import { text } from "./text/index.ts";

export interface DepthSliderProps {
  readonly row: Box;
  readonly spread: Spread;
  readonly held: number;
  readonly depth: number;
  readonly deepest: number;
  readonly isInviting: boolean;
  readonly onAim: (depth: number) => void;
  readonly onCut: () => void;
}

/** Under the deck, with its thumb always below the line where the blade would go in. */
export function DepthSlider({ row, spread, held, depth, deepest, isInviting, onAim, onCut }: DepthSliderProps): VNode {
  const isGlowing = useGlow(text.depth, isInviting);
  const { edges } = spread;
  const [first, last] = [cutLine(spread, 1), cutLine(spread, deepest)];
  const track = { ...row, x: (first + last) / 2, width: last - first + FINGER };
  const [top, bottom] = [edges.y - edges.height / 2 - 4, row.y];
  const line = { x: cutLine(spread, depth), y: (top + bottom) / 2, width: 4, height: bottom - top };
  return (
    <>
      <span class="control ninja-edges" data-inviting={isGlowing} style={styleOf(edges)} />
      <span class="ninja-aim" style={styleOf(line)} />
      <input
        type="range"
        class="ninja-slider"
        style={{ ...styleOf(track), "--blade": `url("${artUrl("blade")}")` }}
        min={1}
        max={deepest}
        value={depth}
        data-inviting={isGlowing}
        aria-label={text.depth}
        aria-valuetext={text.depthValue(depth, held)}
        onInput={({ currentTarget }) => onAim(currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => key === "Enter" && onCut()}
      />
    </>
  );
}
