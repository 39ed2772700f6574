import type { VNode } from "preact";
import type { Numba, NumbaBoard } from "../../../shared/games/numba/types.ts";
import { Control } from "../../table/control.tsx";
import type { OverlayProps } from "../../table/game-table.ts";
import { box, NEWS_HEIGHT } from "../../table/geometry.ts";
import { READ_KEY, readingOf } from "./reading.ts";
import { text } from "./text/index.ts";

const READ_WIDTH = 260;

interface ReadControlProps extends Omit<OverlayProps<Numba>, "frame"> {
  readonly board: NumbaBoard;
}

export function ReadControl({ board, size, input }: ReadControlProps): VNode {
  return (
    <Control
      class="button numba-read"
      where={box(size.width / 2, NEWS_HEIGHT / 2, READ_WIDTH, NEWS_HEIGHT)}
      label={text.reading.read}
      hotkey={READ_KEY}
      onPress={() => input.explain(readingOf(board))}
    >
      {text.reading.read}
    </Control>
  );
}
