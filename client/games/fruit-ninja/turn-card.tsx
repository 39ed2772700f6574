import type { VNode } from "preact";
import { clamp } from "../../../shared/lists.ts";
import { Avatar } from "../../parts/avatar.tsx";
import { colourOf } from "../../parts/people.ts";
import type { Frame } from "../../table/frame.ts";
import { type Box, box, styleOf } from "../../table/geometry.ts";
import { text } from "../../text/index.ts";
import { bountyLabel } from "./spots.ts";

/** On a shared device the same controls serve everyone, so each turn begins by saying whose they now are. */
export function TurnCard({ frame, bounty }: { readonly frame: Frame; readonly bounty: Box }): VNode | null {
  const mover = frame.people[frame.view.turn];
  if (!frame.sharing || !frame.canAct || !mover?.isLocal || !mover.isPlayer) return null;
  const label = bountyLabel(bounty);
  const margin = bounty.height * 0.05;
  const where = box(
    bounty.x + label.width / 2 - margin,
    bounty.y,
    bounty.width - label.width,
    bounty.height - 2 * margin,
  );
  const style = {
    ...styleOf(where),
    "--colour": colourOf(mover.seat),
    fontSize: `${clamp(Math.min(where.width / 12, where.height / 3), 14, 40)}px`,
  };
  // A screen reader has it from the status.
  return (
    <p class="ninja-turn" style={style} aria-hidden="true">
      <Avatar face={mover.face} />
      <span class="name">{text.table.turnOf(mover.name)}</span>
    </p>
  );
}
